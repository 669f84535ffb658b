#include "analysis/exact/search/shares.hpp"

#include <cassert>
#include <cmath>
#include <numeric>

// The constants here were fitted to the times of whole proofs from 4x7 to parts of 5x8.
namespace mastermind::exact {
namespace {

constexpr double slack_power = -3.0 / 8;
constexpr int trusted_rounds = 3;

double fourth_root(double x) {
  return std::sqrt(std::sqrt(x));
}

/// The total that a class's bound and its effort point to. Roots are far quicker than a power.
double total_by_effort(const Subset& set, double reserve) {
  static_assert(slack_power == -1.0 / 4 - 1.0 / 8);
  const double root = fourth_root(set.effort + 6);
  const double lack = set.bounds.exact() ? 0 : reserve / (root * std::sqrt(root));
  return static_cast<double>(set.bounds.lower) + lack;
}

}  // namespace

bool is_deep(const Game& game, const Subset& set) {
  if (set.size() < least_deep(game)) return false;
  if (game.consistent) return true;
  const double codes = std::pow(game.board.colors, game.board.pegs);
  return static_cast<double>(set.size()) >= std::min(codes / 12, 2000.0);
}

double effective_size(const Game& game, Total secrets) {
  const auto size = static_cast<double>(secrets);
  if (secrets < 330 || game.runs() == 0 || game.consistent) return size;
  const double knee = std::max(330.0, 0.0148 * std::pow(game.widest().any, 3.7));
  return size < knee ? size : std::max(knee, size / 3.2);
}

double room_of(const Game& game, const Subset& set) {
  const auto lower = static_cast<double>(set.bounds.lower);
  if (set.bounds.upper < infinite) return static_cast<double>(set.bounds.upper) - lower;
  const auto n = static_cast<double>(set.size());
  if (set.uncapped_total > 0) return std::max(set.uncapped_total - lower, 0.02 * n);
  return std::max(static_cast<double>(game.estimate(set.ids.size())) / 16 - lower, 0.08 * n);
}

/// A proof's time grows about as the fourth power of the set's effective size. The sum of such
/// times is least if what a class is spared for each secret rises with the logarithm of that size,
/// by three times the sparing scale. From six pegs on, a class of near anagrams is far slower than
/// its size says, and the guesses that each of its secrets takes are the better guide.
Total share_by_size(const Game& game, std::span<const Subset> unasked, Total shortfall,
                    bool proves) {
  if (!game.pruning.shares) return shortfall;
  const auto size = static_cast<double>(unasked.back().size());
  const auto scale_of = [&](const Subset& set) {
    return proves ? effective_size(game, set.size()) : static_cast<double>(set.size());
  };
  const double scale = scale_of(unasked.back());
  double other_rooms = 0;
  double other_sizes = 0;
  double owed_to_larger = 0;
  for (const Subset& set : unasked.first(unasked.size() - 1)) {
    if (set.bounds.exact()) continue;
    const auto other = static_cast<double>(set.size());
    other_rooms += room_of(game, set);
    other_sizes += other;
    const Total upper = unasked.back().bounds.upper;
    const bool by_depth =
        proves && game.board.pegs >= 6 && std::max(upper, set.bounds.upper) < infinite;
    owed_to_larger += by_depth ? 0.3 * (static_cast<double>(set.bounds.upper) -
                                        static_cast<double>(upper) * other / size)
                               : 3 * sparing_scale * other * std::log(scale_of(set) / scale);
  }
  if (other_sizes == 0) return shortfall;
  const double room = room_of(game, unasked.back());
  const double spare = room + other_rooms - static_cast<double>(shortfall);
  const double spared = spare > 0
                            ? std::max(0.0, spare - owed_to_larger) * size / (size + other_sizes)
                            : spare * room / (room + other_rooms);
  return std::min<Total>(shortfall, std::llround(room - spared));
}

bool Allowances::serves(const Game& game, const Subset& largest) {
  return game.pruning.shares && game.runs() > 0 && largest.size() >= 28 && !is_deep(game, largest);
}

void Allowances::restart() {
  unasked_ = 0;
  round_ = 0;
  first_slack_ = 0;
  is_news_ = false;
}

Question Allowances::next(const Game& game, std::span<Subset> classes, Total shortfall) {
  if (round_ == 0) size_up(game, classes);
  if (is_news_) learn(classes[unasked_], outlooks_[unasked_]);
  while (true) {
    if (unasked_ == 0) {
      unasked_ = classes.size();
      ++round_;
    }
    Subset& set = classes[--unasked_];
    if (set.bounds.exact()) continue;
    for (std::size_t i = 0; i <= unasked_; ++i)
      outlooks_[i].room = expected_room(classes[i], outlooks_[i]);
    const double slack = slack_for(shortfall);
    const auto n = static_cast<double>(set.size());
    const double allowance =
        33 + 5 * std::pow(static_cast<float>(paced(slack)), static_cast<float>(1 / slack_power)) /
                 fourth_root(n);
    const double share = outlooks_[unasked_].room - slack * outlooks_[unasked_].reserve;
    // Asking again repeats the work so far, so it must be for a good deal more.
    if (allowance < 1.6 * set.effort || (share <= 0 && round_ <= trusted_rounds)) continue;
    is_news_ = set.effort == 0;
    // The allowance stops a class that is asked too much, and nothing helps one that is not.
    const Total asked = std::clamp<Total>(std::llround(share + 0.012 * n), 1, shortfall);
    return {&set, std::min(set.bounds.upper, set.bounds.lower + asked),
            allowance < UINT16_MAX ? static_cast<std::size_t>(allowance) : 0};
  }
}

void Allowances::size_up(const Game& game, std::span<const Subset> classes) {
  assert(classes.size() <= outlooks_.size());
  const double fanout = game.widest().any;
  const double scale = std::min(1.0, fanout / 19);  // Five pegs have 19 replies besides the win.
  const double per_log = depth_per_log(game);
  for (std::size_t i = 0; i < classes.size() && classes[i].size() > 2; ++i) {
    // Counting nearly settles a set until it has several secrets for each reply.
    const auto n = static_cast<double>(classes[i].size());
    const double sparseness = 5.5 * scale * fanout / n;
    outlooks_[i] = {per_log * std::log(n),
                    1 + 34 * scale * fourth_root(n) / (1 + sparseness * sparseness)};
  }
}

/// The classes of one set's guesses are much alike in how hard they are for their size.
void Allowances::learn(const Subset& set, const Outlook& outlook) {
  if (set.size() < 75 || (set.effort < 10 && !set.bounds.exact())) return;
  const auto n = static_cast<double>(set.size());
  const double extra = total_by_effort(set, outlook.reserve) / n - outlook.depth;
  extra_ += (extra - extra_) * n / (n + 1000);
}

/// It blends what the size, a known strategy and the effort so far say of the total.
double Allowances::expected_room(const Subset& set, const Outlook& outlook) const {
  if (set.bounds.exact()) return 0;
  const auto n = static_cast<double>(set.size());
  double total = n * (outlook.depth + extra_);
  if (set.bounds.upper < infinite)
    total = std::midpoint(total, static_cast<double>(set.bounds.upper) - 0.027 * n);
  if (set.effort > 0)
    total += (total_by_effort(set, outlook.reserve) - total) * set.effort / (set.effort + 17);
  return std::max(total - static_cast<double>(set.bounds.lower), 0.032 * n);
}

/// For the class being asked and those to come. One whose bound is within the slack already gives
/// nothing, and so drops out of the sum.
double Allowances::slack_for(Total shortfall) const {
  double slack = -1;
  for (int step = 0; step < 3; ++step) {
    auto spare = static_cast<double>(-shortfall);
    double reserves = 0;
    for (const Outlook& outlook : std::span(outlooks_).first(unasked_ + 1)) {
      if (outlook.room == 0 || outlook.room < slack * outlook.reserve) continue;
      spare += outlook.room;
      reserves += outlook.reserve;
    }
    slack = spare / reserves;
  }
  return slack;
}

/// The slack falls only so far in a round, or its last classes would make up for all the others at
/// any cost. In later rounds it must fall, even if the model sees no need, so that they end.
double Allowances::paced(double slack) {
  if (first_slack_ == 0) first_slack_ = std::max(slack, 0.08);
  slack = std::max(slack, first_slack_ * std::pow(0.66, round_));
  if (round_ <= trusted_rounds) return slack;
  return std::min(slack, std::ldexp(first_slack_, trusted_rounds - round_));
}

}  // namespace mastermind::exact
