#include <algorithm>
#include <span>

#include <mastermind/position.hpp>

#include "analysis/heuristics/families.hpp"
#include "analysis/puzzle/static_list.hpp"
#include "analysis/runtime/random.hpp"

namespace mastermind::puzzle {
namespace {

/// No guess has more different replies than this.
int most_replies(const Rules& rules) {
  if (rules.feedback == Feedback::Exact) return rules.pegs + 1;
  // All but one peg in place and the last one misplaced is impossible.
  return static_cast<int>(count_labels(rules)) - (rules.feedback == Feedback::Counts ? 1 : 0);
}

/// Whether so many guesses have too few combinations of replies for the largest class.
bool is_hopeless(const Rules& rules, const Partition& partition, int length) {
  const std::int64_t size = partition.largest();
  std::int64_t capacity = 1;
  for (int i = 0; i < length && capacity < size; ++i) capacity *= most_replies(rules);
  return capacity < size;
}

class ListSearch {
 public:
  ListSearch(const Rules& rules, std::int64_t effort, const Deadline& deadline)
      : rules_(rules),
        refiner_(rules, deadline.resources().kernel),
        guesses_(list_guesses(rules)),
        effort_(effort),
        deadline_(deadline) {}

  Exhaustion run(const Partition& secrets, int length) {
    // Renaming holes and colors makes any first guess an opening, and maps a list that works to
    // another. (It changes which holes get positional whites, but not what the marks tell apart.)
    std::vector<Code> openings = heuristics::list_openings(rules_);
    std::ranges::sort(openings);
    if (extend(secrets, openings, length)) return {list_};
    return {.is_refuted = effort_ >= 0};
  }

 private:
  /// The order of a list does not matter, so the guesses after the first ascend.
  bool extend(const Partition& partition, std::span<const Code> candidates, int left) {
    if (partition.empty()) return true;
    if (is_hopeless(rules_, partition, left)) return false;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      effort_ -= 50 + 3 * std::ssize(partition.codes);
      if (deadline_.passed()) effort_ = -1;
      if (effort_ < 0) return false;
      const std::span<const Code> later = list_.empty() ? guesses_ : candidates.subspan(i + 1);
      list_.push_back(candidates[i]);
      if (extend(refiner_.split(partition, candidates[i]), later, left - 1)) return true;
      list_.pop_back();
    }
    return false;
  }

  const Rules& rules_;
  Refiner refiner_;
  std::vector<Code> guesses_;
  std::int64_t effort_;
  const Deadline& deadline_;
  std::vector<Code> list_;
};

}  // namespace

// Write a code as a vector with a 1 for each peg's color; blacks are then a dot product. If the
// guesses span the secrets, two secrets with the same blacks differ by a vector that is in the span
// and orthogonal to it, which is zero. Vectors that are independent modulo a prime are independent.
std::vector<Code> spanning_guesses(const Rules& rules) {
  constexpr int prime = 32749;
  const bool permutations = rules.repeats != Repeats::All && rules.pegs == rules.colors;
  const int rank = (rules.pegs - (permutations ? 1 : 0)) * (rules.colors - 1) + 1;
  const auto is_nonzero = [](int entry) { return entry != 0; };
  std::vector<std::vector<int>> basis;
  std::vector<Code> guesses;
  for (Random random(0); std::ssize(guesses) < rank;) {
    const Code guess = random.secret(rules);
    std::vector<int> entries(rules.pegs * rules.colors);
    for (int peg = 0; peg < rules.pegs; ++peg) entries[peg * rules.colors + guess[peg]] = 1;
    for (const std::vector<int>& known : basis) {
      const auto pivot = std::ranges::find_if(known, is_nonzero) - known.begin();
      const int excess = entries[pivot];
      for (std::size_t i = 0; i < entries.size(); ++i) {
        entries[i] = (entries[i] * known[pivot] - known[i] * excess) % prime;
      }
    }
    if (std::ranges::none_of(entries, is_nonzero)) continue;
    basis.push_back(std::move(entries));
    guesses.push_back(guess);
  }
  return guesses;
}

Exhaustion try_every_list(const Rules& rules, const Partition& secrets, int length,
                          std::int64_t effort, const Deadline& deadline) {
  if (is_hopeless(rules, secrets, length)) return {.is_refuted = true};
  if (count_guesses(rules) > 100'000) return {};
  return ListSearch(rules, effort, deadline).run(secrets, length);
}

}  // namespace mastermind::puzzle
