mastermind_sources(mastermind_core notation.cpp rows.cpp)
