mastermind_sources(mastermind_analysis adversary.cpp chance.cpp fitting.cpp)
