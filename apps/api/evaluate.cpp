#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include <mastermind/notation.hpp>

#include "api/jobs.hpp"

namespace mastermind::api {
namespace {

void check(const EvaluateRequest& request) {
  check_searchable(request.position.rules);
  const auto looks_ahead = [](const Heuristic& heuristic) {
    const Builtin* const builtin = std::get_if<Builtin>(&heuristic);
    return builtin != nullptr && *builtin == Builtin::Lookahead;
  };
  if (request.options.effort && std::ranges::none_of(request.heuristics, looks_ahead)) {
    throw Error("only lookahead takes an effort", {{"effort"}, {"strategy", "lookahead"}});
  }
  if (request.output && request.heuristics.size() > 1) {
    throw Error("an output holds one strategy; name just one", {{"output"}});
  }
  if (request.output) request.output->check(request.position);
  if (request.plot) check_output(*request.plot);
}

}  // namespace

EvaluateAnswer run(const EvaluateRequest& request, const Context& context) {
  check(request);
  const Position& position = request.position;
  EvaluateAnswer answer{{{position}, request}, static_cast<std::int64_t>(count_fitting(position))};
  if (answer.secrets == 0) {
    answer.diagnose(context);
    return answer;
  }
  for (const Heuristic& heuristic : request.heuristics) {
    const Builtin* const builtin = std::get_if<Builtin>(&heuristic);
    const std::string name = builtin != nullptr ? to_string(*builtin) : "custom";
    EvaluateOptions options = request.options;
    options.keep_strategy = request.output.has_value();
    options.on_progress = [&](double share) {
      if (request.on_progress) request.on_progress(name, share);
    };
    const double start = context.elapsed();
    try {
      Evaluation evaluation = evaluate(position, heuristic, options, context.rest());
      answer.worst = std::max(answer.worst, evaluation.cost.worst());
      answer.result.push_back({name, std::move(evaluation), context.elapsed() - start});
    } catch (const Stopped&) {
      if (answer.result.empty()) throw;
      break;
    }
  }
  if (const auto& strategy = answer.result.front().evaluation.strategy) {
    answer.save([&] { request.output->write(position, *strategy, context.resources); });
  }
  if (request.plot && answer.worst > 0) {
    answer.save(*request.plot, [&](std::ostream& out) { write_plot(out, answer); });
  }
  answer.seconds = context.elapsed();
  return answer;
}

Document to_json(const EvaluateAnswer& answer) {
  const Rules& rules = answer.position.rules;
  Json results = Json::array();
  for (const auto& [name, evaluation, seconds] : answer.result) {
    Json result{{"strategy", name}};
    result.update(cost_json(rules, answer.secrets, evaluation.cost, evaluation.first_guess));
    result["seconds"] = seconds;
    results.push_back(result);
  }
  return {answer.json_with({{"consistent", answer.request.options.consistent},
                            {"first", code_json(rules, answer.request.options.first)},
                            {"effort", or_null(answer.request.options.effort)},
                            {"solved", answer.secrets > 0 && is_won(answer.position)},
                            {"results", results}})};
}

void write_csv(std::ostream& out, const EvaluateAnswer& answer) {
  out << "strategy,secrets,total,average,worst,first_guess,seconds";
  for (int guess = 1; guess <= answer.worst; ++guess) out << ",found_on_" << guess;
  out << '\n';
  for (const auto& [name, evaluation, seconds] : answer.result) {
    const Cost& cost = evaluation.cost;
    if (!evaluation.first_guess) continue;
    out << fmt::format("{},{},{},{},{},{},{:.6f}", name, cost.secrets(), cost.total(),
                       cost.average(), cost.worst(),
                       to_string(answer.position.rules, *evaluation.first_guess), seconds);
    for (int i = 0; i < answer.worst; ++i)
      out << ',' << (i < cost.worst() ? cost.distribution[i] : 0);
    out << '\n';
  }
}

}  // namespace mastermind::api
