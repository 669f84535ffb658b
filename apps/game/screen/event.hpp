#pragma once

#include "game/screen/canvas.hpp"

namespace mastermind::game {

/// The keys that are not printable characters.
namespace key {
inline constexpr int enter = '\n';
inline constexpr int escape = 27;
inline constexpr int backspace = 256;
inline constexpr int remove = 257;
inline constexpr int left = 258;
inline constexpr int right = 259;
inline constexpr int up = 260;
inline constexpr int down = 261;
inline constexpr int page_up = 262;
inline constexpr int page_down = 263;
}  // namespace key

struct Event {
  enum class Kind {
    Key,
    Press,  ///< Of the left button.
    Drag,
    Release,
    RightClick,
    Wheel,  ///< `value` is -1 for up and 1 for down.
  };

  Kind kind = Kind::Key;
  int value = 0;
  Point point;
};

}  // namespace mastermind::game
