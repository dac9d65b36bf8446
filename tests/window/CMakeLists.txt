find_package(X11 QUIET)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR NOT X11_Xfixes_FOUND)
  message(STATUS "The tests in a real window are left out: they need Linux, Xlib and Xfixes")
  return()
endif()

add_library(preloaded_pad MODULE preloaded_pad.c)
target_link_libraries(preloaded_pad PRIVATE SDL2::SDL2)
target_compile_options(preloaded_pad PRIVATE -fno-sanitize=all)
target_link_options(preloaded_pad PRIVATE -fno-sanitize=all)

snake3d_tests(window save snake_view X11::X11 X11::Xfixes SDL2::SDL2)
# Xlib's macros clash with GoogleTest.
set_source_files_properties(desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  SKIP_PRECOMPILE_HEADERS ON)
add_dependencies(window_tests snake3d preloaded_pad)
target_compile_definitions(window_tests PRIVATE
  SNAKE3D_EXECUTABLE="$<TARGET_FILE:snake3d>"
  SNAKE3D_SHADER_CACHE="${CMAKE_CURRENT_BINARY_DIR}/shader-cache"
  SNAKE3D_PRELOADED_PAD="$<TARGET_FILE:preloaded_pad>")
