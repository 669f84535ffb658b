#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/state.hpp"

namespace mastermind::game {

using GameFilter = std::function<bool(const Game&)>;

/// `$XDG_STATE_HOME/mastermind`, with that variable's usual default. Empty if there is no home.
std::string state_folder();

/// The state file, as one player's run uses it. Each change reads, edits and rewrites it under a
/// lock, so runs at the same time lose nothing of each other's. Nothing here throws: trouble with
/// the file becomes a note, and play goes on.
class Store {
 public:
  explicit Store(std::string folder) : folder_(std::move(folder)) {}

  /// As it was last read.
  const State& state() const { return state_; }
  void read();

  /// Whether the current game is in the file as it stands.
  bool holds_game() const { return id_ && !failed_; }
  /// The latest saved game that is wanted, other than the current one.
  const SavedGame* find(const GameFilter& wanted) const;
  /// Reads the file, and makes that game the current one.
  std::optional<Game> take(const GameFilter& wanted);
  /// Saves the current game.
  void keep(const Game& game);
  /// Drops the current game from the saved ones, and counts it.
  void finish(const Game& game);

  /// Something that the player should know. Each is said once.
  void note(const std::string& text);
  const std::vector<std::string>& notes() const { return notes_; }
  std::function<void(const std::string&)> on_note;

 private:
  /// Reads the file and, if there is an edit, rewrites it without the current game's last save.
  void visit(const std::function<void()>& edit);

  std::string folder_;
  State state_;
  std::optional<std::uint64_t> id_;  ///< Of the current game's last save.
  bool failed_ = false;
  std::vector<std::string> notes_;
};

}  // namespace mastermind::game
