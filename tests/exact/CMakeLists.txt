mastermind_tests(
  bounds_test.cpp
  checkpoint_test.cpp
  naive_solver.cpp
  search_test.cpp
  solve_command_test.cpp
)
# The naive solver is most of these tests' time.
set_source_files_properties(naive_solver.cpp PROPERTIES UNITY_GROUP "" COMPILE_OPTIONS -O2
                            SKIP_PRECOMPILE_HEADERS ON)

if(TARGET mastermind-mpi AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  mastermind_sources(exact_tests cluster_test.cpp)
  add_dependencies(exact_tests mastermind-mpi)
endif()
