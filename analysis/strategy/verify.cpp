#include <fmt/format.h>

#include <algorithm>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/strategy_file.hpp>
#include <mastermind/verify.hpp>

#include "analysis/runtime/deadline.hpp"
#include "analysis/strategy/referee.hpp"

namespace mastermind {
namespace {

/// Plays one game into `rows`, and returns why it is lost, or nothing if it is won.
std::optional<std::string> play_out(const Rules& rules, const Strategy& strategy, Code secret,
                                    std::vector<Row>& rows) {
  rows.clear();
  for (const Strategy* node = &strategy;;) {
    if (!referee::allows_guess(rules, node->guess)) return "a guess that the rules forbid";
    const Reply reply = referee::reply_to(rules, node->guess, secret);
    rows.push_back({node->guess, reply});
    if (reply.black == rules.pegs) return {};
    const auto branch = std::ranges::find(node->branches, reply, &Branch::reply);
    if (branch == node->branches.end()) return "no guess";
    node = &branch->next;
  }
}

std::string describe_loss(const Rules& rules, const std::vector<Row>& rows, std::string_view what) {
  std::string where = rows.empty() ? "at the start" : "after";
  for (const Row& row : rows) {
    const bool is_first = &row == rows.data();
    where += (is_first || rules.names.empty() ? " " : ", ") + spell(rules, row);
  }
  return fmt::format("{} the strategy has {}", where, what);
}

}  // namespace

Verdict verify(const Position& position, const Strategy& strategy, const Resources& resources) {
  check_listable(position.rules);
  const Deadline deadline(resources);
  Verdict verdict;
  std::vector<Row> rows;
  referee::for_each_secret(position, [&](Code secret) {
    if (verdict.secrets++ % 4096 == 0 && deadline.passed()) {
      throw Error("the replay was stopped before it reached a verdict");
    }
    if (verdict.lost) return;
    if (const auto failure = play_out(position.rules, strategy, secret, rows)) {
      verdict.lost = LostSecret{secret, describe_loss(position.rules, rows, *failure)};
      verdict.cost = {};
    } else {
      verdict.cost.add(static_cast<int>(rows.size()));
    }
  });
  return verdict;
}

Verdict verify(const StrategyFile& file, const Resources& resources) {
  const Verdict verdict = verify(file.position, file.strategy, resources);
  return file.misplayed ? Verdict{.secrets = verdict.secrets, .lost = file.misplayed} : verdict;
}

}  // namespace mastermind
