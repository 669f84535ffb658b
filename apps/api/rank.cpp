#include "api/rank.hpp"

#include <fmt/format.h>

#include <ostream>

#include <mastermind/notation.hpp>

namespace mastermind::api {

RankAnswer run(const RankRequest& request, const Context& context) {
  RankAnswer answer{
      {request.position}, request.options, rank(request.position, request.options, context.rest())};
  const Ranking& ranking = answer.ranking;
  answer.is_no = ranking.optimal && !ranking.guesses.front().total;
  if (ranking.secrets == 0) answer.diagnose(context);
  answer.seconds = context.elapsed();
  return answer;
}

Document to_json(const RankAnswer& answer) {
  const Ranking& ranking = answer.ranking;
  return {answer.json_with({{"top", or_null(answer.options.top)},
                            {"max_guesses", or_null(answer.options.max_guesses)},
                            {"consistent", answer.options.consistent},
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
  for (const RankedGuess& line : answer.ranking.guesses) {
    out << fmt::format("{},{},{},{},{},{}\n", to_string(answer.position.rules, line.guess),
                       line.count, line.could_win, cell(line.total), cell(line.lower_bound),
                       line.is_proven());
  }
}

}  // namespace mastermind::api
