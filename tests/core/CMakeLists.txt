mastermind_tests(rules_test.cpp)
