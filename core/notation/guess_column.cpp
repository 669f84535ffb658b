#include "core/notation/guess_column.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <mastermind/error.hpp>

#include "core/notation/text.hpp"

namespace mastermind::notation {
namespace {

/// Whether the cell could be a guess with a slip in it, as `1`, `2nd` and `Ann` could not.
bool resembles_code(const Palette& palette, const std::string& cell) {
  const auto pegs = std::max(palette.count_symbols(cell), std::ssize(split_words(cell)));
  return pegs >= std::max(2, palette.rules().pegs - 1);
}

}  // namespace

std::vector<std::size_t> find_guess_columns(const Palette& palette,
                                            const std::vector<Column>& columns,
                                            std::vector<Note>& notes) {
  using enum Claim;
  const auto is_code = [&](const std::string& text) {
    return palette.spells_code(palette.words_of(text));
  };
  const auto fits = [&](const Column& column) {
    return column.claim != Reply && is_code(column.cell) &&
           (column.cell != "1" || (column.claim != Attempt && column.claim != Turn));
  };
  const bool is_named = std::ranges::count(columns, Guess, &Column::claim) > 0;
  // A slip in another column must not make the secret the guess. An `Answer` may well be a guess.
  const bool has_secret = std::ranges::any_of(columns, [](const Column& column) {
    return column.claim == Secret && fold(column.name) != "answer";
  });
  for (const Claim claim : {Guess, Attempt, Code, Unknown, Turn, Ignored, Secret}) {
    if (is_named && claim > Code) break;
    std::vector<std::size_t> all;
    std::vector<std::size_t> fitting;
    std::string joined;
    bool is_damaged = false;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      if (columns[i].claim != claim) continue;
      all.push_back(i);
      if (fits(columns[i])) fitting.push_back(i);
      joined += columns[i].cell;
      joined += ' ';
      is_damaged |= (claim <= Code || has_secret) && i > 0 && columns[i].cell.empty();
      is_damaged |= (claim != Turn || has_secret) && resembles_code(palette, columns[i].cell);
    }
    if (claim == Ignored && (fitting.empty() || !has_secret)) continue;
    if (fitting.empty() && !is_damaged && (all.size() < 2 || !is_code(joined))) continue;
    // In `guess_1,reply_1,guess_2,reply_2`, each is a guess.
    const auto between = std::span(columns).subspan(all.front(), all.back() - all.front());
    const bool is_series = claim <= Code && std::ranges::count(between, Reply, &Column::claim) > 0;
    if (fitting.size() > 1 && !is_series) {
      throw Error(fmt::format("the columns {} and {} could each be the guess; name one Guess",
                              quote(columns[fitting[0]].name), quote(columns[fitting[1]].name)));
    }
    const std::vector<std::size_t>& found = fitting.empty() || is_series ? all : fitting;
    const bool has_rival = std::ranges::count_if(columns, fits) > std::ssize(fitting);
    if (claim != Guess && (claim != Code || has_rival)) {
      notes.push_back(
          {fmt::format("the guess was taken from the column {}{}", quote(columns[found[0]].name),
                       found.size() > 1 ? " and those like it" : "")});
    }
    return found;
  }
  return {};
}

}  // namespace mastermind::notation
