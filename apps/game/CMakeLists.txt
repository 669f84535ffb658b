find_package(Threads REQUIRED)
target_link_libraries(mastermind_apps PRIVATE Threads::Threads)

mastermind_sources(mastermind_apps
  adversary.cpp
  advisor.cpp
  chance.cpp
  draft.cpp
  game.cpp
  line_input.cpp
  plain.cpp
  session.cpp
  words.cpp
  worker.cpp
)

add_subdirectory(screen)
