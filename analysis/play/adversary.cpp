#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include <mastermind/error.hpp>
#include <mastermind/play.hpp>
#include <mastermind/solve.hpp>

#include "analysis/partition/splitter.hpp"
#include "analysis/runtime/deadline.hpp"
#include "analysis/runtime/random.hpp"

namespace mastermind {
namespace {

/// A reply that the adversary can give, and one of the secrets that give it.
struct Dodge {
  Reply reply;
  std::uint64_t size = 0;
  Code member;
};

/// The replies that the guess can get, those that leave most codes first, and a win last.
std::vector<Dodge> dodges_of(const Position& position, Code guess, Random random,
                             const Resources& resources) {
  constexpr std::size_t run = 4096;
  const Deadline deadline({.interrupt = resources.interrupt});
  const std::vector<Code> secrets = list_secrets(position);
  Splitter splitter(position.rules, kernel::kernels_for(resources.kernel));
  std::vector<Dodge> dodges(count_labels(position.rules));
  for (std::size_t next = 0; next < secrets.size();) {
    if (deadline.passed()) throw Error("the analysis was cut short");
    const auto part = std::span(secrets).subspan(next, std::min(run, secrets.size() - next));
    for (const std::uint16_t label : splitter.label(guess, splitter.transpose(part))) {
      // Each member of the class is as likely as the others to be the one kept.
      if (random.below(++dodges[label].size) == 0) dodges[label].member = secrets[next];
      ++next;
    }
  }
  std::erase_if(dodges, [](const Dodge& dodge) { return dodge.size == 0; });
  for (Dodge& dodge : dodges) dodge.reply = score(position.rules, guess, dodge.member);
  std::ranges::sort(dodges, [](const Dodge& a, const Dodge& b) {
    return a.size != b.size ? a.size > b.size : a.reply < b.reply;
  });
  return dodges;
}

/// Whether the exact search answers in a moment. It depends on sizes alone, so that a shared game
/// goes the same way on a slower machine.
bool is_quickly_solved(const Rules& rules, std::uint64_t secrets) {
  constexpr std::uint64_t most_pairs = 5'000'000;
  if (rules.feedback == Feedback::Positional && rules.pegs > 5) return false;
  return secrets * count_guesses(rules) <= most_pairs;
}

/// The guesses that the best play needs in the worst case.
std::int64_t guesses_needed(Position position, Row row, const Resources& resources) {
  position.rows.push_back(row);
  return solve(position, {.objective = Objective::Worst}, resources).lower_bound.value_or(0);
}

}  // namespace

Code hardest_secret(const Position& position, Code guess, std::uint64_t seed, Resources resources) {
  const std::vector<Dodge> dodges = dodges_of(position, guess, Random(seed), resources);
  if (dodges.empty()) throw Error("no code fits the rows");
  Code hardest = dodges.front().member;
  if (!is_quickly_solved(position.rules, dodges.front().size)) return hardest;
  // A smaller class can need more guesses than the largest, though never more than it has codes.
  if (!resources.seconds) resources.seconds = 2;
  std::int64_t most = 0;
  for (const Dodge& each : dodges) {
    if (std::cmp_less_equal(each.size, most)) break;
    const std::int64_t needed = guesses_needed(position, {guess, each.reply}, resources);
    if (needed > most) hardest = each.member;
    most = std::max(most, needed);
  }
  return hardest;
}

}  // namespace mastermind
