#include "analysis/exact/run/survey.hpp"

#include <utility>

#include "analysis/exact/search/search.hpp"

namespace mastermind::exact {

void Survey::take(const Game& game, const std::atomic<bool>& stop) {
  if (is_listed_ && weights_.size() == openings_.size()) return;
  const Subset root = root_of(game, uncapped);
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
  weigh(root.size());
}

// The constants were fitted to the times of whole proofs from 4x10 to 5x8.
void Survey::weigh(Total secrets) {
  const Total least = std::ranges::min(openings_, {}, &Opening::narrow_total).narrow_total;
  const double best = std::ranges::min(openings_, {}, &Opening::estimate).estimate;
  for (const Opening& opening : openings_) {
    const double gap =
        static_cast<double>(opening.narrow_total - least) / static_cast<double>(secrets);
    const double ease =
        (1 + 10 * gap) * (1 + 140 * (opening.estimate - best) / std::max(1.0, best));
    weights_[opening.guess] =
        static_cast<double>(opening.second_guesses + 1) * (1 / (ease * ease) + 0.03);
  }
}

}  // namespace mastermind::exact
