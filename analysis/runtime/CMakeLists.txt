mastermind_sources(mastermind_analysis deadline.cpp files.cpp memory.cpp parallel.cpp random_code.cpp threads.cpp)
