# Without GoogleTest or TBB, so that scripts/check-kernels can build it for another processor.
add_executable(kernel_check kernel_check.cpp ../support/naive.cpp)
mastermind_target(kernel_check)
target_compile_options(kernel_check PRIVATE -O1)
target_link_libraries(kernel_check PRIVATE mastermind_core)
add_test(NAME Kernels.AgreeWithTheNaiveScorer COMMAND kernel_check)
