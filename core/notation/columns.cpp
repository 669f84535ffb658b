#include "core/notation/columns.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <mastermind/error.hpp>

#include "core/notation/text.hpp"

namespace mastermind::notation {
namespace {

using Role = Columns::Role;
using Cells = std::vector<std::string>;

Cells split_cells(std::string_view line, char delimiter) {
  Cells cells(1);
  bool quoted = false;
  for (const char c : line) {
    const bool blank_space = c == ' ' || c == '\t';
    if (c == '"') {
      quoted = !quoted;
    } else if (quoted || (delimiter == ' ' ? !blank_space : c != delimiter)) {
      if (!blank_space || !cells.back().empty()) cells.back() += c;
    } else if (delimiter != ' ' || !cells.back().empty()) {
      cells.emplace_back();
    }
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

/// The runs of letters in a column's name, in lower case.
Cells name_parts(std::string_view name) {
  std::string letters = lowercase(name);
  std::ranges::replace_if(
      letters, [](char c) { return !is_letter(c); }, ' ');
  return split_cells(letters, ' ');
}

Role role_of(std::string_view name) {
  const Cells parts = name_parts(name);
  const auto find = [&](std::string_view list) {
    return std::ranges::find_if(parts, [&](const auto& part) { return is_one_of(part, list); });
  };
  const auto has = [&](std::string_view list) { return find(list) != parts.end(); };
  const auto black = find("black blacks bull bulls exact");
  const auto white = find("white whites cow cows misplaced near partial");
  if (black != parts.end() && white != parts.end()) {
    return white < black ? Role::SwappedReply : Role::Reply;
  }
  if (black != parts.end()) return Role::Black;
  if (white != parts.end()) return Role::White;
  if (has("place position spot") && has("wrong")) return Role::White;
  if (has("place position spot") && has("right correct")) return Role::Black;
  if (has("color colors colour colours") && has("right correct")) return Role::White;
  if (has("reply feedback response result score clue marks")) return Role::Reply;
  if (has("round row turn move attempt try no nr number id index") || name == "#" ||
      (has("guess") && name.find('#') != std::string_view::npos)) {
    return Role::Number;
  }
  return has("guess guesses code peg") ? Role::Guess : Role::Other;
}

bool is_reply(Role role) {
  return role > Role::Guess;
}

bool has_role(const std::vector<Role>& roles, Role role) {
  return std::ranges::count(roles, role) > 0;
}

/// Fills in the counts that have only a letter for a name, or a name that is not known.
void infer_counts(const Cells& names, std::vector<Role>& roles) {
  const auto column = [&](std::string_view letter) {
    return std::ranges::find_if(
        names, [&](const auto& n) { return name_parts(n) == Cells{std::string(letter)}; });
  };
  for (const std::string_view pair : {"bw", "ab", "bc"}) {
    const auto black = column(pair.substr(0, 1));
    const auto white = column(pair.substr(1));
    if (has_role(roles, Role::Black) || has_role(roles, Role::White)) break;
    if (black == names.end() || white == names.end()) continue;
    roles[black - names.begin()] = Role::Black;
    roles[white - names.begin()] = Role::White;
  }
  if (has_role(roles, Role::White) && !has_role(roles, Role::Black) &&
      has_role(roles, Role::Guess) && std::ranges::count(roles, Role::Other) == 1) {
    std::ranges::replace(roles, Role::Other, Role::Black);
  }
}

}  // namespace

std::optional<Columns> Columns::from_header(std::string_view line) {
  Columns columns;
  for (const char delimiter : {'|', ',', ';', '\t'}) {
    if (split_cells(line, delimiter).size() > 1) columns.delimiter_ = delimiter;
  }
  Cells names = split_cells(line, columns.delimiter_);
  const auto is_value = [](const std::string& name) { return !name.empty() && is_digit(name[0]); };
  if (names.size() > 1000 || std::ranges::any_of(names, is_value)) return {};
  if (columns.delimiter_ == ' ') {
    // Without delimiters, these name no column that could be told from its neighbor.
    std::erase_if(names, [](const std::string& name) {
      return is_one_of(lowercase(name), "peg pegs note notes comment comments -> = : /");
    });
  }
  std::vector<Role>& roles = columns.roles_;
  for (const std::string& name : names) roles.push_back(role_of(name));
  infer_counts(names, roles);
  // Words with only spaces between are a sentence unless every one names a column.
  if (columns.delimiter_ == ' ' && has_role(roles, Role::Other)) return {};
  const bool counts = has_role(roles, Role::Black) && has_role(roles, Role::White);
  if (counts) std::ranges::replace(roles, Role::Reply, Role::Other);
  for (const Role stand_in : {Role::Other, Role::Number}) {
    if (counts && !has_role(roles, Role::Guess)) std::ranges::replace(roles, stand_in, Role::Guess);
  }
  if (counts && !has_role(roles, Role::Guess)) roles.insert(roles.begin(), Role::Guess);
  // Beside a lone column of blacks, one of unknown name may hold the whites.
  const bool blacks_alone = has_role(roles, Role::Black) && !has_role(roles, Role::Other);
  const bool reply = has_role(roles, Role::Reply) || has_role(roles, Role::SwappedReply);
  if (!has_role(roles, Role::Guess) || !(counts || blacks_alone || reply)) return {};
  return columns;
}

bool Columns::white_first() const {
  const Role first = *std::ranges::find_if(roles_, is_reply);
  return first == Role::White || first == Role::SwappedReply;
}

std::string Columns::row_text(std::string_view line) const {
  // A guess and then its reply need no cutting, so such rows may be written in any way.
  const auto guess_end = std::ranges::find_if(roles_, [](Role r) { return r != Role::Guess; });
  if (std::all_of(guess_end, roles_.end(), is_reply))
    return std::string(line.substr(0, line.find('#')));

  const Cells cells = split_cells(line, delimiter_);
  if (cells.size() > roles_.size() || (delimiter_ == ' ' && cells.size() != roles_.size())) {
    throw Error(fmt::format("there are {} cells under a header of {}; make them match",
                            cells.size(), roles_.size()));
  }
  std::string guess;
  std::string reply;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (roles_[i] == Role::Guess) guess += cells[i] + ' ';
    if (is_reply(roles_[i])) reply += ' ' + cells[i];
  }
  if (split_words(guess).empty())
    throw Error("the guess's cell is empty; fill it or drop the line");
  return guess + '=' + reply.substr(0, reply.find('#'));
}

}  // namespace mastermind::notation
