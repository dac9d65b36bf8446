if(NOT SNAKE3D_FUZZ)
  return()
endif()
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  message(FATAL_ERROR "SNAKE3D_FUZZ needs Clang")
endif()

# Only the modules that hold a reader need probes. Clang then refuses headers compiled without them.
foreach(module base save shell audio snake_rules snake_options snake_formats snake_play)
  target_compile_options(${module} PRIVATE -fsanitize=fuzzer-no-link)
  target_link_options(${module} INTERFACE -fsanitize=fuzzer-no-link)
  set_target_properties(${module} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

endforeach()

foreach(name level_fuzz replay_fuzz vox_fuzz tune_fuzz document_fuzz)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE snake_formats)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
target_link_libraries(tune_fuzz PRIVATE audio)
target_link_libraries(document_fuzz PRIVATE snake_play)
