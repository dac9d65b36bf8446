file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  get_filename_component(folder "${list}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()

add_executable(snake3d main.cpp)
target_link_libraries(snake3d PRIVATE app assets audio cli gfx platform)
