#include "core/notation/columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include <mastermind/error.hpp>

#include "core/notation/csv.hpp"
#include "core/notation/text.hpp"

namespace mastermind::notation {
namespace {

using Role = Columns::Role;
using Cells = Columns::Cells;

Cells split_cells(std::string_view line, char delimiter) {
  std::string text(line);
  if (delimiter == ' ') std::ranges::replace(text, '\t', ' ');
  std::string_view rest = text;
  Cells cells = take_record(rest, delimiter).cells;
  if (delimiter == ' ') std::erase(cells, "");
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

/// The words in a column's name.
Cells name_parts(std::string_view name) {
  Cells parts = split_pieces(name.substr(0, 200));
  std::erase_if(parts, [](const auto& part) { return is_ascii(part) && !is_letter(part[0]); });
  return parts;
}

/// The tags of a name, whose words may be run together, as in `whitepegs`.
std::string tags_of_name(const Cells& parts) {
  std::string tags;
  for (const std::string& part : parts) {
    if (tag_of(part) != '?' || part.size() > 30) {
      tags += part == "code" ? ' ' : tag_of(part);
      continue;
    }
    for (const char* word : {"black", "schwarz", "bulls", "white", "weiss", "cows"}) {
      if (part.find(word) != std::string::npos) tags += tag_of(word);
    }
    for (std::size_t cut = 1; cut < part.size(); ++cut) {
      const std::string halves[] = {part.substr(0, cut), part.substr(cut)};
      const auto is_known = [](const std::string& half) {
        return is_one_of(half, "n nb nr no anzahl stifte pions") ||
               (half.size() > 2 && tag_of(half) != '?');
      };
      if (std::ranges::all_of(halves, is_known)) tags += {tag_of(halves[0]), tag_of(halves[1])};
    }
  }
  return tags;
}

bool is_prose(std::string_view name) {
  return name_parts(name).size() > (name.find(". ") == std::string_view::npos ? 6U : 4U);
}

Role role_of(std::string_view name) {
  const Cells parts = name_parts(name);
  const std::string tags = tags_of_name(parts);
  const auto has = [&](auto means) { return std::ranges::any_of(parts, means); };
  const auto has_word = [&](std::string_view list) {
    return has([&](const std::string& part) { return is_one_of(part, list); });
  };
  const std::size_t black = tags.find_first_of("br");
  const std::size_t white = tags.find('w');
  if (black != std::string::npos && white != std::string::npos) {
    return white < black ? Role::WhiteBlack : Role::BlackWhite;
  }
  if (black != std::string::npos) return has_any(tags, "b") ? Role::Black : Role::Red;
  if (white != std::string::npos) return Role::White;
  if (has_any(tags, "P") && has_any(tags, "XONEM")) return Role::White;
  if (has_any(tags, "P") && (has_any(tags, "R") || has_word("in placed"))) return Role::Black;
  if (has(means_reply)) return Role::Reply;
  if (has_any(tags, "T")) return Role::Total;
  if (has_any(tags, "R") && !has_word("guess")) return Role::Right;
  if (has(means_turn) || name == "#" || (has_word("guess") && has_any(name, "#"))) {
    return Role::Turn;
  }
  if (has(means_guess)) return Role::Guess;
  const bool ignored =
      name.empty() || has_word("note notes comment comments remark remarks player name time date");
  return ignored ? Role::Ignored : Role::Other;
}

bool is_reply(Role role) {
  return role > Role::Guess;
}

/// The roles of a header's columns, as they are worked out.
struct Roles : std::vector<Role> {
  bool has(Role role) const { return std::ranges::count(*this, role) > 0; }
  std::size_t index(Role role) const { return std::ranges::find(*this, role) - begin(); }
  void replace(Role from, Role to) { std::ranges::replace(*this, from, to); }
};

Roles named_roles(const Cells& names) {
  Roles roles;
  std::vector<Cells> parts;
  for (const std::string& name : names) {
    roles.push_back(role_of(name));
    parts.push_back(name_parts(name));
  }
  roles.replace(Role::Red, roles.has(Role::Black) ? Role::Other : Role::Black);
  for (std::size_t i = 0; i < roles.size(); ++i) {  // As in `Guess,Correct,Position`.
    const bool is_open =
        roles.has(Role::Right) && !roles.has(Role::Black) && !roles.has(Role::White);
    if (is_open && tags_of_name(parts[i]) == "P") roles[i] = Role::Black;
  }
  // Beside `Guess`, a column `BestGuess` is something else.
  for (std::size_t i = 0; i < roles.size(); ++i) {
    if (roles[i] < Role::Guess || roles[i] > Role::White) continue;
    for (std::size_t k = 0; k < roles.size(); ++k) {
      if (roles[k] == roles[i] && parts[k].size() > parts[i].size()) roles[k] = Role::Ignored;
    }
  }
  for (const std::string_view pair : {"bw", "ab", "bc", "rw", "sw", "nb"}) {
    const auto black = std::ranges::find(parts, Cells{std::string(1, pair[0])});
    const auto white = std::ranges::find(parts, Cells{std::string(1, pair[1])});
    if (roles.has(Role::Black) || roles.has(Role::White)) break;
    if (black == parts.end() || white == parts.end()) continue;
    roles[black - parts.begin()] = Role::Black;
    roles[white - parts.begin()] = Role::White;
  }
  return roles;
}

/// Whether a column of right ones, which stands before or after the blacks, is likely to hold them.
bool is_likely_total(std::string_view name, bool comes_first) {
  return std::ranges::none_of(name_parts(name), [&](const std::string& part) {
    return is_one_of(part, "color colour farbe couleur") ||
           (!comes_first && is_one_of(part, "colors colours farben couleurs colores"));
  });
}

/// Beside one of the two counts, a column that could hold the other is taken to.
void infer_other_count(const Cells& names, Roles& roles, Columns& columns) {
  using enum Role;
  const bool has_white = roles.has(White);
  const bool is_table = roles.has(Guess) || roles.has(Turn);
  std::optional<std::size_t> found;
  for (const Role stand_in : {has_white ? Reply : Right, Right, Total, Reply, Other}) {
    if (found || (stand_in == Other && (!is_table || std::ranges::count(roles, Other) > 1))) break;
    // `Correct digits` says more than `Correct?` does.
    for (std::size_t i = 0; i < roles.size(); ++i) {
      if (roles[i] == stand_in && (!found || names[i].size() > names[*found].size())) found = i;
    }
  }
  if (!found || (!is_table && names.size() < 3)) return;
  const std::size_t known = roles.index(has_white ? White : Black);
  const Role role = roles[*found];
  const bool is_total = role == Right && is_likely_total(names[*found], *found < known);
  if (role != Total) columns.unsure_name = names[*found];
  columns.likely = has_white ? Count::Black : is_total ? Count::Total : Count::White;
  columns.order = {has_white ? Count::White : Count::Black, role == Total ? Count::Total
                                                            : has_white   ? Count::Black
                                                                          : Count::Right};
  if (*found < known) std::ranges::reverse(*columns.order);
  for (const Role unused : {Total, Right, Reply}) roles.replace(unused, Ignored);
  roles[*found] = Reply;
}

}  // namespace

std::optional<Columns> Columns::from_names(const Rules& rules, const Cells& names) {
  using enum Role;
  const auto is_value = [](const std::string& name) { return !name.empty() && is_digit(name[0]); };
  if (names.size() > Record::most_cells || std::ranges::any_of(names, is_value)) return {};
  Columns columns;
  Roles roles = named_roles(names);
  const bool names_both = roles.has(Black) && roles.has(White);
  // A title with commas in it may well speak of blacks and whites.
  const auto names_guess = [](const std::string& name) {
    return name_parts(name).size() <= 2 && (role_of(name) == Guess || role_of(name) == Turn);
  };
  if (std::ranges::any_of(names, is_prose) && std::ranges::none_of(names, names_guess)) return {};
  const bool is_exact = rules.feedback == Feedback::Exact;
  if (is_exact && !roles.has(Black) && !roles.has(Reply)) roles.replace(Right, Black);
  if (roles.has(Black) != roles.has(White) && !(is_exact && roles.has(Black))) {
    infer_other_count(names, roles, columns);
  }
  if (!columns.order) {
    for (const Role unused : {Total, Right}) roles.replace(unused, Ignored);

    if (names_both) {
      for (const Role unused : {Reply, BlackWhite, WhiteBlack}) roles.replace(unused, Ignored);
    }
    if (names_both || roles.has(BlackWhite) || roles.has(WhiteBlack)) {
      columns.order = {Count::Black, Count::White};
      if (names_both ? roles.index(White) < roles.index(Black) : roles.has(WhiteBlack)) {
        std::ranges::reverse(*columns.order);
      }
    } else if (!roles.has(Reply) && (!roles.has(Black) || (roles.has(Other) && !is_exact))) {
      return {};
    }
  }
  columns.has_counts = roles.has(Black) || roles.has(White);
  const bool has_both = columns.has_counts && columns.order;
  // In `Round,Attempt,Black,White`, the attempt is the guess.
  if (has_both && !roles.has(Guess) && std::ranges::count(roles, Turn) > 1 && !roles.has(Other)) {
    roles[roles.index(Turn)] = Ignored;
  }
  for (const Role stand_in : {Other, Turn, Ignored}) {
    if (has_both && !roles.has(Guess)) roles.replace(stand_in, Guess);
  }
  if (has_both && !roles.has(Guess)) roles.insert(roles.begin(), Guess);
  if (!roles.has(Guess)) return {};
  columns.roles_ = roles;
  return columns;
}

std::optional<Columns> Columns::from_header(const Rules& rules, std::string_view line) {
  char delimiter = ' ';
  for (const char other : {'|', ',', ';', '\t'}) {
    if (has_any(line, {&other, 1}) && split_cells(line, other).size() > 1) delimiter = other;
  }
  Cells names = split_cells(line, delimiter);
  if (delimiter == ' ') {
    // Without delimiters, these name no column that could be told from its neighbor.
    const auto is_idle = [](const std::string& name) {
      return name.empty() ||
             is_one_of(lowercase(name), "peg pegs note notes comment comments -> = : /");
    };
    std::erase_if(names, is_idle);
    // Words are a sentence unless each names a column, or wider spaces set the names apart.
    const auto is_vague = [](Role role) { return role < Role::Turn; };
    if (std::ranges::any_of(named_roles(names), is_vague)) {
      std::string wide(line);
      for (auto at = wide.find("  "); at != std::string::npos; at = wide.find("  ", at)) {
        wide[at] = '\t';
      }
      names = split_cells(wide, '\t');
      std::erase_if(names, is_idle);
      if (names.size() < 3) return {};
    }
  }
  auto columns = from_names(rules, names);
  if (columns) columns->delimiter = delimiter;
  return columns;
}

std::string Columns::row_text(std::string_view line) const {
  // A guess and then its reply need no cutting, so such rows may be written in any way.
  const auto guess_end = std::ranges::find_if(roles_, [](Role r) { return r != Role::Guess; });
  if (std::all_of(guess_end, roles_.end(), is_reply)) return std::string(line);
  const Cells cells = split_cells(line, delimiter);
  if (cells.size() > roles_.size() || (delimiter == ' ' && cells.size() != roles_.size())) {
    throw Error(fmt::format("there are {} cells under a header of {}; make them match",
                            cells.size(), roles_.size()));
  }
  return row_text(cells);
}

std::string Columns::row_text(const Cells& cells) const {
  std::string earlier;  // A line may hold a whole game, as `guess_1,reply_1,guess_2,reply_2` does.
  std::string guess;
  std::string reply;
  for (std::size_t i = 0; i < std::min(cells.size(), roles_.size()); ++i) {
    if (roles_[i] == Role::Guess && !cells[i].empty() && !guess.empty() && !reply.empty()) {
      earlier += std::exchange(guess, {}) + '=';
      earlier += std::exchange(reply, {}) + " ; ";
    }
    if (roles_[i] == Role::Guess) guess += cells[i] + ' ';
    if (is_reply(roles_[i])) reply += ' ' + cells[i];
  }
  if (split_words(guess).empty()) {
    throw Error("the guess's cell is empty; fill it or drop the line");
  }
  return earlier + guess + '=' + reply;
}

}  // namespace mastermind::notation
