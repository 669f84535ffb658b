mastermind_sources(mastermind_analysis audit.cpp improve.cpp orbits.cpp outline.cpp rank.cpp)
