mastermind_sources(mastermind_test_support naive.cpp naive_solver.cpp program.cpp)
# Tests spend much of their time in the naive scorer and solver.
set_source_files_properties(naive.cpp naive_solver.cpp TARGET_DIRECTORY mastermind_test_support
  PROPERTIES UNITY_GROUP "" COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
