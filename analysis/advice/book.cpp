#include <algorithm>
#include <map>
#include <mutex>

#include <mastermind/notation.hpp>

#include "analysis/advice/adviser.hpp"
#include "analysis/checkpoint/ledger.hpp"
#include "core/notation/csv.hpp"

namespace mastermind::advice {
namespace {

/// Each is `problem,guess,total,proven`.
constexpr std::string_view book_lines[] = {
#include <book.inc>
};

struct Entry {
  checkpoint::Problem problem;
  Line line;
};

const std::vector<Entry>& entries_for(const Rules& rules) {
  static std::mutex mutex;
  static std::map<std::pair<int, int>, std::vector<Entry>> boards;
  const std::scoped_lock lock(mutex);
  const auto [found, is_new] = boards.try_emplace({rules.pegs, rules.colors});
  if (!is_new) return found->second;
  const std::string board = to_string(Rules{rules.pegs, rules.colors});
  for (std::string_view text : book_lines) {
    if (text.substr(0, text.find_first_of(" ,")) != board) continue;
    const std::vector<std::string> cells = notation::take_record(text, ',').cells;
    const checkpoint::Problem problem = checkpoint::parse_problem(cells[0]);
    const Code guess = parse_guess(problem.position.rules, cells[1]);
    const Line line{guess, std::stoll(cells[2]), cells[3] == "true", Source::Book};
    found->second.push_back({problem, line});
  }
  return found->second;
}

/// Gives the relabeling, whose holes are set, the colors that turn the book's rows into the game's.
/// Two positional replies that are both possible, and agree hole by hole, say the same.
bool match_colors(const Rules& rules, std::span<const Row> book, std::span<const Row> game,
                  exact::Relabeling& relabeling) {
  unsigned renamed = 0;
  unsigned taken = 0;
  for (std::size_t i = 0; i < book.size(); ++i) {
    for (int hole = 0; hole < rules.pegs; ++hole) {
      const int place = relabeling.place[hole];
      const auto differs = [&](std::uint16_t Reply::*marks) {
        return (book[i].reply.*marks >> hole & 1) != (game[i].reply.*marks >> place & 1);
      };
      if (differs(&Reply::black_holes) || differs(&Reply::white_holes)) return false;
      const int from = book[i].guess[hole];
      const int to = game[i].guess[place];
      if ((renamed >> from & 1) != 0 ? relabeling.color[from] != to : (taken >> to & 1) != 0)
        return false;
      relabeling.color[from] = static_cast<std::uint8_t>(to);
      renamed |= 1U << from;
      taken |= 1U << to;
    }
  }
  for (int from = 0; from < rules.colors; ++from) {
    if ((renamed >> from & 1) != 0) continue;
    relabeling.color[from] = static_cast<std::uint8_t>(std::countr_one(taken));
    taken |= 1U << relabeling.color[from];
  }
  return true;
}

std::vector<Row> with_first(std::vector<Row> rows, std::optional<Code> first) {
  if (first) rows.push_back({*first, {}});
  return rows;
}

}  // namespace

std::optional<Line> book_line(const Position& position, std::optional<Code> first) {
  const Rules& rules = position.rules;
  if (position.codebook.is_restricted() || rules.blanks) return {};
  const auto same_counts = [](const Row& a, const Row& b) {
    return a.reply.black == b.reply.black && a.reply.white == b.reply.white;
  };
  for (const auto& [problem, line] : entries_for(rules)) {
    const Position& known = problem.position;
    if (known.rules.repeats != rules.repeats || known.rules.feedback != rules.feedback ||
        problem.first.has_value() != first.has_value() ||
        !std::ranges::equal(known.rows, position.rows, same_counts)) {
      continue;
    }
    const std::vector<Row> book = with_first(known.rows, problem.first);
    const std::vector<Row> game = with_first(position.rows, first);
    exact::Relabeling relabeling;
    do {
      if (!match_colors(rules, book, game, relabeling)) continue;
      return Line{relabeling(line.guess, rules.pegs), line.total, line.proven, Source::Book};
    } while (
        std::next_permutation(relabeling.place.begin(), relabeling.place.begin() + rules.pegs));
  }
  return {};
}

}  // namespace mastermind::advice
