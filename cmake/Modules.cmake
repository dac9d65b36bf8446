# Sets `variable` to the sources in a folder, without those in its subfolders.
function(snake3d_sources variable folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# The libraries' headers that nearly every file includes are compiled once.
function(snake3d_precompile name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  target_link_libraries(${name} PUBLIC fmt::fmt glm::glm Threads::Threads ${arg_LIBRARIES})
  target_precompile_headers(${name} PRIVATE <algorithm> <chrono> <deque> <filesystem> <fstream>
    <functional> <future> <map> <memory> <random> <set> <span> <sstream> <unordered_map> <variant>
    <fmt/format.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp> ${arg_HEADERS})
endfunction()

# Compiles the sources of each folder as one file, so that their headers are read once and not
# twenty times. So two files in a folder cannot give one name to two private things.
function(snake3d_quick_build target precompiled)
  if(NOT SNAKE3D_QUICK_BUILD)
    return()
  endif()
  target_precompile_headers(${target} REUSE_FROM ${precompiled})
  target_link_libraries(${target} PRIVATE ${precompiled})
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# A module is a folder and its subfolders, but for os/; snake/rules makes the target snake_rules.
# The build fails if it includes a header of a module that it does not use, directly or not.
function(snake3d_module folder)
  string(REPLACE / _ name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/os/[^/]*$")
  add_library(${name} STATIC ${sources} ${name}.checked)
  snake3d_quick_build(${name} common_headers)
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/include"
    PRIVATE "${PROJECT_SOURCE_DIR}/src/${folder}")
  target_link_libraries(${name} PUBLIC ${ARGN})

  set(allowed ${folder})
  foreach(used IN LISTS ARGN)
    get_property(inherited GLOBAL PROPERTY snake3d_allowed_in_${used})
    list(APPEND allowed ${inherited})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_property(GLOBAL PROPERTY snake3d_allowed_in_${name} ${allowed})

  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.?pp"
    "${PROJECT_SOURCE_DIR}/include/snake3d/${folder}/*.hpp")
  add_custom_command(OUTPUT ${name}.checked
    COMMAND "${CMAKE_COMMAND}" -DOUTPUT=${name}.checked "-DALLOWED=${allowed}" "-DFILES=${files}"
            -P "${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake"
    DEPENDS ${files}
    COMMENT "Checking what ${folder} includes"
    VERBATIM)
endfunction()

# A program for developers, from one folder of src/tools.
function(snake3d_tool name)
  snake3d_sources(sources "${PROJECT_SOURCE_DIR}/src/tools/${name}")
  add_executable(${name} ${sources})
  snake3d_quick_build(${name} common_headers)
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

# The tests of one folder; snake/rules makes the program snake_rules_tests.
function(snake3d_tests folder)
  string(REPLACE / _ name ${folder})
  snake3d_sources(sources "${PROJECT_SOURCE_DIR}/tests/${folder}")
  add_executable(${name}_tests ${sources})
  snake3d_quick_build(${name}_tests test_headers)
  target_compile_options(${name}_tests PRIVATE $<$<CONFIG:Release>:-O1>) # Quicker to compile.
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
