mastermind_tests(
  plain_test.cpp
  screen_test.cpp
  state_test.cpp
  store_test.cpp
  terminal_test.cpp
  tmux.cpp
)
