mastermind_sources(mastermind_test_support naive.cpp program.cpp)
# Tests spend much of their time in the naive scorer.
set_source_files_properties(naive.cpp TARGET_DIRECTORY mastermind_test_support
  PROPERTIES UNITY_GROUP "" COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
