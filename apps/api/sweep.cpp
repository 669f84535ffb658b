#include "api/jobs.hpp"

namespace mastermind::api {
namespace {

Json entry_json(const atlas::Entry& entry, const atlas::Entry& found) {
  const bool own = is_own(entry.total, found.total) && is_own(entry.worst, found.worst);
  const auto value = [](const std::optional<atlas::Bound>& bound) {
    return bound ? Json(bound->value) : Json();
  };
  return {{"rules", rules_json(entry.subject.rules)},
          {"consistent", entry.subject.consistent},
          {"total_lower", value(entry.total.lower)},
          {"total_upper", value(entry.total.upper)},
          {"worst_lower", value(entry.worst.lower)},
          {"worst_upper", value(entry.worst.upper)},
          {"total_certified", entry.total.certified()},
          {"worst_certified", entry.worst.certified()},
          {"basis", own ? "search" : "imported"},
          {"first_guess", entry.first_guess.empty() ? Json() : Json(entry.first_guess)},
          {"seconds", entry.seconds},
          {"command", entry.command()}};
}

}  // namespace

bool is_own(const atlas::Range& known, const atlas::Range& found) {
  return range_text(known) == range_text(found) && known.certified() == found.certified();
}

SweepAnswer run(const SweepRequest& request, const Context& context) {
  Rules rules = request.rules;
  if (!rules.symbols.empty() || !rules.names.empty()) {
    throw Error("an atlas is written in the default symbols",
                {{rules.names.empty() ? "symbols" : "names"}});
  }
  std::vector<atlas::Subject> subjects;
  for (rules.pegs = request.pegs.first; rules.pegs <= request.pegs.second; ++rules.pegs) {
    for (rules.colors = request.colors.first; rules.colors <= request.colors.second;
         ++rules.colors) {
      if (rules.repeats != Repeats::All && rules.pegs > rules.colors) continue;
      check_searchable(rules);
      subjects.push_back({rules, request.consistent});
    }
  }
  const atlas::Sweep result = sweep(subjects, request.options, context.resources);
  return {{.failure = result.failure, .seconds = context.elapsed()}, request, result};
}

Document to_json(const SweepAnswer& answer) {
  Json boards = Json::array();
  for (const auto& [known, found] : answer.result.boards)
    boards.push_back(entry_json(known, found));
  return {{{"output", answer.request.options.folder}, {"boards", boards}}};
}

}  // namespace mastermind::api
