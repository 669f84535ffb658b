mastermind_sources(mastermind_analysis
  climber.cpp
  model.cpp
  sorter.cpp
  suggest.cpp
  weigher.cpp
)
