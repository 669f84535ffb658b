#include "analysis/certificate/plan.hpp"

#include "analysis/exact/bounds/anagrams.hpp"
#include "analysis/exact/search/split.hpp"

namespace mastermind::certificate {
namespace {

using exact::infinite;
using exact::Total;

/// With more openings than this, the pieces would be too many, and share too much work.
constexpr std::size_t most_openings = 64;

/// How much of the slack goes to the first piece. What a piece is spared for each secret rises with
/// the logarithm of its size, as in exact/search/shares.cpp.
Total spared_from(const std::vector<Piece*>& pieces, Total slack) {
  const auto largest = static_cast<double>(pieces[0]->secrets);
  const auto spared_in_all = [&](double rate) {
    double sum = 0;
    for (const Piece* const piece : pieces) {
      const auto size = static_cast<double>(piece->secrets);
      sum += size * std::max(0.0, rate + 0.04 * std::log(size / largest));
    }
    return sum;
  };
  double rate = 0;
  for (int halvings = 0; halvings < 30; ++halvings) {
    const double higher = rate + std::ldexp(16.0, -halvings);
    if (spared_in_all(higher) <= static_cast<double>(slack)) rate = higher;
  }
  return pieces.size() == 1 ? slack : static_cast<Total>(rate * largest);
}

Piece* ask_within(Opening& opening, Total target) {
  if (opening.sum(&Piece::lower) >= target) return nullptr;
  // One class that breaks the cap settles the opening.
  if (Piece* const unmet = opening.likeliest_unmet())
    return std::exchange(unmet->asked, infinite) == 0 ? unmet : nullptr;

  std::vector<Piece*> fresh;
  Piece* smallest = nullptr;
  Total slack = opening.plain - target;
  for (Piece& piece : opening.pieces) {
    const bool is_open = piece.asked == 0 && piece.lower < piece.upper;
    const bool is_fresh = is_open && piece.lower == 0;
    slack += is_fresh ? piece.upper : std::max(piece.lower, piece.asked);
    if (is_fresh) fresh.push_back(&piece);
    if (is_open) smallest = &piece;
  }
  if (!fresh.empty()) {
    const Total spared = spared_from(fresh, std::max<Total>(slack, 0));
    fresh[0]->asked = std::max<Total>(1, fresh[0]->upper - spared);
    return fresh[0];
  }
  // Estimates were too high. A piece starts afresh when asked again, at a cost that grows far
  // faster than its size. So the smallest goes first, and is asked for all at once.
  if (slack >= 0 || smallest == nullptr) return nullptr;
  smallest->asked = std::min(smallest->upper, smallest->lower - slack);
  return smallest;
}

}  // namespace

Total Opening::sum(Total Piece::*bound) const {
  Total total = plain;
  for (const Piece& piece : pieces) total += piece.*bound;
  return std::min(total, infinite);
}

Piece* Opening::likeliest_unmet() {
  const auto unmet = std::ranges::max_element(pieces, {}, [](const Piece& piece) {
    return std::pair(piece.upper >= infinite, piece.has_hard_subset);
  });
  return unmet != pieces.end() && unmet->upper >= infinite ? &*unmet : nullptr;
}

std::vector<Opening> list_openings(const checkpoint::Problem& problem, const Resources& resources) {
  const std::vector<Code> secrets = list_secrets(problem.position);
  const int left = problem.max_guesses.value_or(exact::uncapped);
  if (secrets.size() < 100 || left < 2) return {};
  const exact::Game game(problem.position.rules, secrets, problem.consistent, resources.kernel);
  const exact::Subset root = exact::root_of(game, std::min(left, exact::uncapped));
  exact::Layout layout;
  layout.assign(game, root.ids);
  std::vector<Code> guesses;
  if (problem.first) {
    guesses.push_back(*problem.first);
  } else {
    exact::Candidates candidates;
    const std::atomic<bool> stop = false;
    const exact::Subset uncapped = exact::root_of(game, exact::uncapped);
    candidates.list(game, uncapped, layout, {}, stop);
    if (candidates.size() > most_openings) return {};
    for (std::size_t i = 0; i < candidates.size(); ++i) guesses.push_back(candidates[i].guess);
  }

  std::vector<Opening> openings;
  for (const Code guess : guesses) {
    Opening& opening = openings.emplace_back(Opening{root.size()});
    exact::Split split;
    split.assign(game, root, layout, guess, exact::all_of(root.fanout));
    const auto [groups, suspect] = find_suspects(game, split.classes());
    const exact::Subset* const hardest = groups[0].set != nullptr ? groups[0].set : suspect;
    for (const exact::Subset& part : split.classes()) {
      const exact::Place place{{{guess, game.reply(part.reply)}}, {}, exact::one_fewer(left)};
      if (part.size() > 2) {
        opening.pieces.push_back({problem_at(problem, place), part.size()});
        opening.pieces.back().has_hard_subset = &part == hardest;
      } else {
        opening.plain += part.size() <= place.left ? 2 * part.size() - 1 : infinite;
      }
    }
  }
  return openings;
}

Total best_upper(const std::vector<Opening>& openings) {
  Total best = infinite;
  for (const Opening& opening : openings) best = std::min(best, opening.sum(&Piece::upper));
  return best;
}

// The best opening comes first, since what it costs is the target for the others.
Piece* ask_next(std::vector<Opening>& openings, Total target) {
  std::vector<Opening*> order;
  order.reserve(openings.size());
  for (Opening& opening : openings) order.push_back(&opening);
  std::ranges::stable_sort(order, {},
                           [](const Opening* opening) { return opening->sum(&Piece::upper); });
  for (Opening* const opening : order) {
    if (Piece* const piece = ask_within(*opening, target)) return piece;
  }
  return nullptr;
}

}  // namespace mastermind::certificate
