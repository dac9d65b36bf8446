if(NOT SNAKE3D_FUZZ)
  return()
endif()
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  message(FATAL_ERROR "SNAKE3D_FUZZ needs Clang")
endif()

foreach(module snake_rules snake_formats)
  target_compile_options(${module} PRIVATE -fsanitize=fuzzer-no-link)
  target_link_options(${module} INTERFACE -fsanitize=fuzzer-no-link)
endforeach()
# Of the other modules only the readers need probes.
set(readers audio/score base/json base/key save/document save/journal save/progress
  save/scores_file shell/settings snake/play/choice)
list(TRANSFORM readers REPLACE .+ "${PROJECT_SOURCE_DIR}/src/\\0.cpp")
set_source_files_properties(${readers} TARGET_DIRECTORY base
  PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
target_link_options(base INTERFACE -fsanitize=fuzzer-no-link)

foreach(name level_fuzz replay_fuzz vox_fuzz tune_fuzz document_fuzz)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE snake_formats)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
target_link_libraries(tune_fuzz PRIVATE audio)
target_link_libraries(document_fuzz PRIVATE snake_play)
