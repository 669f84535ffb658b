find_package(benchmark REQUIRED)

add_executable(mastermind_bench)
mastermind_target(mastermind_bench)
mastermind_sources(mastermind_bench heuristics_bench.cpp kernel_bench.cpp puzzle_bench.cpp solve_bench.cpp)
target_link_libraries(mastermind_bench PRIVATE mastermind_analysis benchmark::benchmark_main)

add_executable(project_proof project_proof.cpp)
mastermind_target(project_proof)
target_link_libraries(project_proof PRIVATE mastermind_analysis fmt::fmt)

add_executable(signature signature.cpp)
mastermind_target(signature)
target_link_libraries(signature PRIVATE mastermind_analysis fmt::fmt)
