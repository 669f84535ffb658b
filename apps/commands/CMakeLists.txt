mastermind_sources(mastermind_apps
  commands.cpp
  verify.cpp
)
