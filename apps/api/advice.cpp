#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include <mastermind/notation.hpp>

#include "api/jobs.hpp"

namespace mastermind::api {
namespace {

const char* name_of(Source source) {
  return std::array{"book", "search", "heuristic"}.at(static_cast<std::size_t>(source));
}

}  // namespace

HintAnswer run(const HintRequest& request, const Context& context) {
  HintAnswer answer{{request.position}, request, hint(request.position, context.rest(1))};
  if (request.all) answer.result.candidates = list_secrets(request.position);
  if (answer.result.remaining == 0) answer.diagnose(context, 1);
  return answer;
}

Document to_json(const HintAnswer& answer) {
  const Rules& rules = answer.position.rules;
  const Hint& hint = answer.result;
  const bool solved = hint.remaining > 0 && !hint.guess;
  return {answer.json_with({{"remaining", hint.remaining},
                            {"guess", code_json(rules, hint.guess)},
                            {"could_win", hint.could_win},
                            {"optimal", hint.optimal},
                            {"source", hint.guess ? Json(name_of(hint.source)) : Json()},
                            {"total", solved ? Json(0) : or_null(hint.total)},
                            {"solved", solved}}),
          "candidates", hint.candidates.size(),
          [&](std::size_t i) { return code_json(rules, hint.candidates[i]); }};
}

ReviewAnswer run(const ReviewRequest& request, const Context& context) {
  const Position& game = request.game;
  if (game.rows.empty()) throw Error("there is no game to review; give its rows, as in 1122=1/0");
  ReviewAnswer answer{{game}, request};
  if (count_fitting(game) == 0) {
    answer.diagnose(context, 5);
    return answer;
  }
  const auto win =
      std::ranges::find_if(game.rows, [&](Row row) { return is_win(game.rules, row.reply); });
  if (win < game.rows.end() - 1) {
    throw Error(fmt::format("row {} won the game; leave out the rows after it",
                            win - game.rows.begin() + 1));
  }
  answer.result = review(game, context.rest(5));
  return answer;
}

Document to_json(const ReviewAnswer& answer) {
  const Rules& rules = answer.position.rules;
  Json turns;
  for (const Turn& turn : answer.result) {
    turns.push_back({{"guess", to_string(rules, turn.row.guess)},
                     {"reply", to_string(rules, turn.row.reply)},
                     {"before", turn.before},
                     {"after", turn.after},
                     {"best_guess", to_string(rules, turn.best_guess)},
                     {"loss", turn.loss},
                     {"optimal", turn.optimal},
                     {"source", name_of(turn.source)}});
  }
  return {answer.json_with({{"turns", turns}})};
}

RankAnswer run(const RankRequest& request, const Context& context) {
  RankAnswer answer{
      {request.position}, request, rank(request.position, request.options, context.rest())};
  const Ranking& ranking = answer.result;
  answer.is_no = ranking.optimal && !ranking.guesses.front().total;
  if (ranking.secrets == 0) answer.diagnose(context);
  answer.seconds = context.elapsed();
  return answer;
}

Document to_json(const RankAnswer& answer) {
  const Ranking& ranking = answer.result;
  return {answer.json_with({{"top", or_null(answer.request.options.top)},
                            {"max_guesses", or_null(answer.request.options.max_guesses)},
                            {"consistent", answer.request.options.consistent},
                            {"secrets", ranking.secrets},
                            {"solved", ranking.secrets > 0 && is_won(answer.position)},
                            {"optimal", ranking.optimal},
                            {"more_tied", ranking.more_tied},
                            {"seconds", answer.seconds}}),
          "guesses", ranking.guesses.size(), [&](std::size_t i) {
            const RankedGuess& line = ranking.guesses[i];
            return Json{{"guess", code_json(answer.position.rules, line.guess)},
                        {"count", line.count},
                        {"could_win", line.could_win},
                        {"total", or_null(line.total)},
                        {"lower_bound", or_null(line.lower_bound)},
                        {"optimal", line.is_proven()}};
          }};
}

// Codes are letters, digits and blanks, so no cell needs quotes.
void write_csv(std::ostream& out, const RankAnswer& answer) {
  const auto cell = [](std::optional<std::int64_t> number) {
    return number ? std::to_string(*number) : "";
  };
  out << "guess,count,could_win,total,lower_bound,optimal\n";
  for (const RankedGuess& line : answer.result.guesses) {
    out << fmt::format("{},{},{},{},{},{}\n", to_string(answer.position.rules, line.guess),
                       line.count, line.could_win, cell(line.total), cell(line.lower_bound),
                       line.is_proven());
  }
}

}  // namespace mastermind::api
