mastermind_tests(
  bounds_test.cpp
  checkpoint_test.cpp
  failure_test.cpp
  search_test.cpp
  solve_command_test.cpp
)
target_link_libraries(exact_tests PRIVATE TBB::tbb)

if(TARGET mastermind-mpi AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  mastermind_sources(exact_tests cluster_test.cpp)
  add_dependencies(exact_tests mastermind-mpi)
endif()
