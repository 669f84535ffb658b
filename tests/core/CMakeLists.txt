mastermind_tests(rows_test.cpp rules_test.cpp)
