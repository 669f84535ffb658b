#include "game/adversary.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <mastermind/error.hpp>
#include <mastermind/solve.hpp>

#include "analysis/runtime/deadline.hpp"
#include "analysis/runtime/random.hpp"

namespace mastermind::game {
namespace {

struct ReplyClass {
  Reply reply;
  std::uint64_t size = 0;
  Code member;
};

/// The replies that the guess can get, those that leave most codes first, and a win last.
std::vector<ReplyClass> classes_of(const Position& position, Code guess, Random& random,
                                   const Deadline& deadline) {
  std::map<Reply, ReplyClass> by_reply;
  std::uint64_t visited = 0;
  for (const Code secret : list_secrets(position)) {
    if (++visited % 65536 == 0 && deadline.passed()) throw Error("the analysis was cut short");
    const Reply reply = score(position.rules, guess, secret);
    ReplyClass& found = by_reply.try_emplace(reply, ReplyClass{reply}).first->second;
    // Each member of the class is as likely as the others to be the one kept.
    if (random.below(++found.size) == 0) found.member = secret;
  }
  std::vector<ReplyClass> classes;
  classes.reserve(by_reply.size());
  for (const auto& entry : by_reply) classes.push_back(entry.second);
  std::ranges::stable_sort(classes, std::greater(), &ReplyClass::size);
  return classes;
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
  Random random(seed);
  const std::vector<ReplyClass> classes =
      classes_of(position, guess, random, Deadline({.interrupt = resources.interrupt}));
  Code hardest = classes.front().member;
  if (!is_quickly_solved(position.rules, classes.front().size)) return hardest;
  // A smaller class can need more guesses than the largest, though never more than it has codes.
  if (!resources.seconds) resources.seconds = 2;
  std::int64_t most = 0;
  for (const ReplyClass& each : classes) {
    if (std::cmp_less_equal(each.size, most)) break;
    const std::int64_t needed = guesses_needed(position, {guess, each.reply}, resources);
    if (needed > most) hardest = each.member;
    most = std::max(most, needed);
  }
  return hardest;
}

}  // namespace mastermind::game
