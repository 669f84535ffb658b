add_library(mastermind_api STATIC)
mastermind_target(mastermind_api)
target_include_directories(mastermind_api PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(mastermind_api PUBLIC MASTERMIND_VERSION="${PROJECT_VERSION}")
target_link_libraries(mastermind_api
  PUBLIC mastermind_analysis fmt::fmt nlohmann_json::nlohmann_json)

mastermind_precompile(mastermind_api <fmt/format.h> <nlohmann/json.hpp>)
mastermind_sources(mastermind_api
  advice.cpp
  evaluate.cpp
  files.cpp
  answer.cpp
  json.cpp
  locked_file.cpp
  plot.cpp
  puzzle.cpp
  solve.cpp
  sweep.cpp
  strategy.cpp
)
