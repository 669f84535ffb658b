#include <mastermind/notation.hpp>

#include "analysis/runtime/deadline.hpp"
#include "analysis/runtime/files.hpp"
#include "api/answer.hpp"

namespace mastermind::api {
namespace {

Json diagnosis_json(const Rules& rules, const Diagnosis& diagnosis) {
  Json repairs = Json::array();
  for (const Repair& repair : diagnosis.repairs) {
    repairs.push_back({{"row", repair.row + 1},
                       {"reply", to_string(rules, repair.reply)},
                       {"remaining", or_null(repair.remaining)}});
  }
  Json other_rules = Json::array();
  for (const OtherRules& other : diagnosis.other_rules) {
    other_rules.push_back(flags_between(rules, other.rules));
  }
  return {{"remaining", 0},
          {"conflict", row_numbers_json(diagnosis.conflict)},
          {"conflict_smallest", diagnosis.is_smallest},
          {"reason", diagnosis.reason.empty() ? Json() : Json(diagnosis.reason)},
          {"repairs", repairs},
          {"other_rules", other_rules},
          {"repairs_complete", diagnosis.is_complete}};
}

}  // namespace

double Context::elapsed() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

Resources Context::rest(std::optional<double> default_seconds, double kept) const {
  Resources left = resources;
  if (!left.seconds) left.seconds = default_seconds;
  if (left.seconds) left.seconds = std::max(0.0, *left.seconds - elapsed() - kept);
  return left;
}

bool Context::is_over(std::optional<double> default_seconds) const {
  return Deadline(rest(default_seconds)).passed();
}

void Answer::diagnose(const Context& context, double default_seconds) {
  is_no = true;
  const Position open{position.rules, position.rows};
  if (position.codebook.is_restricted() && count_fitting(open) > 0) {
    no_fit = {.reason = "the codes that fit the rows are not on the list of secrets"};
  } else {
    no_fit = mastermind::diagnose(open, context.rest(context.elapsed() + default_seconds));
  }
}

void Answer::save(const std::function<void()>& write) {
  try {
    write();
  } catch (const Error& error) {
    if (!failure) failure = error;
  }
}

void Answer::save(const std::string& path, const std::function<void(std::ostream&)>& write) {
  save([&] { write_file(path, write); });
}

Json Answer::json_with(const Json& fields) const {
  Json json = position_json(position);
  json.update(fields);
  if (no_fit) json.update(diagnosis_json(position.rules, *no_fit));
  return json;
}

std::string flags_between(const Rules& from, const Rules& to) {
  std::string flags;
  if (from.repeats != to.repeats) flags += " --repeats " + to_string(to.repeats);
  if (from.feedback != to.feedback) flags += " --feedback " + to_string(to.feedback);
  return flags.substr(1);
}

}  // namespace mastermind::api
