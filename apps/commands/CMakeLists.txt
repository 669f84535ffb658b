mastermind_sources(mastermind_apps
  commands.cpp
  puzzle_generate.cpp
  puzzle_solve.cpp
  puzzle_static.cpp
  solve.cpp
  verify.cpp
)
