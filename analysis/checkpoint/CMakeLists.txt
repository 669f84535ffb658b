mastermind_cold_sources(mastermind_analysis
  checkpoint.cpp
  database.cpp
  ledger.cpp
  problem.cpp
  transfer.cpp
)
