find_package(benchmark REQUIRED)

add_executable(rules_bench rules_bench.cpp)
target_link_libraries(rules_bench PRIVATE snake benchmark::benchmark_main)
