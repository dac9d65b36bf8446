find_package(X11 QUIET)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR NOT X11_FOUND)
  message(STATUS "The tests in a real window are left out: they need Linux and Xlib")
  return()
endif()

snake3d_tests(window save snake_view X11::X11)
add_dependencies(window_tests snake3d)
target_compile_definitions(window_tests PRIVATE
  SNAKE3D_EXECUTABLE="$<TARGET_FILE:snake3d>"
  SNAKE3D_SHADER_CACHE="${CMAKE_CURRENT_BINARY_DIR}/shader-cache"
  SNAKE3D_SOUND=$<BOOL:${SNAKE3D_SOUND}>)
