#include "tests/support/naive_solver.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "tests/support/naive.hpp"

namespace mastermind::testing {

NaiveSolver::NaiveSolver(const Rules& rules, bool consistent)
    : rules_(rules),
      consistent_(consistent),
      guesses_(naive_guesses(rules)),
      replies_(guesses_.size()) {
  for (const Code guess : guesses_) indexes_.emplace(guess.bits, indexes_.size());
}

const std::vector<std::uint8_t>& NaiveSolver::replies_to(std::size_t guess) const {
  std::vector<std::uint8_t>& row = replies_[guess];
  std::map<Reply, std::uint8_t> numbers;
  while (row.size() < guesses_.size()) {
    const Code code = guesses_[row.size()];
    const Reply reply =
        is_secret(rules_, code) ? naive_score(rules_, guesses_[guess], code) : Reply{};
    row.push_back(numbers.emplace(reply, numbers.size()).first->second);
  }
  return row;
}

std::vector<std::vector<Code>> NaiveSolver::classes(Code guess,
                                                    const std::vector<Code>& secrets) const {
  const std::vector<std::uint8_t>& replies = replies_to(indexes_.at(guess.bits));
  std::array<std::uint8_t, 256> places{};
  std::vector<std::vector<Code>> result;
  for (const Code secret : secrets) {
    if (secret == guess) continue;
    std::uint8_t& place = places[replies[indexes_.at(secret.bits)]];
    if (place == 0) {
      result.emplace_back();
      place = result.size();
    }
    result[place - 1].push_back(secret);
  }
  return result;
}

std::int64_t NaiveSolver::total_after(Code guess, const std::vector<Code>& secrets, int left,
                                      std::int64_t enough) {
  const auto parts = classes(guess, secrets);
  const int rest = left == no_cap ? no_cap : left - 1;
  std::int64_t sum = std::ssize(secrets);
  std::vector<std::int64_t> least;
  least.reserve(parts.size());
  for (const auto& part : parts) sum += least.emplace_back(total(part, rest, 0));
  for (std::size_t i = 0; i < parts.size() && sum < enough; ++i) {
    sum += total(parts[i], rest, enough == impossible ? impossible : least[i] + enough - sum) -
           least[i];
  }
  return std::min(sum, impossible);
}

std::int64_t NaiveSolver::total(const std::vector<Code>& secrets, int left, std::int64_t enough) {
  if (left == 0) return impossible;
  if (secrets.size() == 1) return 1;
  auto& [known, exact] = known_[{left, secrets}];
  if (exact || (known > 0 && known >= enough)) return known;
  std::vector<std::size_t> members;
  members.reserve(secrets.size());
  for (const Code secret : secrets) members.push_back(indexes_.at(secret.bits));
  std::vector<std::pair<std::int64_t, std::size_t>> least_costs;
  for (std::size_t i = 0; i < guesses_for(secrets).size(); ++i) {
    const std::size_t guess = consistent_ ? members[i] : i;
    const std::vector<std::uint8_t>& replies = replies_to(guess);
    std::array<bool, 256> seen{};
    std::int64_t count = 0;
    std::int64_t wins = 0;
    for (const std::size_t member : members) {
      count += std::exchange(seen[replies[member]], true) ? 0 : 1;
      wins += member == guess ? 1 : 0;
    }
    if (count > 1) least_costs.emplace_back(3 * std::ssize(secrets) - count - wins, guess);
  }
  std::int64_t best = impossible;
  std::ranges::sort(least_costs);
  for (const auto& [least, guess] : least_costs) {
    const std::int64_t bar = std::min(best, enough);
    best = std::min(best, least < bar ? total_after(guesses_[guess], secrets, left, bar) : least);
  }
  exact = best < enough;
  return known = std::max(known, best);
}

Trial random_trial(std::mt19937_64& random, int most_guesses, std::size_t least_secrets,
                   std::size_t most_secrets) {
  Trial trial;
  std::vector<Code> secrets;
  Rules rules;
  for (int tries = 0; secrets.size() < least_secrets || secrets.size() > most_secrets; ++tries) {
    if (tries % 20 == 0) rules = random_rules(random, most_guesses);
    trial.position = random_position(random, rules, 3);
    secrets = naive_secrets(trial.position);
    // With so few replies, larger sets take the naive solver minutes.
    const int pegs = rules.feedback == Feedback::Exact ? 2 : rules.pegs;
    const bool is_narrow =
        pegs < 4 || (rules.repeats != Repeats::All && rules.feedback == Feedback::Counts);
    if (is_narrow && secrets.size() > (pegs < 3 ? 30 : 64)) secrets = {};
  }
  SolveOptions& options = trial.options;
  options = {.objective = random() % 3 == 0 ? Objective::Worst : Objective::Average,
             .consistent = random() % 4 == 0};
  NaiveSolver naive(rules, options.consistent);
  const std::vector<Code>& guesses = naive.guesses_for(secrets);
  if (random() % 4 == 0) options.first = guesses[random() % guesses.size()];
  if (random() % 3 == 0) options.max_guesses = 1 + random() % 5;
  const auto total_within = [&](int left) {
    return options.first ? naive.total_after(*options.first, secrets, left)
                         : naive.total(secrets, left);
  };
  trial.answer = total_within(options.max_guesses.value_or(NaiveSolver::no_cap));
  if (trial.answer < NaiveSolver::impossible && options.objective == Objective::Worst) {
    trial.answer = 1;
    while (total_within(static_cast<int>(trial.answer)) >= NaiveSolver::impossible) ++trial.answer;
  }
  return trial;
}

}  // namespace mastermind::testing
