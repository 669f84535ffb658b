mastermind_sources(mastermind_core error.cpp position.cpp reply.cpp rules.cpp)
