#include "api/verify.hpp"

#include <iostream>

#include <mastermind/notation.hpp>

namespace mastermind::api {
namespace {

/// Carries an error in the user's own input past the reader, which would blame it on the file.
struct NotTheFilesFault {
  Error error;
};

StrategyFile read_file_or_input(const std::string& path, const PositionSource& source) {
  if (path != "-") return load_strategy(path, source);
  try {
    return read_strategy(std::cin, source);
  } catch (const Error& error) {
    throw error.at("standard input: ");
  }
}

}  // namespace

StrategyFile load(const std::string& path, const PositionSource& source) try {
  Position given;
  StrategyFile file = read_file_or_input(path, [&](const std::optional<Rules>& stated) {
    try {
      given = source(stated);
    } catch (const Error& error) {
      throw NotTheFilesFault{error};
    }
    if (stated && rules_to_json(given.rules) != rules_to_json(*stated)) {
      throw Error("the strategy is for " + to_string(*stated) +
                  "; leave out the options that say otherwise");
    }
    return given;
  });
  if (!given.rows.empty() && given.rows != file.position.rows) {
    throw Error(quote(path) +
                " states the rows that it starts from, and they differ; leave yours out");
  }
  if (given.codebook.is_restricted() && given.codebook != file.position.codebook) {
    throw Error(quote(path) + " states the secrets that it is for, and they differ", {{"secrets"}});
  }
  if (is_won(file.position))
    throw Error("a row has already won; leave it out to replay a strategy");
  file.position.rules.names = given.rules.names;
  return file;
} catch (const NotTheFilesFault& fault) {
  throw fault.error;
}

std::optional<std::string> VerifyAnswer::fault() const {
  if (no_fit) return "no code fits the rows";
  if (!verdict.lost) return {};
  return "secret " + spell(position.rules, verdict.lost->secret) +
         " is lost: " + verdict.lost->reason;
}

VerifyAnswer replay(const StrategyFile& file, const Resources& resources, const Context& context) {
  VerifyAnswer answer{{file.position}, verify(file, resources), file.strategy.guess};
  answer.is_no = !answer.verdict.valid();
  if (answer.verdict.secrets == 0) answer.diagnose(context);
  return answer;
}

VerifyAnswer run(const VerifyRequest& request, const Context& context) {
  return replay(request.file, context.rest(), context);
}

Document to_json(const VerifyAnswer& answer) {
  const Rules& rules = answer.position.rules;
  const Verdict& verdict = answer.verdict;
  Json json{{"valid", verdict.valid()}};
  json.update(cost_json(rules, verdict.secrets,
                        verdict.valid() ? std::optional(verdict.cost) : std::nullopt,
                        answer.no_fit ? std::nullopt : std::optional(answer.first_guess)));
  json["error"] = or_null(answer.fault());
  json["lost_secret"] = verdict.lost ? code_json(rules, verdict.lost->secret) : Json();
  return {answer.json_with(json)};
}

}  // namespace mastermind::api
