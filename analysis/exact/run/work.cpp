#include <cmath>

#include "analysis/exact/run/progress.hpp"

namespace mastermind::exact {

void hand_out(const Game& game, double work, Split& split) {
  double all = 0;
  for (const Subset& set : split.classes()) all += work_of(game, set.size());
  for (Subset& set : split.classes())
    set.work = static_cast<float>(work * work_of(game, set.size()) / all);
}

// The constants were fitted to the times of whole proofs from 4x10 to 5x8.
void hand_out_again(const Game& game, Split& split, Total limit) {
  const auto is_known = [](const Subset& set) {
    return set.size() > 100 && set.bounds.upper < infinite;
  };
  const auto extra_of = [&](const Subset& set) {
    const auto n = static_cast<double>(set.size());
    return static_cast<double>(set.bounds.upper) / n - depth_per_log(game) * std::log(n);
  };
  double secrets = 0;
  double extras = 0;
  for (const Subset& set : split.classes()) {
    if (!is_known(set)) continue;
    secrets += static_cast<double>(set.size());
    extras += static_cast<double>(set.size()) * extra_of(set);
  }
  const double power = 3.75 - std::clamp(100 * split.spare(game, limit) - 1, 0.0, 1.5);
  const auto weight_of = [&](const Subset& set) {
    return std::pow(effective_size(game, set.size()), power) *
           (is_known(set) ? std::exp(5.5 * (extra_of(set) - extras / secrets)) : 1);
  };
  double work = 0;
  double all = 0;
  for (const Subset& set : split.classes()) {
    work += set.work;
    all += weight_of(set);
  }
  for (Subset& set : split.classes()) set.work = static_cast<float>(work * weight_of(set) / all);
}

}  // namespace mastermind::exact
