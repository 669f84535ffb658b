mastermind_tests(
  anagrams_test.cpp
  bounds_test.cpp
  candidates_test.cpp
  checkpoint_test.cpp
  cluster_test.cpp
  failure_test.cpp
  memo_test.cpp
  pace_test.cpp
  pegwise_test.cpp
  recorder_test.cpp
  screen_test.cpp
  search_test.cpp
  shares_test.cpp
  solve_command_test.cpp
  survey_test.cpp
)
target_link_libraries(exact_tests PRIVATE TBB::tbb)

if(TARGET mastermind-mpi)
  add_dependencies(exact_tests mastermind-mpi)
endif()
