mastermind_sources(mastermind_apps
  arguments.cpp
  command_line.cpp
  options.cpp
  program.cpp
  report.cpp
  terminal.cpp
)
