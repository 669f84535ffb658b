mastermind_tests(command_test.cpp evaluate_test.cpp suggest_test.cpp)
