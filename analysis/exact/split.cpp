#include "analysis/exact/split.hpp"

#include "analysis/exact/tune.hpp"

namespace mastermind::exact {
namespace {

/// How far the lower bound is expected to be able to rise.
double room_of(const Game& game, const Part& part) {
  const auto lower = static_cast<double>(part.bounds.lower);
  const double n = part.size();
  const double expected = n * (TUNE(S0, 1.0) + std::log(n) * TUNE(S1, 0.42));
  const double room = std::max(expected - lower, TUNE(RMIN, 0.02) * n);
  (void)game;
  return part.bounds.upper < infinite ? static_cast<double>(part.bounds.upper) - lower : room;
}

}  // namespace

void Split::assign(const Game& game, const Part& parent, const Layout& layout, Code guess,
                   const Fanouts& fanouts) {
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

  std::array<std::uint64_t, most_reply_numbers> order;
  count_ = 0;
  for (int reply = 0; reply < replies - 1; ++reply) {
    const auto size = static_cast<std::uint64_t>(ends[reply] - ids - starts[reply]);
    order[count_] = size << 8 | reply;
    count_ += size > 0 ? 1 : 0;
  }
  Part* const parts = kernel::room_for(parts_, count_);
  const auto left = static_cast<std::uint8_t>(one_fewer(parent.left));
  sum_ = {parent.size(), parent.size()};
  for (std::size_t i = 0; i < count_; ++i) {
    std::size_t larger = 0;
    for (std::size_t j = 0; j < count_; ++j) larger += order[j] > order[i] ? 1 : 0;
    const auto reply = static_cast<std::uint8_t>(order[i]);
    Part& part = parts[larger];
    part = {.ids = {ids + starts[reply], ends[reply]},
            .fanout = fanouts[game.total_of(reply)],
            .left = left,
            .reply = reply,
            .via = guess,
            .parent = &parent};
    bound_by_size(game, part, game.floor(part.fanout, left));
    update({0, 0}, part.bounds);
  }
  guess_ = guess;
  stage = Stage::Size;
  unasked_ = count_;
}

void Split::hand_out(double share) {
  const auto work = [](const Part& part) { return std::pow(static_cast<double>(part.size()), 3); };
  double all = 0;
  for (const Part& part : parts()) all += work(part);
  for (Part& part : parts()) part.share = static_cast<float>(share * work(part) / all);
}

double Split::unreported() const {
  double share = 0;
  for (std::size_t i = 0; i < count_; ++i) share += parts_[i].share;
  return share;
}

Split::Question Split::next_question(const Game& game, Total limit) {
  if (limit >= infinite) {
    // Only the cap can refute the guess, and the largest class is the likeliest to break it.
    const auto lacks_strategy = [](const Part& part) { return part.bounds.upper >= infinite; };
    return {&*std::ranges::find_if(parts(), lacks_strategy), infinite};
  }
  // Classes are asked in rounds, smallest first, so that the large ones are spared what they can
  // be.
  while (true) {
    if (unasked_ == 0) unasked_ = count_;
    Part& part = parts_[--unasked_];
    if (part.bounds.exact()) continue;
    const Total shortfall = limit - sum_.lower;
    const Total most = std::min(part.bounds.upper, part.bounds.lower + shortfall);
    if (!game.pruning.shares) return {&part, most};
    double rooms = 0;
    double weights = 0;
    double room = 0;
    double weight = 0;
    for (const Part& other : parts().first(unasked_ + 1)) {
      if (other.bounds.exact()) continue;
      room = room_of(game, other);
      weight = room * std::pow(other.size(), TUNE(ALPHA, 0.5));
      rooms += room;
      weights += weight;
    }
    const double slack = rooms - static_cast<double>(shortfall);
    const double share = weight == weights ? shortfall
                         : slack > 0       ? room - slack * weight / weights
                                           : shortfall * room / rooms;
    const auto rise = static_cast<Total>(share + TUNE(ROUND, 0.5));
    if (rise > 0) return {&part, std::min(most, part.bounds.lower + rise)};
  }
}

}  // namespace mastermind::exact
