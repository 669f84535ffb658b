#include "api/position.hpp"

#include "analysis/runtime/files.hpp"

namespace mastermind::api {

Position read_position(const Rules& rules, const RowsInput& input, std::vector<Note>& notes) {
  TypedGame game{.rows = input.rows, .replies = input.replies};
  if (input.history) {
    game.history = read_file(*input.history, max_history_bytes);
    game.history_name = quote(*input.history) + ", ";
  }
  Reading reading = read_game(rules, game);
  notes.insert(notes.end(), reading.notes.begin(), reading.notes.end());
  return {std::move(reading.rules), std::move(reading.rows)};
}

}  // namespace mastermind::api
