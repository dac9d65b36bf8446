# Sets `variable` to the sources in a folder, without those in its subfolders.
function(snake3d_sources variable folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# A module is the sources of one folder. It can call only the modules that it links.
function(snake3d_module name)
  snake3d_sources(sources "${PROJECT_SOURCE_DIR}/src/${name}")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# A program for developers, from one folder.
function(snake3d_tool name)
  snake3d_sources(sources "${PROJECT_SOURCE_DIR}/src/${name}")
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

# The tests of one folder, as the program <name>_tests.
function(snake3d_tests name)
  snake3d_sources(sources "${PROJECT_SOURCE_DIR}/tests/${name}")
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES LABELS ${name} TIMEOUT 600)
endfunction()

# Compiles resources/, shaders/ and the font into a module.
function(snake3d_embed_assets module)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
    "${PROJECT_SOURCE_DIR}/resources/*" "${PROJECT_SOURCE_DIR}/shaders/*")
  list(TRANSFORM names PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE files)
  list(APPEND names font.ttf)
  list(APPEND files "${SNAKE3D_FONT}")

  add_custom_command(OUTPUT embedded.cpp
    COMMAND "${CMAKE_COMMAND}" -DOUTPUT=embedded.cpp "-DNAMES=${names}" "-DFILES=${files}"
            -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    DEPENDS ${files} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    COMMENT "Embedding resources, shaders and the font"
    VERBATIM)
  target_sources(${module} PRIVATE embedded.cpp)
endfunction()
