mastermind_tests(conflict_test.cpp)
