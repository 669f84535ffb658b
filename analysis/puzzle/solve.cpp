#include <algorithm>
#include <set>

#include <mastermind/puzzle.hpp>

#include "analysis/fit/solver.hpp"
#include "analysis/puzzle/argument.hpp"
#include "analysis/runtime/parallel.hpp"

namespace mastermind {
namespace {

/// Fills in the count and the solutions. Returns their support, if they were all seen.
std::optional<puzzle::Support> count_solutions(const Position& position, std::int64_t limit,
                                               const Deadline& deadline, PuzzleAnswer& answer) {
  constexpr std::size_t most_kept = 20;
  std::set<Code> lowest;
  puzzle::Support support{};
  answer.is_complete =
      fit::for_each_secret(position.rules, position.rows, deadline, [&](Code code) {
        answer.has_more = answer.count == limit;
        if (answer.has_more) return false;
        ++answer.count;
        for (int hole = 0; hole < position.rules.pegs; ++hole) support[hole] |= 1U << code[hole];
        if (lowest.size() < most_kept || code < *lowest.rbegin()) lowest.insert(code);
        if (lowest.size() > most_kept) lowest.erase(*lowest.rbegin());
        return true;
      });
  answer.solutions.assign(lowest.begin(), lowest.end());
  return answer.is_complete ? std::optional(support) : std::nullopt;
}

/// If the first rows imply all the others, those others are spare with no more work, so that a long
/// list is audited in linear time. Returns how many first rows that takes.
int count_doubtful_rows(const Position& position, const Deadline& deadline) {
  const int rows = static_cast<int>(position.rows.size());
  for (int length = max_puzzle_rows; length < rows; length *= 2) {
    const auto first = std::span(position.rows).first(length);
    int visits = 0;
    const auto fits_all = [&](Code code) { return ++visits <= 100 && fits(position, code); };
    if (fit::for_each_secret(position.rules, first, deadline, fits_all)) return length;
  }
  return rows;
}

/// The rows that follow from the others.
std::optional<std::vector<int>> find_spare_rows(const Position& position,
                                                const Deadline& deadline) {
  const int doubtful = count_doubtful_rows(position, deadline);
  std::vector<fit::Finding> exceptions(doubtful);
  run_with_threads(deadline.resources(), [&] {
    for_each_index(doubtful, [&](std::size_t row) {
      if (deadline.passed()) return;
      exceptions[row] = fit::find_exception(position, static_cast<int>(row), deadline);
    });
  });
  if (std::ranges::any_of(exceptions, &fit::Finding::is_unknown)) return {};
  std::vector<int> spare;
  for (int row = 0; row < std::ssize(position.rows); ++row) {
    if (row >= doubtful || exceptions[row].none_fits) spare.push_back(row);
  }
  return spare;
}

}  // namespace

std::string to_string(Difficulty difficulty) {
  constexpr std::array names{"easy", "medium", "hard", "expert"};
  return names.at(static_cast<std::size_t>(difficulty));
}

PuzzleAnswer solve_puzzle(const Position& position, const PuzzleQuery& query,
                          const Resources& resources) {
  const Deadline deadline(resources);
  PuzzleAnswer answer;
  const auto support = count_solutions(position, query.limit, deadline, answer);
  if (answer.count == 0) return answer;
  if (answer.is_unique()) answer.difficulty = puzzle::Ladder(position).grade(deadline);
  if (query.audit) answer.spare_rows = find_spare_rows(position, deadline);
  if (query.explain) {
    answer.steps = puzzle::explain(position, support, deadline);
    answer.is_explained = !deadline.passed();
  }
  return answer;
}

}  // namespace mastermind
