#include <cmath>
#include <utility>

#include "analysis/exact/run/progress.hpp"
#include "analysis/exact/search/search.hpp"

namespace mastermind::exact {

void Survey::take(const Game& game, const std::atomic<bool>& stop) {
  if (is_complete()) return;
  const Subset root = root_of(game, uncapped);
  secrets_ = root.size();
  Layout layout;
  Candidates candidates;
  const auto list = [&](const Subset& set) {
    layout.assign(game, set.ids);
    candidates.list(game, set, layout, {}, stop);
  };
  if (!is_listed_) {
    list(root);
    is_listed_ = !stop;
    if (stop || candidates.size() == 0 || !are_openings(root, candidates)) return;
    for (const Candidate& candidate : candidates.all())
      openings_.push_back({candidate.guess, static_cast<double>(candidate.estimate)});
  }
  Memo memo(std::size_t{1} << 20);
  const Search search(game, memo, {.width = 1, .tapers = true}, stop);
  Split split;
  for (Opening& opening : openings_) {
    if (opening.narrow_total < infinite) continue;
    split.assign(game, root, opening.guess);
    // The symmetry of a class is missed if it has every color equally often at every peg.
    for (const Subset& set : split.classes()) {
      list(set);
      if (std::cmp_less(candidates.size(), root.size() - 1)) break;
    }
    const Total total = search.search(split, infinite).upper;
    if (stop) return;
    opening.narrow_total = total;
    opening.second_guesses = candidates.size();
  }
}

bool Survey::is_complete() const {
  return is_listed_ && (openings_.empty() || openings_.back().narrow_total < infinite);
}

// The constants were fitted to the times of whole proofs from 4x10 to 5x8. The poor openings take
// much the same time on any board, so the longer the proof, the less they count.
std::map<Code, double> Survey::weights(Code first, double seconds) const {
  if (openings_.empty() || !is_complete()) return {};
  const Total least = std::ranges::min(openings_, {}, &Opening::narrow_total).narrow_total;
  const double best = std::ranges::min(openings_, {}, &Opening::estimate).estimate;
  const double length = std::log(std::clamp(seconds, 3.0, 3000.0) / 30);
  std::map<Code, double> weights;
  for (const Opening& opening : openings_) {
    const double gap =
        static_cast<double>(opening.narrow_total - least) / static_cast<double>(secrets_);
    const double ease = (1 + 14 * gap) * (1 + 80 * (opening.estimate - best) / std::max(1.0, best));
    const double each = std::pow(ease, -1.9 - 0.45 * length) + 0.033 * std::exp(-0.4 * length);
    weights[opening.guess] =
        static_cast<double>(opening.second_guesses + 1) * each * (opening.guess == first ? 1.6 : 1);
  }
  return weights;
}

}  // namespace mastermind::exact
