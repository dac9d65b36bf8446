if(BUILD_TESTING)
  add_executable(make_textures main.cpp icon.cpp patterns.cpp)
  target_link_libraries(make_textures PRIVATE core scene)
endif()
