mastermind_sources(mastermind_test_support naive.cpp program.cpp)
