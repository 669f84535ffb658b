#include "game/store.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include <mastermind/error.hpp>

#include "api/locked_file.hpp"

namespace mastermind::game {
namespace {

constexpr std::size_t most_saved_games = 50;

}  // namespace

std::string state_folder() {
  // The XDG specification says to ignore a relative path.
  const char* const base = std::getenv("XDG_STATE_HOME");
  if (base != nullptr && base[0] == '/') return base + std::string("/mastermind");
  const char* const home = std::getenv("HOME");
  return home != nullptr && home[0] != '\0' ? home + std::string("/.local/state/mastermind") : "";
}

void Store::visit(const std::function<void()>& edit) {
  failed_ = true;
  try {
    if (folder_.empty()) throw Error("neither XDG_STATE_HOME nor HOME is set");
    const api::LockedFile file(folder_, "state.json");
    const std::optional<std::string> text = file.read();
    std::optional<State> found = State{};
    try {
      if (text) found = parse_state(*text);
    } catch (const std::exception&) {
      const std::filesystem::path aside = file.set_aside();
      note("the saved games and statistics were damaged, and are kept aside as " +
           aside.filename().string() + " in " + quote(folder_));
    }
    if (!found) throw Error(quote(file.path()) + " is from a later version, and is left as it is");
    state_ = *found;
    if (edit) {
      // If another run has played on from the same save, its game has another ID by now, and stays.
      std::erase_if(state_.games, [&](const SavedGame& saved) { return saved.id == id_; });
      edit();
      file.write(to_text(state_));
    }
    failed_ = false;
  } catch (const std::exception& error) {
    note(std::string("the game is not being saved: ") + error.what());
  }
}

void Store::read() {
  visit({});
}

const SavedGame* Store::find(const GameFilter& wanted) const {
  const auto found =
      std::find_if(state_.games.rbegin(), state_.games.rend(),
                   [&](const auto& saved) { return saved.id != id_ && wanted(saved.game); });
  return found != state_.games.rend() ? &*found : nullptr;
}

std::optional<Game> Store::take(const GameFilter& wanted) {
  read();
  const SavedGame* const saved = find(wanted);
  if (saved == nullptr) return {};
  id_ = saved->id;
  return saved->game;
}

void Store::keep(const Game& game) {
  visit([&] {
    if (state_.games.size() >= most_saved_games) state_.games.erase(state_.games.begin());
    state_.games.push_back({seed_from_entropy(), game});
  });
  if (!failed_) id_ = state_.games.back().id;
}

void Store::finish(const Game& game) {
  if (!id_ && game.rows.empty()) return;
  visit([&] { state_.statistics.add(game); });
  id_.reset();
}

void Store::note(const std::string& text) {
  if (std::ranges::count(notes_, text) > 0) return;
  notes_.push_back(text);
  if (on_note) on_note(text);
}

}  // namespace mastermind::game
