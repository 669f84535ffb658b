find_package(CLI11 REQUIRED)

add_library(mastermind_cli STATIC)
mastermind_front_end(mastermind_cli)
target_link_libraries(mastermind_cli PUBLIC mastermind_api PRIVATE CLI11::CLI11)

mastermind_precompile(mastermind_cli <fmt/format.h> <nlohmann/json.hpp>)
mastermind_sources(mastermind_cli
  arguments.cpp
  command_line.cpp
  no_fit.cpp
  options.cpp
  position.cpp
  program.cpp
  requests.cpp
  terminal.cpp
  text.cpp
)

add_subdirectory(commands)
