set(CURSES_NEED_NCURSES TRUE)
set(CURSES_NEED_WIDE TRUE)
find_package(Curses REQUIRED)
target_include_directories(mastermind_game SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(mastermind_game PRIVATE ${CURSES_LIBRARIES})

mastermind_sources(mastermind_game
  board.cpp
  canvas.cpp
  controller.cpp
  keys.cpp
  menu.cpp
  menu_page.cpp
  message.cpp
  mouse.cpp
  pages.cpp
  panel.cpp
  pen.cpp
  pencil.cpp
  review_page.cpp
  screen.cpp
  text_pages.cpp
  theme.cpp
  tray.cpp
  view.cpp
  curses_terminal.cpp  # Last, so that in a unity build no other file sees the macros of curses.
)
