# Where fonts are installed, for one user or for all. A download unpacks to Quicksand/static.
set(font_folders "$ENV{XDG_DATA_HOME}/fonts" "$ENV{HOME}/.local/share/fonts" "$ENV{HOME}/.fonts"
  "$ENV{HOME}/Library/Fonts" /Library/Fonts /usr/local/share/fonts /usr/share/fonts)
list(TRANSFORM font_folders APPEND "/*" OUTPUT_VARIABLE font_subfolders)
list(TRANSFORM font_folders APPEND "/*/*" OUTPUT_VARIABLE font_subsubfolders)
find_file(SNAKE3D_FONT Quicksand-Bold.ttf REQUIRED
  PATHS ${font_folders} ${font_subfolders} ${font_subsubfolders}
  NO_CMAKE_FIND_ROOT_PATH
  DOC "The TrueType font to embed")
