mastermind_tests(
  bounds_test.cpp
  naive_solver.cpp
  search_test.cpp
  solve_command_test.cpp
)
# The naive solver is most of these tests' time.
set_source_files_properties(naive_solver.cpp PROPERTIES UNITY_GROUP "" COMPILE_OPTIONS -O2
                            SKIP_PRECOMPILE_HEADERS ON)
