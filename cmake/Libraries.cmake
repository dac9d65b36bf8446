find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(Threads REQUIRED)

# For libraries whose CMake package is missing, or named differently from system to system.
function(snake3d_find_headers name header)
  find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name} REQUIRED)
  add_library(${name}_headers INTERFACE)
  target_include_directories(${name}_headers SYSTEM INTERFACE "${${name}_INCLUDE_DIR}")
endfunction()

snake3d_find_headers(stb stb_image.h)
snake3d_find_headers(utf8cpp utf8.h)

find_file(SNAKE3D_FONT Quicksand-Bold.ttf REQUIRED
  PATHS /usr/share/fonts "$ENV{HOME}/Library/Fonts"
  PATH_SUFFIXES truetype/quicksand quicksand TTF
  NO_CMAKE_FIND_ROOT_PATH
  DOC "The TrueType font to embed")
