if(BUILD_TESTING)
  add_executable(make_sounds main.cpp recipes.cpp synth.cpp)
  target_link_libraries(make_sounds PRIVATE store)
endif()
