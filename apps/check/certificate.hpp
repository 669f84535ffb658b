#pragma once

#include <charconv>
#include <istream>
#include <optional>
#include <sstream>
#include <string>

#include "search.hpp"

// Reads a certificate, which docs/certificates.md describes, and judges it.
namespace check {

/// What `mastermind solve` was asked.
struct Problem {
  Rules rules;
  Set secrets;       ///< Those that fit the rows.
  bool won = false;  ///< A row has won, so no guess is needed.
  int left = uncapped;
  std::optional<Id> first;

  bool operator==(const Problem&) const = default;
};

/// No strategy for the problem has a total below the bound. Where no secret fits, there is none.
struct Claim {
  Problem problem;
  Total bound = 0;
  std::string text;

  bool follows_from(const std::vector<Claim>& claims) const {
    return std::ranges::any_of(claims, [&](const Claim& other) {
      return other.bound >= bound && other.problem == problem;
    });
  }
};

struct Verdict {
  Claim claim;
  std::vector<Claim> assumed;
  std::optional<Total> reached;  ///< Proven from the assumed claims, unless the prover gave up.
};

inline void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

/// What stands before and after the first separator.
inline std::pair<std::string, std::string> cut(const std::string& text, char separator) {
  const std::size_t at = text.find(separator);
  require(at != std::string::npos, "'" + text.substr(0, 40) + "' lacks a '" + separator + "'");
  return {text.substr(0, at), text.substr(at + 1)};
}

inline int parse_number(const std::string& text, int least, int most) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  require(
      error == std::errc() && end == text.data() + text.size() && least <= number && number <= most,
      "expected a number from " + std::to_string(least) + " to " + std::to_string(most) +
          ", not '" + text.substr(0, 40) + "'");
  return number;
}

inline Id parse_guess(const Board& board, const std::string& text) {
  const Rules& rules = board.rules;
  const std::string symbols =
      std::string("0123456789ABCDE").substr(rules.colors <= 9, rules.colors) +
      (rules.blanks ? "_" : "");
  bool legal =
      std::ssize(text) == rules.holes && text.find_first_not_of(symbols) == std::string::npos;
  Pegs pegs{};
  for (int h = 0; legal && h < rules.holes; ++h) {
    pegs[h] = symbols.find(text[h]);
    legal = rules.guesses_repeat || text[h] == '_' || std::ranges::count(text, text[h]) == 1;
  }
  require(legal, "'" + text.substr(0, 40) + "' is not a legal guess");
  return board.id_of(pegs);
}

inline int parse_reply(const Board& board, std::string text) {
  const int holes = board.rules.holes;
  if (board.is_positional()) {
    require(std::ssize(text) == holes && text.find_first_not_of("BW-") == std::string::npos,
            "a reply needs B, W or - for each hole");
    std::array<unsigned, 128> holes_with{};
    for (int h = 0; h < holes; ++h) holes_with[text[h]] |= 1U << h;
    return board.reply(holes_with['B'], holes_with['W']);
  }
  if (board.rules.feedback == Feedback::Exact) text += "/0";
  const auto [black, white] = cut(text, '/');
  const int blacks = parse_number(black, 0, holes);
  return board.first_reply[blacks + parse_number(white, 0, holes - blacks)] + blacks;
}

/// The first claim of a file makes the board, and the others must be about the same.
inline Claim parse_claim(const std::string& text, const std::string& bound,
                         std::optional<Board>& board) {
  std::istringstream words(text);
  std::string word;
  words >> word;
  Rules rules{parse_number(cut(word, 'x').first, 1, most_holes),
              parse_number(cut(word, 'x').second, 2, 15)};
  std::map<std::string, std::string> flags;
  std::vector<std::pair<std::string, std::string>> rows;
  while (words >> word) {
    const bool has_value =
        word == "--repeats" || word == "--feedback" || word == "--max-guesses" || word == "--first";
    if (has_value || word == "--blanks" || word == "--consistent") {
      require(flags.emplace(word, "").second, word + " is given twice");
      require(!has_value || words >> flags[word], word + " needs a value");
    } else {
      rows.push_back(cut(word, '='));
    }
  }
  const auto choice = [&](const std::string& flag, const std::vector<std::string>& names) {
    const auto found = std::ranges::find(names, flags.try_emplace(flag, names[0]).first->second);
    require(found != names.end(), flag + " has an unknown value");
    return found - names.begin();
  };
  rules.secrets_repeat = choice("--repeats", {"all", "guesses", "none"}) == 0;
  rules.guesses_repeat = flags["--repeats"] != "none";
  rules.feedback = Feedback(choice("--feedback", {"counts", "positional", "exact"}));
  rules.blanks = flags.contains("--blanks");
  rules.consistent = flags.contains("--consistent");
  require(rules.secrets_repeat || rules.holes <= rules.colors, "there are too few colors");
  require(rules.feedback != Feedback::Positional || rules.holes <= 5,
          "the limit is 5 positional pegs");
  const int loosest_cap = board ? uncapped - 1 : 1'000'000;  // An assumed cap must not be dropped.
  if (!board) board.emplace(rules);
  require(board->rules == rules, "an assumed claim is about other rules");

  Claim claim{{rules}, infinite, text + " costs at least " + bound};
  if (bound != "inf") claim.bound = std::min<Total>(parse_number(bound, 0, INT32_MAX), infinite);
  Problem& problem = claim.problem;
  for (int id = 0; id < std::ssize(board->codes); ++id) {
    if (board->is_secret(id)) problem.secrets.push_back(id);
  }
  for (const auto& row : rows) {
    const Code& guess = board->codes[parse_guess(*board, row.first)];
    const int reply = parse_reply(*board, row.second);
    std::erase_if(problem.secrets,
                  [&](Id id) { return board->reply(guess, board->codes[id]) != reply; });
    problem.won |= reply == board->win;
  }
  if (flags.contains("--max-guesses")) {
    problem.left = std::min(uncapped, parse_number(flags["--max-guesses"], 1, loosest_cap));
  }
  if (flags.contains("--first")) problem.first = parse_guess(*board, flags["--first"]);
  return claim;
}

/// What follows `word` on the next line, which must start with it.
inline std::string take_line(std::istream& in, const std::string& word) {
  std::vector<char> line(1 << 18);
  require(
      in.getline(line.data(), std::ssize(line)) && std::string(line.data()).starts_with(word + ' '),
      "expected a line that starts with '" + word + "'");
  std::string rest(line.data() + word.size(), in.gcount() - word.size() - !in.eof());
  rest.erase(rest.find_last_not_of(" \r") + 1);
  return rest.erase(0, rest.find_first_not_of(' '));
}

/// Throws std::runtime_error if the text is malformed, or past a limit. Hints cannot be malformed.
inline Verdict judge(std::istream& in, Total patience) {
  require(take_line(in, "mastermind-certificate") == "1", "only version 1 is known");
  std::optional<Board> board;
  const std::string text = take_line(in, "problem");
  Verdict verdict{parse_claim(text, take_line(in, "at-least"), board)};
  Prover prover(*board, patience);
  const auto suggest = [&](const Problem& problem, Total bound) {
    const Shape shape(*board, problem.secrets);
    const int left = Prover::cap_on(problem.secrets, problem.left);
    prover.hint(shape.fingerprint + mix(left), bound);
    return Prover::key_of(shape.standard()(*board, problem.secrets), left);
  };
  std::array<char, 12> bytes{};
  while (in.read(bytes.data(), 6) && std::string_view(bytes.data(), 6) == "assume") {
    require(verdict.assumed.size() < 10'000, "the limit is 10,000 assumed claims");
    const auto [bound, problem] = cut(take_line(in, ""), ' ');
    const Claim& claim = verdict.assumed.emplace_back(parse_claim(problem, bound, board));
    if (claim.problem.first || claim.problem.won) continue;  // It says nothing of a set.
    Total& known = prover.assumed[suggest(claim.problem, claim.bound)];
    known = std::max(known, claim.bound);
  }
  for (; in.read(&bytes[6], 6); in.read(bytes.data(), 6)) {
    const auto words = std::bit_cast<std::array<std::uint32_t, 3>>(bytes);
    prover.hint(std::uint64_t{words[1]} << 32 | words[0], words[2]);
  }

  const auto& [rules, secrets, won, left, first] = verdict.claim.problem;
  const Total goal = verdict.claim.bound;
  const int most = board->first_reply[rules.holes] + board->classes[rules.holes];
  const Fanout widest{most, most};
  try {
    if (verdict.claim.follows_from(verdict.assumed)) {
      verdict.reached = goal;
    } else if (secrets.empty() || won) {
      verdict.reached = secrets.empty() ? infinite : 0;
    } else if (first) {
      verdict.reached = Search(prover, secrets, left, widest, goal, true).bound_forced(*first);
    } else {
      suggest(verdict.claim.problem, goal);
      verdict.reached = prover.prove(secrets, Shape(*board, secrets), left, widest, goal);
    }
  } catch (const GaveUp&) {
    verdict.reached.reset();
  }
  return verdict;
}

}  // namespace check
