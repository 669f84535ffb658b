mastermind_tests(advice_test.cpp hostile_test.cpp input_test.cpp manual_test.cpp readme_test.cpp)
add_dependencies(commands_tests mastermind_manual)
