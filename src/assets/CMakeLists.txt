file(GLOB_RECURSE files CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/resources/*" "${PROJECT_SOURCE_DIR}/shaders/*")
set(names "")
foreach(file IN LISTS files)
  file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}" "${file}")
  list(APPEND names "${name}")
endforeach()
list(APPEND files "${SNAKE3D_FONT}")
list(APPEND names font.ttf)

add_custom_command(OUTPUT embedded.cpp
  COMMAND "${CMAKE_COMMAND}" -DOUTPUT=embedded.cpp "-DNAMES=${names}" "-DFILES=${files}"
          -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
  DEPENDS ${files} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
  COMMENT "Embedding resources, shaders and the font"
  VERBATIM)

snake3d_module(assets)
target_sources(assets PRIVATE embedded.cpp)
