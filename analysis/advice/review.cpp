#include <algorithm>
#include <array>
#include <set>

#include <mastermind/advice.hpp>

#include "analysis/advice/adviser.hpp"
#include "analysis/heuristics/planner.hpp"
#include "analysis/partition/splitter.hpp"

namespace mastermind {
namespace {

/// Past this many secrets, visiting each of them would take a large part of a turn's time.
constexpr std::size_t many_secrets = 1 << 20;

/// Those of the position's secrets that also fit the row.
std::vector<Code> secrets_after(Position position, std::span<const Code> secrets, Row row) {
  if (secrets.size() > many_secrets) {
    position.rows.push_back(row);
    return list_secrets(position);
  }
  std::vector<Code> left;
  std::ranges::copy_if(secrets, std::back_inserter(left), [&](Code secret) {
    return score(position.rules, row.guess, secret) == row.reply;
  });
  return left;
}

/// How many more guesses a secret takes after `played` than after `best`, by a heuristic's model.
double estimate_loss(const Rules& rules, std::span<const Code> secrets, Code played, Code best,
                     Kernel kernel) {
  std::vector<Code> sample;
  if (secrets.size() > many_secrets) {
    // A prime above the number of colors, so that the sample favors no color in any hole.
    for (std::size_t i = 0; i < secrets.size(); i += 17) sample.push_back(secrets[i]);
    secrets = sample;
  }
  return (heuristics::estimate_total(rules, secrets, played, kernel) -
          heuristics::estimate_total(rules, secrets, best, kernel)) /
         static_cast<double>(secrets.size());
}

/// Fills in what the row's guess cost beside the best. `secrets` are those before the row.
void judge_turn(Turn& turn, const advice::Line& best, advice::Adviser& adviser, const Rules& rules,
                std::span<const Code> secrets, Kernel kernel) {
  const Code guess = turn.row.guess;
  // Without a total to compare it with, a search from the played guess would be wasted.
  const advice::Line played =
      best.guess == guess || !best.total ? best : adviser.best_line(1, guess);
  double loss = 0;
  if (best.total && played.total) {
    loss = static_cast<double>(*played.total - *best.total) / static_cast<double>(secrets.size());
  } else if (best.guess != guess) {
    loss = estimate_loss(rules, secrets, guess, best.guess, kernel);
  }
  turn.best_guess = loss > 0 ? best.guess : guess;
  turn.loss = std::max(0.0, loss);
  turn.optimal = best.proven && played.proven;
}

}  // namespace

Grade grade_of(const Rules& rules, const Turn& turn) {
  if (turn.loss == 0) return turn.optimal ? Grade::Best : Grade::NoneBetterFound;
  if (turn.before == turn.after && !is_win(rules, turn.row.reply)) return Grade::ToldNothing;
  return turn.loss < 0.05  ? Grade::Good
         : turn.loss < 0.2 ? Grade::Inaccurate
         : turn.loss < 0.5 ? Grade::Mistake
                           : Grade::Blunder;
}

std::string to_string(Grade grade) {
  constexpr std::array names{"best",       "none better found", "told nothing new", "good",
                             "inaccurate", "mistake",           "blunder"};
  return names.at(static_cast<std::size_t>(grade));
}

std::vector<Turn> review(const Position& game, const Resources& resources) {
  std::optional<Cache> cache;
  const Deadline deadline(advice::with_cache(resources, cache));
  Position position{.rules = game.rules, .codebook = game.codebook};
  std::vector<Code> secrets = list_secrets(position);
  std::optional<advice::Line> best;  // For the present secrets.
  Splitter splitter(game.rules, kernel::kernels_for(resources.kernel));
  std::set<Row> seen;
  std::vector<Turn> turns;
  for (const Row& row : game.rows) {
    if (secrets.empty()) break;
    Turn& turn = turns.emplace_back(Turn{row, std::ssize(secrets), std::ssize(secrets)});
    // Early turns use all the time that they get, and late ones hardly any.
    const auto sharers =
        static_cast<double>(std::min<std::size_t>(game.rows.size() - turns.size() + 1, 3));
    advice::Adviser adviser(position, secrets, deadline.share(1 / sharers));
    if (!best) best = adviser.best_line(0.6);
    turn.source = best->source;
    const bool is_repeat = !seen.insert(row).second;
    if (is_repeat ||
        (!is_win(game.rules, row.reply) && score(game.rules, row.guess, secrets[0]) == row.reply &&
         splitter.classes(row.guess, secrets).size() == 1)) {
      // A guess that tells nothing costs every secret one more.
      turn.best_guess = best->guess;
      turn.loss = 1;
      turn.optimal = best->proven;
      continue;
    }
    std::vector<Code> left = secrets_after(position, secrets, row);
    turn.after = std::ssize(left);
    judge_turn(turn, *best, adviser, game.rules, secrets, resources.kernel);
    if (is_win(game.rules, row.reply)) break;
    best.reset();
    position.rows.push_back(row);
    secrets = std::move(left);
  }
  return turns;
}

}  // namespace mastermind
