mastermind_cold_sources(mastermind_analysis
  csv.cpp
  entry.cpp
  folder.cpp
  plot.cpp
  sweep.cpp
  table.cpp
)
