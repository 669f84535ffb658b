mastermind_sources(mastermind_analysis
  deadline.cpp files.cpp memory.cpp parallel.cpp process.cpp random_code.cpp threads.cpp
)
