mastermind_tests(atlas_test.cpp sweep_test.cpp)
