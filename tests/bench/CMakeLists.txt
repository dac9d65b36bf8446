find_package(benchmark REQUIRED)

add_executable(rules_bench rules_bench.cpp)
target_link_libraries(rules_bench PRIVATE snake benchmark::benchmark_main)

add_executable(frame_bench frame_bench.cpp bare_scene.cpp scenarios.cpp)
target_link_libraries(frame_bench PRIVATE app gfx glad platform)
