mastermind_sources(mastermind_analysis adviser.cpp hint.cpp review.cpp)
