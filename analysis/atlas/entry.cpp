#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "analysis/atlas/formats.hpp"

namespace mastermind::atlas {
namespace {

/// Returns whether the upper bound was replaced. Of equal bounds, those of a whole proof are kept,
/// since one command then shows both.
bool tighten(Range& range, const Range& other) {
  const bool proof = other.proven() && !range.proven();
  const auto improves = [&](const auto& mine, const auto& theirs, int sign) {
    return theirs && (!mine || sign * (theirs->value - mine->value) >= (proof ? 0 : 1));
  };
  const Range before = range;
  if (improves(range.lower, other.lower, 1)) range.lower = other.lower;
  for (const Range* const source : {&before, &other}) {
    if (source->certified() && source->lower->value == range.lower->value)
      range.lower->certified = true;
  }
  if (!improves(range.upper, other.upper, -1)) return false;
  range.upper = other.upper;
  return true;
}

auto order_of(const Subject& subject) {
  const Rules& rules = subject.rules;
  return std::tuple(rules.feedback, rules.blanks, rules.repeats, subject.consistent, rules.pegs,
                    rules.colors);
}

}  // namespace

std::string flags_of(const Subject& subject) {
  const std::string name = name_of(subject);
  return name.substr(std::min(name.size(), name.find(' ')));
}

std::string name_of(const Subject& subject) {
  return to_string(subject.rules) + (subject.consistent ? " --consistent" : "");
}

void Entry::absorb(const Entry& other) {
  if (tighten(total, other.total)) first_guess = other.first_guess;
  tighten(worst, other.worst);
  seconds += other.seconds;
  effort = std::max(effort, other.effort);
  notes.insert(other.notes.begin(), other.notes.end());
  for (const Range* const range : {&total, &worst}) {
    if (!range->is_contradiction()) continue;
    throw Error(fmt::format(
        "the {} of {} would be at least {} and at most {}; correct or delete its line in atlas.csv",
        range == &total ? "total" : "worst case", name_of(subject), range->lower->value,
        range->upper->value));
  }
}

std::string Entry::command() const {
  std::vector<std::string> seen{""};
  std::string line;
  for (const auto* const bound : {&total.upper, &total.lower, &worst.upper, &worst.lower}) {
    if (!*bound || std::ranges::count(seen, (*bound)->command) > 0) continue;
    line += (line.empty() ? "" : "; ") + seen.emplace_back((*bound)->command);
  }
  return line;
}

Entry& entry_for(Atlas& atlas, const Subject& subject) {
  const auto is_before = [&](const Entry& e) { return order_of(e.subject) < order_of(subject); };
  const auto place = std::ranges::partition_point(atlas, is_before);
  if (place != atlas.end() && place->subject == subject) return *place;
  return *atlas.insert(place, {subject});
}

}  // namespace mastermind::atlas
