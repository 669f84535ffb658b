#pragma once

#include "game/screen/canvas.hpp"
#include "game/screen/theme.hpp"
#include "game/screen/view.hpp"
#include "game/session.hpp"

namespace mastermind::game {

/// The full screen without its terminal: events in, pictures out.
class Controller {
 public:
  Controller(Session& session, const Theme& theme, bool open_menu);

  void handle(const Event& event);
  /// Runs the clocks, which stand still while the board is out of sight.
  void pass_time(double seconds);
  /// Draws on an empty canvas. Clicks refer to the picture that was drawn last.
  const Canvas& draw(Canvas canvas);
  bool finished() const { return finished_; }

 private:
  const Game& game() const { return session_.game(); }

  void press(int key);
  void press_in_menu(int key);
  void press_in_text(int key);
  void press_after_game(int key);
  void edit_guess(int key, bool warned);
  void edit_reply(int key);
  bool answer_prompt(int key);
  bool answer_yes_or_no(int key);
  void command(int key);

  void click(Target target);
  std::optional<int> held_color() const;
  void release(Target target);
  void right_click(Target target);
  void scroll(int lines);

  void open(Page page);
  void start(const Settings& settings);
  void resume();
  void act(bool warned);
  void pick(int step);
  void submit(bool warned);
  void hint();
  void choose_row(std::optional<int> row);
  void toggle(int color);

  Session& session_;
  Theme theme_;
  View view_;
  Canvas picture_{0, 0, true};
  Phase drawn_phase_ = Phase::Guessing;
  Target pressed_;
  std::size_t notes_seen_ = 0;
  bool fits_ = true;
  bool rules_seen_ = false;
  bool finished_ = false;
};

}  // namespace mastermind::game
