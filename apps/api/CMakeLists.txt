add_library(mastermind_api STATIC)
mastermind_target(mastermind_api)
target_include_directories(mastermind_api PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(mastermind_api PUBLIC MASTERMIND_VERSION="${PROJECT_VERSION}")
target_link_libraries(mastermind_api
  PUBLIC mastermind_analysis fmt::fmt nlohmann_json::nlohmann_json)

mastermind_precompile(mastermind_api <fmt/format.h> <nlohmann/json.hpp>)
mastermind_sources(mastermind_api
  advice.cpp
  audit.cpp
  evaluate.cpp
  files.cpp
  input.cpp
  job.cpp
  json.cpp
  ledger.cpp
  locked_file.cpp
  plot.cpp
  puzzle.cpp
  puzzle_book.cpp
  rank.cpp
  solve.cpp
  sweep.cpp
  verify.cpp
)
