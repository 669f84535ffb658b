#include <mastermind/notation.hpp>

#include "api/jobs.hpp"

namespace mastermind::api {
namespace {

/// Replays the strategy with these resources. Only a diagnosis uses those of the context.
VerifyAnswer replay(const StrategyFile& file, const Resources& resources, const Context& context) {
  VerifyAnswer answer{{file.position}, verify(file, resources), file.strategy.guess};
  if (const auto& lost = answer.verdict.lost) {
    answer.fault =
        "secret " + spell(file.position.rules, lost->secret) + " is lost: " + lost->reason;
  }
  if (answer.verdict.secrets == 0) {
    answer.diagnose(context);
    answer.fault = "no code fits the rows";
  }
  answer.is_no = answer.fault.has_value();
  return answer;
}

/// There is no answer without the replay, so the time limit does not cut it short.
VerifyAnswer replay_whole(const StrategyFile& file, const Context& context) {
  check_searchable(file.position.rules);
  return replay(file, {}, context);
}

}  // namespace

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
  json["error"] = or_null(answer.fault);
  json["lost_secret"] = verdict.lost ? code_json(rules, verdict.lost->secret) : Json();
  return {answer.json_with(json)};
}

AuditAnswer run(const AuditRequest& request, const Context& context) {
  const StrategyFile& file = request.file;
  AuditAnswer answer{replay_whole(file, context)};
  if (!answer.is_no)
    answer.audit = audit(file.position, file.strategy, context.rest(), request.on_progress);
  answer.seconds = context.elapsed();
  return answer;
}

Document to_json(const AuditAnswer& answer) {
  const std::optional<Audit>& audit = answer.audit;
  Json json = to_json(static_cast<const VerifyAnswer&>(answer)).fields;
  json.update({{"least_total", audit ? Json(audit->least_total) : Json()},
               {"lower_bound", audit ? Json(audit->lower_bound) : Json()},
               {"optimal", audit && audit->optimal},
               {"seconds", answer.seconds}});
  return {json, "losses", audit ? audit->losses.size() : 0, [&](std::size_t i) {
            const Rules& rules = answer.position.rules;
            const Loss& loss = audit->losses[i];
            std::vector<Row> rows = answer.position.rows;
            rows.insert(rows.end(), loss.rows.begin(), loss.rows.end());
            return Json{{"rows", rows_json(rules, rows)},
                        {"secrets", loss.secrets},
                        {"guess", code_json(rules, loss.guess)},
                        {"best_guess", code_json(rules, loss.best_guess)},
                        {"loss", loss.loss},
                        {"optimal", loss.optimal}};
          }};
}

ImproveAnswer run(ImproveRequest request, const Context& context) {
  StrategyFile& file = request.file;
  request.output.check(file.position);
  ImproveAnswer answer{replay_whole(file, context), request.options.max_guesses};
  if (!answer.is_no) {
    answer.before = answer.verdict.cost;
    // The second replay takes no longer than reading and the first did.
    const double kept =
        context.elapsed() + request.output.reserve(file.position, context.resources);
    file.strategy =
        improve(file.position, std::move(file.strategy), request.options, context.rest({}, kept));
    static_cast<VerifyAnswer&>(answer) = replay(file, {}, context);
    answer.is_no |= answer.verdict.cost.worst() > answer.max_guesses.value_or(INT32_MAX);
  }
  if (!answer.is_no)
    answer.save([&] { request.output.write(file.position, file.strategy, context.resources); });
  answer.seconds = context.elapsed();
  return answer;
}

Document to_json(const ImproveAnswer& answer) {
  Json json = to_json(static_cast<const VerifyAnswer&>(answer)).fields;
  json.update({{"max_guesses", or_null(answer.max_guesses)},
               {"total_before", answer.before ? Json(answer.before->total()) : Json()},
               {"worst_before", answer.before ? Json(answer.before->worst()) : Json()},
               {"seconds", answer.seconds}});
  return {json};
}

}  // namespace mastermind::api
