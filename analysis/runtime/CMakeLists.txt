mastermind_sources(mastermind_analysis deadline.cpp files.cpp threads.cpp)
