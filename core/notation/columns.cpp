#include "core/notation/columns.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include <mastermind/error.hpp>

#include "core/notation/column_name.hpp"
#include "core/notation/csv.hpp"
#include "core/notation/text.hpp"

namespace mastermind::notation {
namespace {

Cells split_cells(std::string_view line, char delimiter) {
  std::string text(line);
  if (delimiter == ' ') std::ranges::replace(text, '\t', ' ');
  std::string_view rest = text;
  Cells cells = take_record(rest, delimiter).cells;
  if (delimiter == ' ') std::erase(cells, "");
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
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

bool names_secret(const Cells& parts) {
  return claim_of(parts, Claim::Unknown) == Claim::Secret;
}

Roles named_roles(const Cells& names) {
  Roles roles;
  std::vector<Cells> parts;
  for (const std::string& name : names) {
    roles.push_back(role_of(name));
    parts.push_back(name_parts(name));
  }
  const auto has_name = [&](const char* word) {
    return std::ranges::count(parts, Cells{word}) > 0;
  };
  const bool has_reply = std::ranges::any_of(roles, is_reply);
  const bool has_two_answers = std::ranges::count_if(parts, names_secret) > 1;
  for (std::size_t i = 0; i < roles.size(); ++i) {
    if (parts[i].size() != 1) continue;
    if (parts[i][0] == "answer" && has_two_answers && !has_reply) roles[i] = Role::Reply;
    // Beside Wordle's two colors, a third counts what is absent.
    if (is_one_of(parts[i][0], "black white red") && has_name("green") && has_name("yellow")) {
      roles[i] = Role::Ignored;
    }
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
      if (roles[k] != roles[i] || parts[k].size() <= parts[i].size()) continue;
      const bool is_stronger = claim_of(parts[k], Claim::Code) < claim_of(parts[i], Claim::Code);
      if (roles[i] != Role::Guess || !is_stronger) roles[k] = Role::Ignored;
    }
  }
  for (const std::string_view pair : count_initials) {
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
std::optional<CountOrder> infer_other_count(const Cells& names, Roles& roles) {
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
  if (!found || (!is_table && names.size() < 3)) return {};
  const bool comes_first = *found < roles.index(has_white ? White : Black);
  const Role role = roles[*found];
  const bool is_total = role == Right && is_likely_total(names[*found], comes_first);
  const Count inferred = role == Total ? Count::Total : has_white ? Count::Black : Count::Right;
  CountOrder order{{has_white ? Count::White : Count::Black, inferred}};
  if (comes_first) std::ranges::reverse(order.counts);
  if (role != Total) order.unsure_name = names[*found];
  order.likely = has_white ? Count::Black : is_total ? Count::Total : Count::White;
  roles.replace(Reply, Ignored);
  roles[*found] = Reply;
  return order;
}

/// Reads the halves of a name such as `Reply (total/exact)` as if each were a column.
std::optional<CountOrder> read_halves(const Rules& rules, const Cells& names, Roles& roles) {
  using enum Role;
  const auto is_main = [](Role role) { return is_reply(role) && role != Total && role != Right; };
  if (std::ranges::count_if(roles, is_main) != 1) return {};
  const std::size_t at = std::ranges::find_if(roles, is_main) - roles.begin();
  const std::string& name = names[at];
  const bool is_whole = std::ranges::any_of(name_parts(name), means_reply);
  const std::size_t cut = name.find_first_of(is_whole ? "/," : "/");
  if (roles[at] > Reply || cut == std::string::npos) return {};
  Cells parts = name_parts(name.substr(0, cut));
  std::erase_if(parts, means_reply);
  const std::string first = fmt::to_string(fmt::join(parts, " "));
  const std::string second(trimmed(name.substr(cut + 1), " )]"));
  if (has_any(first, "/,") || has_any(second, "/,")) return {};
  if (!is_whole && (roles.has(Right) || roles.has(Total))) return {};
  const auto pair = Columns::from_names(rules, {"guess", first, second});
  if (!pair || !pair->order) return {};
  roles[at] = Reply;
  return pair->order;
}

Claim claim_under(const std::string& name, Role role) {
  if (is_reply(role)) return Claim::Reply;
  // In `Left,Middle,Right,Black,White`, the right one is a peg.
  if (role == Role::Ignored && name_parts(name) != Cells{"right"}) return Claim::Ignored;
  return claim_of(name_parts(name), role == Role::Turn ? Claim::Turn : Claim::Unknown);
}

}  // namespace

std::optional<Columns> Columns::from_names(const Rules& rules, const Cells& names) {
  using enum Role;
  const auto is_value = [](const std::string& name) { return !name.empty() && is_digit(name[0]); };
  if (names.size() > Record::most_cells || std::ranges::any_of(names, is_value)) return {};
  Columns header;
  Roles roles = named_roles(names);
  const bool names_both = roles.has(Black) && roles.has(White);
  // A title with commas in it may well speak of blacks and whites.
  const auto names_guess = [](const std::string& name) {
    return name_parts(name).size() <= 2 && (role_of(name) == Guess || role_of(name) == Turn);
  };
  if (std::ranges::any_of(names, is_prose) && std::ranges::none_of(names, names_guess)) return {};
  const bool is_exact = rules.feedback == Feedback::Exact;
  if (!is_exact) header.order = read_halves(rules, names, roles);
  if (is_exact && !roles.has(Black) && !roles.has(Reply)) roles.replace(Right, Black);
  if (roles.has(Black) != roles.has(White) && !(is_exact && roles.has(Black))) {
    header.order = infer_other_count(names, roles);
  }
  for (const Role unused : {Total, Right}) roles.replace(unused, Ignored);
  if (!header.order) {
    if (names_both) {
      for (const Role unused : {Reply, BlackWhite, WhiteBlack}) roles.replace(unused, Ignored);
    }
    if (names_both || roles.has(BlackWhite) || roles.has(WhiteBlack)) {
      header.order = CountOrder{{Count::Black, Count::White}};
      if (names_both ? roles.index(White) < roles.index(Black) : roles.has(WhiteBlack)) {
        std::ranges::reverse(header.order->counts);
      }
    } else if (!roles.has(Reply) && (!roles.has(Black) || (roles.has(Other) && !is_exact))) {
      return {};
    }
  }
  header.has_counts = roles.has(Black) || roles.has(White);
  const bool has_both = header.has_counts && header.order;
  header.needs_two_counts_ = has_both && !is_exact;
  for (std::size_t i = 0; i < names.size(); ++i) {
    header.columns_.push_back({names[i], claim_under(names[i], roles[i])});
    header.doubts_order |= roles[i] == Reply && !qualifiers(name_parts(names[i])).empty();
  }
  // These stand in for the guess unless the first row shows a better column.
  const bool needs_header =
      header.order || std::ranges::count(header.columns_, Claim::Secret, &Column::claim) > 0;
  for (std::size_t i = 0; i < names.size() && needs_header && !roles.has(Guess); ++i) {
    if (header.columns_[i].claim == Claim::Attempt && !has_both) roles[i] = Guess;
  }
  for (const Role stand_in : {Other, Turn, Ignored}) {
    if (has_both && !roles.has(Guess)) roles.replace(stand_in, Guess);
  }
  if (has_both && !roles.has(Guess)) {
    roles.insert(roles.begin(), Guess);
    header.columns_.emplace(header.columns_.begin());
  }
  if (!roles.has(Guess)) return {};
  header.roles_ = roles;
  return header;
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
    const bool may_name_secret = names.size() > 3 && !contains(line, "  ");
    const bool starts_with_secret =
        may_name_secret && names_secret(name_parts(names[0])) && !means_code(fold(names[1]));
    if (std::ranges::count_if(named_roles(names), is_vague) > (starts_with_secret ? 1 : 0)) {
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

void Columns::settle_guess(const Palette& palette, std::string_view line,
                           std::vector<Note>& notes) {
  if (!is_settled_) settle_guess(palette, split_cells(line, delimiter), notes);
}

void Columns::settle_guess(const Palette& palette, const Cells& cells, std::vector<Note>& notes) {
  if (std::exchange(is_settled_, true)) return;
  for (std::size_t i = 0; i < std::min(cells.size(), columns_.size()); ++i)
    columns_[i].cell = cells[i];
  const std::vector<std::size_t> found = find_guess_columns(palette, columns_, notes);
  if (!found.empty()) std::ranges::replace(roles_, Role::Guess, Role::Ignored);
  for (const std::size_t i : found) roles_[i] = Role::Guess;
}

/// The cells of a reply are read as one text, in which a count could pass for its neighbor.
void Columns::check_counts(const Cells& cells) const {
  if (!needs_two_counts_ || std::ranges::count_if(roles_, is_reply) != 2) return;
  const std::size_t first = std::ranges::find_if(roles_, is_reply) - roles_.begin();
  const std::size_t last =
      roles_.rend() - std::find_if(roles_.rbegin(), roles_.rend(), is_reply) - 1;
  const auto cell = [&](std::size_t i) { return i < cells.size() ? cells[i] : ""; };
  for (const auto& [i, other] : {std::pair{first, last}, std::pair{last, first}}) {
    const std::string& name = columns_[i].name;
    if (cell(i).empty() && is_number(cell(other)) && (i == first || cell(other).size() == 1)) {
      throw Error(fmt::format("the {} cell is empty; write 0 if there are none", quote(name)));
    }
    if (roles_[i] == Role::White && is_one_of(lowercase(cell(i)), "x xx xxx xxxx")) {
      throw Error(
          fmt::format("the {} cell has X, which marks a black; write a number", quote(name)));
    }
  }
}

std::string Columns::row_text(std::string_view line) const {
  // A guess and then its reply need no cutting, so such rows may be written in any way.
  const auto guess_end = std::ranges::find_if(roles_, [](Role r) { return r != Role::Guess; });
  const Cells cells = split_cells(line, delimiter);
  if (std::all_of(guess_end, roles_.end(), is_reply)) {
    const bool has_every_cell = std::ranges::count(line, delimiter) + 1 >= std::ssize(roles_);
    if (delimiter != ' ' && has_every_cell && cells.size() <= roles_.size()) check_counts(cells);
    return std::string(line);
  }
  if (cells.size() > roles_.size() || (delimiter == ' ' && cells.size() != roles_.size())) {
    throw Error(fmt::format("there are {} cells under a header of {}; make them match",
                            cells.size(), roles_.size()));
  }
  return row_text(cells);
}

std::string Columns::row_text(const Cells& cells) const {
  check_counts(cells);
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
