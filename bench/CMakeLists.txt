find_package(benchmark REQUIRED)

add_executable(mastermind_bench)
mastermind_target(mastermind_bench)
mastermind_sources(mastermind_bench heuristics_bench.cpp kernel_bench.cpp puzzle_bench.cpp solve_bench.cpp)
target_link_libraries(mastermind_bench PRIVATE mastermind_analysis benchmark::benchmark_main)

foreach(program project_proof signature time_left)
  add_executable(${program} ${program}.cpp)
  mastermind_target(${program})
  target_link_libraries(${program} PRIVATE mastermind_analysis fmt::fmt)
endforeach()
