#include "api/advice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <mastermind/notation.hpp>

namespace mastermind::api {
namespace {

const char* name_of(Source source) {
  return std::array{"book", "search", "heuristic"}.at(static_cast<std::size_t>(source));
}

}  // namespace

HintAnswer run(const HintRequest& request, const Context& context) {
  HintAnswer answer{{request.position}, hint(request.position, context.rest(1))};
  if (request.all) answer.hint.candidates = list_secrets(request.position);
  if (answer.hint.remaining == 0) answer.diagnose(context, 1);
  return answer;
}

Document to_json(const HintAnswer& answer) {
  const Rules& rules = answer.position.rules;
  const Hint& hint = answer.hint;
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
  ReviewAnswer answer{{game}};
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
  answer.turns = review(game, context.rest(5));
  return answer;
}

Document to_json(const ReviewAnswer& answer) {
  const Rules& rules = answer.position.rules;
  Json turns;
  for (const Turn& turn : answer.turns) {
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

}  // namespace mastermind::api
