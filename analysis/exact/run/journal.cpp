#include "analysis/exact/run/journal.hpp"

namespace mastermind::exact {

Place place_of(const Game& game, const Subset& set) {
  Place place{.left = set.left};
  for (const Subset* step = &set; step->parent != nullptr; step = step->parent) {
    place.path.push_back({step->via, game.reply(step->reply)});
  }
  std::ranges::reverse(place.path);
  return place;
}

Trail::Trail(const Game& game, const Place& place) : ids_(place.path.size()) {
  classes_.reserve(place.path.size() + 1);
  classes_.push_back(root_of(game, place.left));
  Layout layout;
  std::vector<std::uint8_t> numbers(kernel::padded(game.all().size()));
  for (std::size_t step = 0; step < place.path.size(); ++step) {
    const Row row = place.path[step];
    const Subset& parent = classes_.back();
    Subset set{.fanout = parent.fanout, .left = parent.left, .via = row.guess, .parent = &parent};
    layout.assign(game, parent.ids);
    layout.score(game, row.guess, numbers.data());
    for (std::size_t i = 0; i < parent.ids.size(); ++i) {
      if (game.reply(numbers[i]) != row.reply) continue;
      ids_[step].push_back(parent.ids[i]);
      set.reply = numbers[i];
    }
    set.ids = ids_[step];
    if (!set.ids.empty()) bound_by_size(game, set, game.floor(set.fanout, set.left));
    classes_.push_back(set);
  }
}

void Journal::note(const Place& place, const Knowledge& knowledge) {
  const std::scoped_lock lock(mutex_);
  notes_.try_emplace(place, knowledge).first->second.merge(knowledge);
  mark(place);
}

void Journal::drop_guesses(const Place& set,
                           const std::function<bool(const Knowledge&)>& summed_up) {
  const std::scoped_lock lock(mutex_);
  for (auto entry = notes_.upper_bound(set);
       entry != notes_.end() && entry->first.path == set.path;) {
    const bool drop =
        entry->first.guess && entry->first.left == set.left && summed_up(entry->second);
    if (drop) mark(entry->first);
    entry = drop ? notes_.erase(entry) : std::next(entry);
  }
}

std::pair<Notes::const_iterator, Notes::const_iterator> Journal::range_below(
    const Place& guess) const {
  Place first{.path = guess.path, .left = 0};
  first.path.push_back({*guess.guess, {}});
  Place last{.path = guess.path, .left = 0};
  last.path.push_back({*guess.guess, {.black = UINT8_MAX}});
  return {notes_.lower_bound(first), notes_.lower_bound(last)};
}

void Journal::drop_below(const Place& guess, bool proven) {
  const std::scoped_lock lock(mutex_);
  for (auto [entry, end] = range_below(guess); entry != end;) {
    const bool drop = proven || entry->second.bounds.lower == 0;
    if (drop) mark(entry->first);
    entry = drop ? notes_.erase(entry) : std::next(entry);
  }
}

std::map<Code, Knowledge> Journal::guesses_of(const Place& set) const {
  const std::scoped_lock lock(mutex_);
  std::map<Code, Knowledge> guesses;
  for (auto entry = notes_.upper_bound(set); entry != notes_.end() && entry->first.path == set.path;
       ++entry) {
    const auto& [place, knowledge] = *entry;
    if (place.guess && place.left == set.left) guesses.emplace(*place.guess, knowledge);
  }
  return guesses;
}

Notes Journal::below(const Place& guess) const {
  const std::scoped_lock lock(mutex_);
  const auto [first, last] = range_below(guess);
  return {first, last};
}

void Journal::teach(const Notes& notes, const Game& game, Memo& memo) {
  for (auto [place, knowledge] : notes) {
    if (place.guess) continue;
    Trail trail(game, place);
    if (trail.end().ids.empty()) continue;
    const Address address = address_of(game, trail.end());
    knowledge.guess = address.to_image(knowledge.guess, game.board.pegs);
    memo.store(address.key, trail.end().ids.size(), knowledge);
  }
}

void Journal::mark(const Place& place) {
  if (changed_) changed_->insert(place);
}

Journal::Changes Journal::take_changes() {
  const std::scoped_lock lock(mutex_);
  Changes changes;
  for (const Place& place :
       std::exchange(changed_, std::set<Place>{}).value_or(std::set<Place>{})) {
    if (const auto found = notes_.find(place); found != notes_.end()) {
      changes.written.insert(*found);
    } else {
      changes.dropped.push_back(place);
    }
  }
  return changes;
}

}  // namespace mastermind::exact
