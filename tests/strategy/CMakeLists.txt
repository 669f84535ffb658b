mastermind_tests(files_test.cpp verify_test.cpp)
