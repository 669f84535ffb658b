mastermind_sources(mastermind_analysis
  control_group.cpp
  files.cpp
  lock.cpp
  memory.cpp
  parallel.cpp
  process.cpp
)
