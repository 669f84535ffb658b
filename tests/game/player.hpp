#pragma once

#include <stdexcept>
#include <string>

#include "game/screen/controller.hpp"
#include "tests/game/setups.hpp"

namespace mastermind::game {

/// The full screen without a terminal.
class Player {
 public:
  explicit Player(const game::Setup& setup, Theme theme = {Colors::None, false})
      : session(setup), theme_(theme), controller_(session, theme, false) {}

  const Canvas& picture() {
    testing::finish_analysis(session);
    return controller_.draw({size.x, size.y, theme_.utf8});
  }

  std::string screen() {
    const Canvas& canvas = picture();
    std::string text;
    for (int y = 0; y < canvas.height(); ++y) {
      for (int x = 0; x < canvas.width(); ++x) text += canvas.at({x, y}).glyph;
      text += '\n';
    }
    return text;
  }

  void send(const Event& event) {
    picture();
    controller_.handle(event);
  }
  void press(int key) { send({.value = key}); }
  void type(const std::string& keys) {
    for (const char key : keys) press(key);
  }

  Point find(Target target) {
    const Canvas& canvas = picture();
    for (int cell = 0; cell < size.x * size.y; ++cell) {
      const Point point{cell % size.x, cell / size.x};
      if (canvas.target_at(point) == target) return point;
    }
    throw std::runtime_error("not on the screen:\n" + screen());
  }
  void drag(Target from, Target to) {
    const Point end = find(to);
    send({Event::Kind::Press, 0, find(from)});
    send({Event::Kind::Release, 0, end});
  }
  void click(Target target) { drag(target, target); }

  bool finished() const { return controller_.finished(); }

  Session session;
  Point size{80, 24};

 private:
  Theme theme_;
  Controller controller_;
};

}  // namespace mastermind::game
