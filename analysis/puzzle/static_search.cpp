#include <tbb/parallel_for.h>

#include <algorithm>

#include <mastermind/puzzle.hpp>

#include "analysis/puzzle/builder.hpp"
#include "analysis/puzzle/static_bounds.hpp"
#include "analysis/runtime/threads.hpp"

namespace mastermind {
namespace {

using puzzle::Partition;

/// Builds a list greedily. Then it drops a guess, and swaps the others one at a time for whatever
/// leaves the fewest pairs of secrets together, until none is left; and so on. Effort is counted in
/// secrets scored, not in seconds, so the answer does not depend on the machine.
class StaticSearch {
 public:
  StaticSearch(const Rules& rules, const Resources& resources)
      : rules_(rules),
        resources_(resources),
        deadline_(resources),
        splitter_(rules, resources.kernel) {
    secrets_.codes = list_secrets({rules});
    secrets_.ends.push_back(secrets_.codes.size());
    if (count_guesses(rules) <= most_candidates) all_guesses_ = list_guesses(rules);
  }

  StaticGuesses run() {
    StaticGuesses best{puzzle::spanning_guesses(rules_)};
    if (auto greedy = build_greedily(); greedy && greedy->size() < best.guesses.size()) {
      best.guesses = *greedy;
    }
    const double most_effort = 2e7 * resources_.seconds.value_or(5);
    for (double effort = 1e5; !best.is_optimal && !deadline_.passed();) {
      const auto budget = static_cast<std::int64_t>(std::min(effort, most_effort));
      puzzle::Exhaustion shorter{shorten(best.guesses, 2 * budget)};
      if (!shorter.guesses) {
        shorter =
            puzzle::try_every_list(rules_, resources_.kernel, secrets_,
                                   static_cast<int>(best.guesses.size()) - 1, budget, deadline_);
      }
      best.is_optimal = shorter.is_refuted;
      if (shorter.guesses) {
        best.guesses = *shorter.guesses;
      } else if (effort < most_effort) {
        effort *= 8;
      } else {
        break;
      }
    }
    std::ranges::sort(best.guesses);
    return best;
  }

 private:
  static constexpr std::size_t most_candidates = 2000;

  /// The guess, other than `barred`, that seems to split the partition best.
  Code choose(const Partition& partition, std::optional<Code> barred) {
    const Partition sample = partition.sample(8000, random_);
    std::vector<Code> candidates = all_guesses_;
    if (candidates.empty()) {
      // A member of a class always splits it.
      candidates.push_back(partition.codes[random_.below(partition.codes.size())]);
      while (candidates.size() < most_candidates) {
        candidates.push_back(puzzle::random_guess(rules_, random_));
      }
    }
    std::erase(candidates, barred);
    random_.shuffle(candidates);
    if (rules_.feedback == Feedback::Positional && sample.codes.size() > 1000) {
      candidates.resize(std::min<std::size_t>(candidates.size(), 200));  // It has no kernels.
    }
    std::vector<std::int64_t> pairs(candidates.size());
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, candidates.size(), 128), [&](auto range) {
      puzzle::Splitter(rules_, resources_.kernel)
          .count_pairs(sample, std::span(candidates).subspan(range.begin(), range.size()),
                       std::span(pairs).subspan(range.begin(), range.size()));
    });
    spent_ += std::ssize(candidates) * (20 + std::ssize(sample.codes));
    return candidates[std::ranges::min_element(pairs) - pairs.begin()];
  }

  /// Splits `partition`, which stands for all the secrets while it is null.
  void split(std::optional<Partition>& partition, Code guess) {
    spent_ += 50 + 3 * std::ssize((partition ? *partition : secrets_).codes);
    partition = splitter_.split(partition ? *partition : secrets_, guess);
  }

  std::optional<std::vector<Code>> build_greedily() {
    std::vector<Code> list;
    for (std::optional<Partition> left; !left || !left->empty(); split(left, list.back())) {
      if (deadline_.passed()) return {};
      list.push_back(choose(left ? *left : secrets_, {}));
    }
    return list;
  }

  std::optional<std::vector<Code>> shorten(std::vector<Code> list, std::int64_t effort) {
    if (list.size() < 2) return {};
    random_.shuffle(list);
    list.pop_back();
    for (const std::int64_t limit = spent_ + effort; spent_ < limit;) {
      // Any guess but the newest, which is last, makes way.
      const auto place =
          list.begin() + random_.below(std::max<std::ptrdiff_t>(1, std::ssize(list) - 1));
      const Code dropped = *place;
      list.erase(place);
      std::optional<Partition> left;
      for (const Code guess : list) {
        if (deadline_.passed()) return {};
        split(left, guess);
      }
      if (left && left->empty()) return list;
      list.push_back(choose(left ? *left : secrets_, dropped));
      split(left, list.back());
      if (left->empty()) return list;
      if (deadline_.passed()) break;
    }
    return {};
  }

  const Rules& rules_;
  const Resources& resources_;
  Deadline deadline_;
  puzzle::Splitter splitter_;
  Partition secrets_;
  std::vector<Code> all_guesses_;  ///< If they are few enough to try them all.
  Random random_{0};
  std::int64_t spent_ = 0;
};

}  // namespace

StaticGuesses find_static_guesses(const Rules& rules, const Resources& resources) {
  StaticGuesses found;
  run_with_threads(resources, [&] { found = StaticSearch(rules, resources).run(); });
  return found;
}

}  // namespace mastermind
