#include <algorithm>
#include <map>

#include <mastermind/advice.hpp>

#include "analysis/advice/adviser.hpp"
#include "analysis/heuristics/suggest.hpp"

namespace mastermind {
namespace {

/// Fills in what was best and what the row's guess cost. `secrets` are those before the row.
void judge_turn(Turn& turn, const Position& position, std::span<const Code> secrets,
                const Resources& resources) {
  const Deadline deadline(resources);
  const Code guess = turn.row.guess;
  const advice::Line best =
      advice::best_line(position, secrets, advice::share_of(resources, deadline, 0.6));
  // Without a total to compare it with, a search from the played guess would be wasted.
  const advice::Line played =
      best.guess == guess || !best.total
          ? best
          : advice::line_after(position, guess, advice::share_of(resources, deadline, 1));
  double extra = 0;
  if (best.total && played.total) {
    extra = static_cast<double>(*played.total - *best.total);
  } else if (best.guess != guess) {
    extra = heuristics::estimate_total(position.rules, secrets, guess, resources.kernel) -
            heuristics::estimate_total(position.rules, secrets, best.guess, resources.kernel);
  }
  turn.best_guess = extra > 0 ? best.guess : guess;
  turn.loss = std::max(0.0, extra) / static_cast<double>(secrets.size());
  turn.optimal = best.proven && played.proven;
}

}  // namespace

std::vector<Turn> review(const Position& game, const Resources& resources) {
  const Deadline deadline(resources);
  Position position{.rules = game.rules};
  std::vector<Code> secrets = list_secrets(position);
  std::map<Row, Turn> idle_turns;  // Those that left the present secrets as they were.
  std::vector<Turn> turns;
  for (const Row& row : game.rows) {
    if (const auto idle = idle_turns.find(row); idle != idle_turns.end()) {
      turns.push_back(idle->second);
      continue;
    }
    std::vector<Code> left;
    std::ranges::copy_if(secrets, std::back_inserter(left), [&](Code secret) {
      return score(game.rules, row.guess, secret) == row.reply;
    });
    Turn& turn = turns.emplace_back(Turn{row, std::ssize(secrets), std::ssize(left)});
    // Early turns use all the time that they get, and late ones hardly any.
    const auto sharers = std::min<std::size_t>(game.rows.size() - turns.size() + 1, 3);
    judge_turn(turn, position, secrets,
               advice::share_of(resources, deadline, 1.0 / static_cast<double>(sharers)));
    if (left.empty() || is_win(game.rules, row.reply)) break;
    if (turn.after == turn.before) {
      idle_turns.emplace(row, turn);
    } else {
      idle_turns.clear();
      position.rows.push_back(row);
      secrets = std::move(left);
    }
  }
  return turns;
}

}  // namespace mastermind
