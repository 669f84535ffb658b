#include <ostream>

#include "analysis/runtime/files.hpp"
#include "api/jobs.hpp"

namespace mastermind::api {
namespace {

Json options_json(const Rules& rules, const SolveOptions& options) {
  return {{"objective", options.within                          ? "within"
                        : options.objective == Objective::Worst ? "worst"
                                                                : "average"},
          {"max_guesses", or_null(options.max_guesses)},
          {"consistent", options.consistent},
          {"first", code_json(rules, options.first)}};
}

}  // namespace

SolveAnswer run(const SolveRequest& request, const Context& context) {
  SolveAnswer answer{{{request.position}, request}};
  const auto& output = request.output;
  if (output) output->check(request.position);
  if (request.certificate) check_output(*request.certificate);
  answer.request.options.certificate = request.certificate.has_value();
  if (output) answer.reserved = output->reserve(request.position, context.resources);
  const Resources resources = context.rest({}, answer.reserved);
  const Solution& solution = answer.result =
      request.solve(request.position, answer.request.options, resources);
  answer.is_no = solution.status == SolveStatus::Infeasible;
  answer.failure = solution.failure;
  if (request.certificate) {
    answer.save(*request.certificate, [&](std::ostream& out) { out << solution.certificate; });
  }
  if (output && solution.strategy)
    answer.save([&] { output->write(request.position, *solution.strategy, resources); });
  if (solution.secrets == 0) answer.diagnose(context);
  answer.seconds = context.elapsed();
  return answer;
}

Document to_json(const SolveAnswer& answer) {
  constexpr std::array statuses{"optimal", "bounded", "infeasible", "unknown"};
  const Rules& rules = answer.position.rules;
  const SolveOptions& options = answer.request.options;
  const Solution& solution = answer.result;
  const bool solved = solution.status == SolveStatus::Optimal && !solution.strategy;
  Json json = options_json(rules, options);
  json["status"] = statuses.at(static_cast<std::size_t>(solution.status));
  json["solved"] = solved;
  json.update(
      cost_json(rules, solution.secrets,
                solution.strategy || solved ? std::optional(solution.cost) : std::nullopt,
                solution.strategy ? std::optional(solution.strategy->guess) : std::nullopt));
  json["lower_bound"] = or_null(solution.lower_bound);
  if (options.within) {
    json.update({{"within", *options.within},
                 {"found", or_null(solution.found)},
                 {"upper_bound", or_null(solution.upper_bound)}});
  }
  json["width"] = or_null(options.width);
  json["at_least"] = or_null(options.at_least);
  json["basis"] = solution.basis == Basis::Imported ? "imported" : "search";
  json["seconds"] = answer.seconds;
  return {answer.json_with(json)};
}

CertifyAnswer run(const CertifyRequest& request, const Context& context) {
  CertifyAnswer answer{
      {request.position}, request, certify(request.position, request.options, context.rest())};
  answer.is_no = answer.result.infeasible;
  if (count_fitting(request.position) == 0) answer.diagnose(context);
  answer.seconds = context.elapsed();
  return answer;
}

Document to_json(const CertifyAnswer& answer) {
  const Certification& result = answer.result;
  Json json = options_json(answer.position.rules, answer.request.options.problem);
  json.update({{"certified", result.certified},
               {"infeasible", result.infeasible},
               {"lower_bound", or_null(result.lower_bound)},
               {"pieces", result.pieces},
               {"resumed", result.resumed},
               {"output", answer.request.options.folder},
               {"seconds", answer.seconds}});
  return {answer.json_with(json)};
}

LedgerAnswer run(const LedgerRequest& request, const Context& /*context*/) {
  LedgerAnswer answer{{}, request};
  if (request.imports) {
    answer.result = import_ledger(read_file(request.ledger, most_ledger_bytes), request.ledger,
                                  request.checkpoint);
    return answer;
  }
  check_output(request.ledger);
  std::string text;
  answer.result = export_ledger(request.checkpoint, text);
  answer.save(request.ledger, [&](std::ostream& out) { out << text; });
  return answer;
}

Document to_json(const LedgerAnswer& answer) {
  return {{{"rules", rules_json(answer.result.rules)},
           {"problem", answer.result.problem},
           {"positions", answer.result.positions}}};
}

}  // namespace mastermind::api
