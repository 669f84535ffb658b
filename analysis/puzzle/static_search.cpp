#include <algorithm>

#include <mastermind/puzzle.hpp>

#include "analysis/puzzle/static_list.hpp"
#include "analysis/runtime/parallel.hpp"
#include "analysis/runtime/random.hpp"

namespace mastermind {
namespace {

using puzzle::Partition;

/// Builds a list greedily. Then it drops a guess, and swaps the others one at a time for whatever
/// leaves the fewest pairs of secrets together, until none is left; and so on. Effort is counted in
/// secrets scored, not in seconds, so the answer does not depend on the machine.
class StaticSearch {
 public:
  StaticSearch(const Rules& rules, const Resources& resources)
      : rules_(rules), deadline_(resources), refiner_(rules, resources.kernel) {
    secrets_.codes = list_secrets({rules});
    secrets_.ends.push_back(secrets_.codes.size());
    if (count_guesses(rules) <= most_candidates) all_guesses_ = list_guesses(rules);
  }

  StaticGuesses run() {
    StaticGuesses best{puzzle::spanning_guesses(rules_)};
    if (auto greedy = build_greedily(); greedy && greedy->size() < best.guesses.size()) {
      best.guesses = *greedy;
    }
    const double most_effort = 2e7 * deadline_.resources().seconds.value_or(5);
    // Any try costs a pass over the secrets, so less effort than that would only repeat it.
    const double least_effort = std::max(1e5, 3.0 * static_cast<double>(secrets_.codes.size()));
    for (double effort = least_effort; !best.optimal && !deadline_.passed();) {
      const auto budget = static_cast<std::int64_t>(std::min(effort, most_effort));
      puzzle::Exhaustion shorter{shorten(best.guesses, 2 * budget)};
      if (!shorter.guesses) {
        shorter = puzzle::try_every_list(
            rules_, secrets_, static_cast<int>(best.guesses.size()) - 1, budget, deadline_);
      }
      best.optimal = shorter.is_refuted;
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
  static constexpr std::size_t sample_size = 8000;
  static constexpr std::size_t many_secrets = 1 << 20;

  /// The guess, other than `barred`, that seems to split the partition best.
  Code choose(const Partition& partition, std::optional<Code> barred) {
    const Partition sample = partition.sample(sample_size, random_);
    std::vector<Code> candidates = all_guesses_;
    if (candidates.empty()) {
      // A member of a class always splits it.
      candidates.push_back(partition.codes[random_.below(partition.codes.size())]);
      while (candidates.size() < most_candidates) {
        candidates.push_back(random_.guess(rules_));
      }
    }
    std::erase(candidates, barred);
    random_.shuffle(candidates);
    std::vector<std::int64_t> pairs(candidates.size());
    constexpr std::size_t batch = 128;
    for_each_index((candidates.size() + batch - 1) / batch, [&](std::size_t index) {
      const std::size_t count = std::min(batch, candidates.size() - index * batch);
      puzzle::Refiner(rules_, deadline_.resources().kernel)
          .count_pairs(sample, std::span(candidates).subspan(index * batch, count),
                       std::span(pairs).subspan(index * batch, count));
    });
    spent_ += std::ssize(candidates) * (20 + std::ssize(sample.codes));
    return candidates[std::ranges::min_element(pairs) - pairs.begin()];
  }

  /// Whether the partition is so large that a pass over it for each guess would take seconds.
  static bool is_worth_sifting(const Partition& partition) {
    return partition.codes.size() > many_secrets &&
           partition.codes.size() > 64 * partition.ends.size();
  }

  /// What the guesses leave together. It is empty if time ran out.
  std::optional<Partition> split(const Partition& partition, std::span<const Code> guesses) {
    std::optional<Partition> left;
    if (guesses.size() > 1 && is_worth_sifting(partition)) {
      spent_ += std::ssize(partition.codes) * (3 + std::ssize(guesses) / 2);
      left = refiner_.sift(partition, guesses);
    }
    for (const Code guess : guesses) {
      if (deadline_.passed()) return {};
      const Partition& coarser = left ? *left : partition;
      spent_ += 50 + 3 * std::ssize(coarser.codes);
      left = refiner_.split(coarser, guess);
    }
    if (!left) left = partition;
    return left;
  }

  /// One guess or, on a large board, the several that a few of the classes call for. Those stand
  /// for all the classes until too little of them is left to judge by.
  std::vector<Code> choose_next(const Partition& partition) {
    if (!is_worth_sifting(partition) || partition.largest() > many_secrets / 4) {
      return {choose(partition, {})};
    }
    std::vector<Code> guesses;
    Partition trial = partition.some_classes(many_secrets / 2, random_);
    do {
      guesses.push_back(choose(trial, {}));
      trial = refiner_.split(trial, guesses.back());
    } while (trial.codes.size() > 2 * sample_size && !deadline_.passed());
    return guesses;
  }

  std::optional<std::vector<Code>> build_greedily() {
    std::vector<Code> list;
    for (std::optional<Partition> left; !deadline_.passed();) {
      const Partition& partition = left ? *left : secrets_;
      const std::vector<Code> next = choose_next(partition);
      list.insert(list.end(), next.begin(), next.end());
      left = split(partition, next);
      if (left && left->empty()) return list;
    }
    return {};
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
      std::optional<Partition> left = split(secrets_, list);
      if (left && !left->empty()) {
        list.push_back(choose(*left, dropped));
        left = split(*left, std::span(list).last(1));
      }
      if (!left) break;
      if (left->empty()) return list;
    }
    return {};
  }

  const Rules& rules_;
  Deadline deadline_;
  puzzle::Refiner refiner_;
  Partition secrets_;
  std::vector<Code> all_guesses_;  ///< If they are few enough to try them all.
  Random random_{0};
  std::int64_t spent_ = 0;
};

}  // namespace

StaticGuesses find_static_guesses(const Rules& rules, const Resources& resources) {
  check_listable(rules);
  StaticGuesses found;
  run_with_threads(resources, [&] { found = StaticSearch(rules, resources).run(); });
  return found;
}

}  // namespace mastermind
