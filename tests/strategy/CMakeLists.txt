mastermind_tests(files_test.cpp results_test.cpp verify_test.cpp)
