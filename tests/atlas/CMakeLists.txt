mastermind_tests(atlas_test.cpp results_test.cpp sweep_test.cpp)
