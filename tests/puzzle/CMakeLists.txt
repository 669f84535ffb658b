mastermind_tests(
  command_test.cpp
  conflict_test.cpp
  generate_test.cpp
  id_test.cpp
  ladder_test.cpp
)
