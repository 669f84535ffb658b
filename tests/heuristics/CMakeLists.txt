mastermind_tests(suggest_test.cpp)
