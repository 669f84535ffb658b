mastermind_sources(mastermind_analysis
  cardinality.cpp
  diagnose.cpp
  reason.cpp
  smallest_conflict.cpp
  solver.cpp
  weighted_sum.cpp
)
