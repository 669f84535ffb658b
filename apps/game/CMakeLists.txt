find_package(Threads REQUIRED)

add_library(mastermind_game STATIC)
mastermind_front_end(mastermind_game)
target_link_libraries(mastermind_game PUBLIC mastermind_cli PRIVATE Threads::Threads)

mastermind_precompile(mastermind_game <fmt/format.h> <nlohmann/json.hpp>)
mastermind_sources(mastermind_game
  advisor.cpp
  command.cpp
  draft.cpp
  game.cpp
  plain.cpp
  session.cpp
  state.cpp
  statistics.cpp
  store.cpp
  width.cpp
  words.cpp
  worker.cpp
)

add_subdirectory(screen)
