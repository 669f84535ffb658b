#include "api/audit.hpp"

namespace mastermind::api {
namespace {

/// There is no answer without the replay, so the time limit does not cut it short.
VerifyAnswer replay_whole(const StrategyFile& file, const Context& context) {
  check_searchable(file.position.rules);
  return replay(file, {}, context);
}

}  // namespace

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
    Resources resources = context.rest();
    if (resources.seconds) resources.seconds = std::max(0.0, *resources.seconds - kept);
    file.strategy = improve(file.position, std::move(file.strategy), request.options, resources);
    answer.verdict = verify(file);
    answer.first_guess = file.strategy.guess;
    answer.is_no = !answer.verdict.valid() ||
                   answer.verdict.cost.worst() > answer.max_guesses.value_or(INT32_MAX);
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
