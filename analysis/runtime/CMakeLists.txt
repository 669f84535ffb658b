mastermind_sources(mastermind_analysis deadline.cpp files.cpp memory.cpp threads.cpp)
