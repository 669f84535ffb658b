#include "analysis/exact/search/split.hpp"

#include <cassert>

#include "analysis/exact/scratch.hpp"

namespace mastermind::exact {
namespace {

/// Puts each secret at the end of its reply's class. An end that was just moved is slow to read, so
/// four secrets read theirs together.
void deal(Ids secrets, const std::uint8_t* replies, std::uint32_t* ends, Id* classes) {
  constexpr std::size_t together = 4;
  std::size_t first = 0;
  for (; first + together <= secrets.size(); first += together) {
    std::array<std::size_t, together> reply;
    std::array<std::uint32_t, together> place;
    for (std::size_t i = 0; i < together; ++i) {
      reply[i] = replies[first + i];
      place[i] = ends[reply[i]];
      for (std::size_t j = 0; j < i; ++j) place[i] += reply[j] == reply[i] ? 1 : 0;
    }
    for (std::size_t i = 0; i < together; ++i) ends[reply[i]] = place[i] + 1;
    for (std::size_t i = 0; i < together; ++i) classes[place[i]] = secrets[first + i];
  }
  for (; first < secrets.size(); ++first) classes[ends[replies[first]]++] = secrets[first];
}

}  // namespace

void Split::assign(const Game& game, const Subset& parent, const Layout& layout, Code guess,
                   const Fanouts& fanouts, const Screened* screened) {
  const std::size_t n = parent.ids.size();
  const int replies = game.reply_count();
  std::uint8_t* const numbers = kernel::room_for(numbers_, kernel::padded(n));
  layout.score(game, guess, numbers);

  // A small set gets room for all of it in every class, which saves counting them first.
  std::array<std::uint32_t, most_reply_numbers> starts;
  std::array<std::uint32_t, most_reply_numbers> ends;
  const bool roomy = n * replies <= 32768;
  std::fill_n(starts.begin(), replies, roomy ? n : 0);
  for (std::size_t i = 0; i < n && !roomy; ++i) ++starts[numbers[i]];
  Id* const ids = kernel::room_for(ids_, roomy ? n * replies : n);
  for (std::uint32_t reply = 0, start = 0; std::cmp_less(reply, replies); ++reply) {
    ends[reply] = start;
    start += std::exchange(starts[reply], start);
  }
  deal(parent.ids, numbers, ends.data(), ids);

  std::array<std::int32_t, most_reply_numbers + 8> order;
  count_ = 0;
  for (int reply = 0; reply < replies - 1; ++reply) {
    const auto size = std::min<std::uint32_t>(ends[reply] - starts[reply], INT32_MAX >> 8);
    order[count_] = static_cast<std::int32_t>(size << 8 | reply);
    count_ += size > 0 ? 1 : 0;
  }
  std::fill_n(&order[count_], 8, 0);
  Subset* const classes = kernel::room_for(classes_, count_);
  const auto left = static_cast<std::uint8_t>(one_fewer(parent.left));
  kernel::room_for(addresses_, replies);
  sum_ = {parent.size(), parent.size()};
  for (std::size_t i = 0; i < count_; ++i) {
    int larger = 0;
    for (std::size_t j = 0; j < kernel::padded(count_, 8); ++j)
      larger += order[j] > order[i] ? 1 : 0;
    const auto reply = static_cast<std::uint8_t>(order[i]);
    addresses_[reply].reset();
    // In place: a whole that is copied waits for its parts to be stored.
    Subset& set = *new (classes + larger) Subset{.ids = {ids + starts[reply], ids + ends[reply]},
                                                 .fanout = fanouts[game.overlap_of(reply)],
                                                 .left = left,
                                                 .reply = reply,
                                                 .via = guess,
                                                 .parent = &parent};
    if (screened != nullptr) screened->apply_to(set);
    bound_by_size(game, set, game.floor(set.fanout, left));
  }
  // Not in that loop, where each read would wait for its bounds to be stored.
  for (std::size_t i = 0; i < count_; ++i) update({0, 0}, classes[i].bounds);
  guess_ = guess;
  stage = Stage::Size;
  has_tried_anagrams = false;
  suspect = nullptr;
  unasked_ = count_;
  allowances_.restart();
}

void Split::assign(const Game& game, const Subset& parent, Code guess) {
  const Scratch<Layout> layout(parent.ids.size());
  layout->assign(game, parent.ids);
  assign(game, parent, *layout, guess, all_of(parent.fanout));
}

const Address& Split::address(const Game& game, const Subset& set) {
  std::optional<Address>& kept = addresses_[set.reply];
  if (!kept) kept = address_of(game, set);
  assert(kept->key == address_of(game, set).key);
  return *kept;
}

Bounds Split::sum_of_classes() const {
  const Total n = classes_[0].parent->size();
  Bounds sum{n, n};
  for (std::size_t i = 0; i < count_; ++i)
    sum = {sum.lower + classes_[i].bounds.lower, sum.upper + classes_[i].bounds.upper};
  return sum;
}

bool Split::adds_up() const {
  if (count_ == 0) return true;
  Total found = classes_[0].parent->size();
  for (std::size_t i = 0; i < count_; ++i) found -= classes_[i].size();
  return sum_of_classes() == sum_ && (found == 0 || found == 1);
}

double Split::spare(const Game& game, Total limit) const {
  if (count_ == 0) return 0;
  auto excess = static_cast<double>(sum_.lower - limit);
  for (std::size_t i = 0; i < count_; ++i) excess += room_of(game, classes_[i]);
  return excess / static_cast<double>(classes_[0].parent->size());
}

bool Split::is_close(const Game& game, Total limit) const {
  return count_ > 0 && is_deep(game, classes_[0]) && spare(game, limit) < 0.12;
}

Question Split::next_question(const Game& game, Total limit, bool proves) {
  if (limit >= infinite) {
    // Only the cap can refute the guess.
    const auto lacks_strategy = [](const Subset& set) { return set.bounds.upper >= infinite; };
    if (suspect != nullptr && lacks_strategy(*suspect)) return {suspect, infinite};
    return {&*std::ranges::find_if(classes(), lacks_strategy), infinite};
  }
  const Total shortfall = limit - sum_.lower;
  if (proves && Allowances::serves(game, classes_[0]))
    return allowances_.next(game, classes(), shortfall);
  while (true) {
    if (unasked_ == 0) unasked_ = count_;
    Subset& set = classes_[--unasked_];
    if (set.bounds.exact()) continue;
    const Total share = share_by_size(game, classes().first(unasked_ + 1), shortfall, proves);
    if (share > 0) return {&set, std::min(set.bounds.upper, set.bounds.lower + share)};
  }
}

}  // namespace mastermind::exact
