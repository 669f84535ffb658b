#include "analysis/exact/search/split.hpp"

#include "analysis/exact/scratch.hpp"

namespace mastermind::exact {
namespace {

constexpr std::size_t first_allowance = 400;

bool can_be_asked(const Subset& set) {
  return !set.bounds.exact() && !set.stalled;
}

/// How far the lower bound is expected to be able to rise.
double room_of(const Game& game, const Subset& set) {
  const auto lower = static_cast<double>(set.bounds.lower);
  if (set.bounds.upper < infinite) return static_cast<double>(set.bounds.upper) - lower;
  const double expected = static_cast<double>(game.estimate(set.ids.size())) / 16;
  return std::max(expected - lower, 0.08 * static_cast<double>(set.size()));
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
  std::array<Id*, most_reply_numbers> ends;
  const bool roomy = n * replies <= 32768;
  std::fill_n(starts.begin(), replies, roomy ? n : 0);
  for (std::size_t i = 0; i < n && !roomy; ++i) ++starts[numbers[i]];
  Id* const ids = kernel::room_for(ids_, roomy ? n * replies : n);
  for (std::uint32_t reply = 0, start = 0; std::cmp_less(reply, replies); ++reply) {
    ends[reply] = ids + start;
    start += std::exchange(starts[reply], start);
  }
  const Id* const from = parent.ids.data();
  for (std::size_t i = 0; i < n; ++i) *ends[numbers[i]]++ = from[i];

  std::array<std::int32_t, most_reply_numbers + 8> order;
  count_ = 0;
  for (int reply = 0; reply < replies - 1; ++reply) {
    const auto size = std::min<std::ptrdiff_t>(ends[reply] - ids - starts[reply], INT32_MAX >> 8);
    order[count_] = static_cast<std::int32_t>(size << 8 | reply);
    count_ += size > 0 ? 1 : 0;
  }
  std::fill_n(&order[count_], 8, 0);
  Subset* const classes = kernel::room_for(classes_, count_);
  const auto left = static_cast<std::uint8_t>(one_fewer(parent.left));
  sum_ = {parent.size(), parent.size()};
  for (std::size_t i = 0; i < count_; ++i) {
    int larger = 0;
    for (std::size_t j = 0; j < kernel::padded(count_, 8); ++j)
      larger += order[j] > order[i] ? 1 : 0;
    const auto reply = static_cast<std::uint8_t>(order[i]);
    Subset& set = classes[larger];
    set = {.ids = {ids + starts[reply], ends[reply]},
           .fanout = fanouts[game.overlap_of(reply)],
           .left = left,
           .reply = reply,
           .via = guess,
           .parent = &parent};
    if (screened != nullptr) screened->apply_to(set);
    bound_by_size(game, set, game.floor(set.fanout, left));
    update({0, 0}, set.bounds);
  }
  guess_ = guess;
  stage = Stage::Size;
  has_tried_anagrams = false;
  suspect = nullptr;
  unasked_ = count_;
  most_guesses_ = first_allowance;
}

void Split::assign(const Game& game, const Subset& parent, Code guess) {
  const Scratch<Layout> layout(parent.ids.size());
  layout->assign(game, parent.ids);
  assign(game, parent, *layout, guess, all_of(parent.fanout));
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

bool Split::is_close(const Game& game, Total limit) const {
  if (count_ == 0 || classes_[0].size() < large_set) return false;
  auto spare = static_cast<double>(sum_.lower - limit);
  for (std::size_t i = 0; i < count_; ++i) spare += room_of(game, classes_[i]);
  return spare < 0.12 * static_cast<double>(classes_[0].parent->size());
}

Split::Question Split::next_question(const Game& game, Total limit) {
  if (limit >= infinite) {
    // Only the cap can refute the guess.
    const auto lacks_strategy = [](const Subset& set) { return set.bounds.upper >= infinite; };
    if (suspect != nullptr && lacks_strategy(*suspect)) return {suspect, infinite};
    return {&*std::ranges::find_if(classes(), lacks_strategy), infinite};
  }
  // Classes are asked in rounds, smallest first, so that the large ones are spared what they can
  // be.
  while (true) {
    if (unasked_ == 0) start_round();
    Subset& set = classes_[--unasked_];
    if (!can_be_asked(set)) continue;
    const Total shortfall = limit - sum_.lower;
    const Total share =
        game.pruning.shares ? std::min(shortfall, share_of(game, shortfall)) : shortfall;
    if (share <= 0) continue;
    return {&set, std::min(set.bounds.upper, set.bounds.lower + share),
            game.pruning.shares && set.size() < large_set ? most_guesses_ : 0};
  }
}

void Split::start_round() {
  unasked_ = count_;
  if (std::ranges::any_of(classes(), can_be_asked)) return;
  most_guesses_ *= 30;
  for (Subset& set : classes()) set.stalled = false;
}

/// The share of the set being asked, beside those yet to be asked in this round.
///
/// A proof's time grows about as the fourth power of the set's size, and falls by a factor of e for
/// each 0.025 guesses a secret that it is spared. The sum of such times is least if what a class is
/// spared for each secret rises with the logarithm of its size, by three times that much.
Total Split::share_of(const Game& game, Total shortfall) const {
  const auto size = static_cast<double>(classes_[unasked_].size());
  double other_rooms = 0;
  double other_sizes = 0;
  double owed_to_larger = 0;
  for (std::size_t i = 0; i < unasked_; ++i) {
    if (!can_be_asked(classes_[i])) continue;
    const auto other = static_cast<double>(classes_[i].size());
    other_rooms += room_of(game, classes_[i]);
    other_sizes += other;
    owed_to_larger += 3 * 0.025 * other * std::log(other / size);
  }
  if (other_sizes == 0) return shortfall;
  const double room = room_of(game, classes_[unasked_]);
  const double spare = room + other_rooms - static_cast<double>(shortfall);
  const double spared = spare > 0
                            ? std::max(0.0, spare - owed_to_larger) * size / (size + other_sizes)
                            : spare * room / (room + other_rooms);
  return std::llround(room - spared);
}

}  // namespace mastermind::exact
