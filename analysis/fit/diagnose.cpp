#include <map>

#include <mastermind/conflict.hpp>

#include "analysis/fit/solver.hpp"

namespace mastermind {
namespace {

/// Visits the secrets that fit, and returns whether that was all of them. Where there are many, it
/// gives up unless the board is small enough to list, which is far faster than solving.
bool visit_secrets(const Position& position, const Deadline& deadline,
                   const std::function<void(Code)>& visit) {
  const bool listable = is_listable(position.rules);
  const std::size_t most_solved = listable ? 2'000 : 200'000;
  std::vector<Code> secrets;
  bool is_all = fit::for_each_secret(position.rules, position.rows, deadline, [&](Code secret) {
    secrets.push_back(secret);
    return secrets.size() < most_solved;
  });
  if (listable && secrets.size() == most_solved) {
    secrets = list_secrets(position);
    is_all = true;
  }
  for (std::size_t i = 0; i < secrets.size(); ++i) {
    if (i % 4096 == 4095 && deadline.passed()) return false;
    visit(secrets[i]);
  }
  return is_all;
}

/// Adds each reply that the row could have had, and returns whether none can be missing.
bool add_repairs(Position position, int row, const Deadline& counting, const Deadline& deadline,
                 std::vector<Repair>& repairs) {
  const Rules& rules = position.rules;
  const Code guess = position.rows[row].guess;
  position.rows.erase(position.rows.begin() + row);
  std::map<Reply, std::int64_t> counts;
  const bool counted = visit_secrets(position, counting,
                                     [&](Code secret) { ++counts[score(rules, guess, secret)]; });

  // Failing a count, ask about each reply in turn. Positional replies are too many for that.
  bool is_complete = counted || rules.feedback != Feedback::Positional;
  for (const Reply reply : fit::counted_replies(rules)) {
    if (counted || !is_complete || counts.contains(reply)) continue;
    position.rows.push_back({guess, reply});
    const fit::Finding finding = fit::find_secret(rules, position.rows, deadline);
    position.rows.pop_back();
    if (finding.secret) counts[reply] = 1;
    is_complete = !finding.is_unknown();
  }
  for (const auto& [reply, count] : counts) {
    repairs.push_back({row, reply, counted ? std::optional(count) : std::nullopt});
  }
  return is_complete;
}

/// Adds the rules if some code fits under them, and returns whether that was settled.
bool try_rules(Position position, Repeats repeats, Feedback feedback, const Deadline& deadline,
               std::vector<OtherRules>& found) {
  position.rules.repeats = repeats;
  position.rules.feedback = feedback;
  if (feedback != Feedback::Positional) {
    for (Row& row : position.rows) row.reply = {row.reply.black, row.reply.white};
  }
  std::int64_t count = 0;
  const bool counted = visit_secrets(position, deadline, [&](Code) { ++count; });
  if (count > 0) found.push_back({position.rules, counted ? std::optional(count) : std::nullopt});
  return counted || count > 0;
}

/// Only two changes let more codes fit rows as they were typed: repeats in the secret, and reading
/// marks without regard to their holes.
bool add_other_rules(const Position& position, const Deadline& deadline,
                     std::vector<OtherRules>& found) {
  const Rules& rules = position.rules;
  const bool distinct = rules.repeats != Repeats::All;
  const bool positional = rules.feedback == Feedback::Positional;
  bool settled = true;
  if (distinct) settled &= try_rules(position, Repeats::All, rules.feedback, deadline, found);
  if (positional) settled &= try_rules(position, rules.repeats, Feedback::Counts, deadline, found);
  if (distinct && positional && found.empty()) {
    settled &= try_rules(position, Repeats::All, Feedback::Counts, deadline, found);
  }
  return settled;
}

}  // namespace

Diagnosis diagnose(const Position& position, const Resources& resources) {
  const Deadline deadline(resources);
  Diagnosis diagnosis = fit::smallest_conflict(position, Deadline(deadline.share(0.5)));
  if (diagnosis.conflict.size() == 1) {
    diagnosis.reason = fit::reason_against(position.rules, position.rows[diagnosis.conflict[0]]);
  }
  diagnosis.is_complete =
      add_other_rules(position, Deadline(deadline.share(0.3)), diagnosis.other_rules);
  // Changing a row outside the conflict would leave the conflict standing.
  for (const int row : diagnosis.conflict) {
    diagnosis.is_complete &=
        !deadline.passed() &&
        add_repairs(position, row, Deadline(deadline.share(0.8)), deadline, diagnosis.repairs);
  }
  return diagnosis;
}

}  // namespace mastermind
