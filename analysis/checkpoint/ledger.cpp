#include "analysis/checkpoint/ledger.hpp"

#include <fmt/format.h>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "core/notation/text.hpp"

namespace mastermind::checkpoint {
namespace {

using exact::infinite;

constexpr std::string_view magic = "mastermind-ledger";

void read_header(std::string_view line) {
  if (take_word(line) != magic) {
    throw Error("this is not a ledger, or is damaged; 'mastermind checkpoint export' writes one");
  }
  if (const std::string_view version = take_word(line); version != "1") {
    throw Error("this ledger has version " + quote(version) + "; use a newer mastermind");
  }
}

void read_note(Ledger& ledger, std::string_view line) {
  const std::string_view lower = take_word(line);
  const std::string_view upper = take_word(line);
  const std::string_view guess = take_word(line);
  exact::Knowledge known;
  known.bounds.lower = lower == "inf" ? infinite : parse_number(lower, 0, infinite - 1);
  if (upper != "-" || guess != "-") {
    known.bounds.upper = parse_number(upper, ledger.problem.within ? 0 : 1, infinite - 1);
    known.guess = parse_guess(ledger.problem.position.rules, guess);
  }
  const Problem part = parse_problem(line);
  const exact::Place place = place_within(ledger.problem, part);
  if (part.consistent && upper != "-" && !fits(part.position, known.guess)) {
    throw Error(quote(guess) + " cannot be the secret there, as a consistent guess must");
  }
  merge(ledger, place, known);
}

}  // namespace

std::string to_string(const Ledger& ledger) {
  std::string text = fmt::format(
      "{} 1\nproblem {}\nseconds {:.0f}\n"
      "# The {} of 'mastermind solve ARGUMENTS' is from LOWER to UPPER, which GUESS reaches.\n"
      "# LOWER UPPER GUESS ARGUMENTS\n",
      magic, to_string(ledger.problem), ledger.seconds,
      ledger.problem.within ? "least number of secrets missed" : "least total");
  for (const auto& [place, known] : ledger.notes) {
    const auto [lower, upper] = known.bounds;
    if (lower == 0 && upper >= infinite) continue;
    text +=
        fmt::format("{} {} {} {}\n", lower >= infinite ? "inf" : std::to_string(lower),
                    upper >= infinite ? "-" : std::to_string(upper),
                    upper >= infinite ? "-" : to_string(ledger.problem.position.rules, known.guess),
                    to_string(problem_at(ledger.problem, place)));
  }
  return text + "end\n";
}

Ledger parse_ledger(std::string_view bytes) {
  const std::string decoded = notation::decode_text(bytes);
  std::string_view text = decoded;
  Ledger ledger;
  int items = 0;
  bool ended = false;
  for (int number = 1; !text.empty(); ++number) {
    const std::string line = notation::simplify(notation::take_line(text));
    std::string_view rest = line;
    const std::string_view word = take_word(rest);
    if (word.empty() || word.starts_with('#')) continue;
    try {
      if (ended) throw Error("there is more after 'end'; import each ledger by itself");
      if (++items == 1) {
        read_header(line);
      } else if (items == 2) {
        if (word != "problem") throw Error("expected 'problem', not " + quote(word));
        ledger.problem = parse_problem(rest);
      } else if (items == 3) {
        if (word != "seconds") throw Error("expected 'seconds', not " + quote(word));
        ledger.seconds =
            static_cast<double>(parse_number(take_word(rest), 0, std::int64_t{1} << 40));
      } else if (word == "end") {
        ended = true;
      } else {
        read_note(ledger, line);
      }
    } catch (const Error& error) {
      throw error.at(fmt::format("line {}: ", number));
    }
  }
  if (items == 0) throw Error("the ledger is empty; copy or export it again");
  // A line that lost its tail could pass for a claim about a larger set.
  if (!ended) throw Error("the ledger does not finish with 'end'; copy or export it again");
  return ledger;
}

void merge(Ledger& ledger, const exact::Place& place, const exact::Knowledge& knowledge) {
  exact::Knowledge& known = ledger.notes.try_emplace(place, knowledge).first->second;
  known.merge(knowledge);
  if (known.bounds.lower > known.bounds.upper) {
    throw Error(fmt::format("the bounds for {} contradict each other; recheck them with 'solve'",
                            quote(to_string(problem_at(ledger.problem, place)))));
  }
}

}  // namespace mastermind::checkpoint
