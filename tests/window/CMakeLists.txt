find_package(X11 QUIET)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR NOT X11_Xfixes_FOUND)
  message(STATUS "The tests in a real window are left out: they need Linux, Xlib and Xfixes")
  return()
endif()

foreach(mock preloaded_pad preloaded_display)
  add_library(${mock} MODULE ${mock}.c)
  target_compile_options(${mock} PRIVATE -fno-sanitize=all)
  target_link_options(${mock} PRIVATE -fno-sanitize=all)
endforeach()
target_link_libraries(preloaded_pad PRIVATE SDL2::SDL2)
target_link_libraries(preloaded_display PRIVATE glfw ${CMAKE_DL_LIBS})

snake3d_tests(window test_player X11::X11 X11::Xfixes SDL2::SDL2)
# Xlib's macros clash with GoogleTest.
set_source_files_properties(desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  SKIP_PRECOMPILE_HEADERS ON)
add_dependencies(window_tests snake3d preloaded_pad preloaded_display)
target_compile_definitions(window_tests PRIVATE
  SNAKE3D_EXECUTABLE="$<TARGET_FILE:snake3d>"
  SNAKE3D_SHADER_CACHE="${CMAKE_CURRENT_BINARY_DIR}/shader-cache"
  SNAKE3D_PRELOADED_DISPLAY="$<TARGET_FILE:preloaded_display>"
  SNAKE3D_PRELOADED_PAD="$<TARGET_FILE:preloaded_pad>")
