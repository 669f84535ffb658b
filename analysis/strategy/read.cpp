#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/strategy_file.hpp>

#include "analysis/strategy/formats.hpp"

namespace mastermind {
namespace strategy_io {

Strategy& add_branch(const Rules& rules, Strategy& node, Reply reply) {
  const auto place = std::ranges::lower_bound(node.branches, reply, {}, &Branch::reply);
  if (place != node.branches.end() && place->reply == reply) {
    throw Error(fmt::format("the reply {} has two branches; keep one", to_string(rules, reply)));
  }
  return node.branches.insert(place, {.reply = reply})->next;
}

void close_node(const Rules& rules, Strategy& node) {
  std::erase_if(node.branches, [&](const Branch& branch) { return is_win(rules, branch.reply); });
  node.branches.shrink_to_fit();
}

}  // namespace strategy_io

// The format is told by how the text starts.
StrategyFile read_strategy(std::istream& in, const PositionSource& source) {
  strategy_io::Input input(in, source);
  constexpr std::string_view spaces = " \t\r\n";
  const std::string_view text = notation::trimmed(input.start(), spaces);
  if (text.empty()) throw Error("it starts with no strategy");
  if (text.starts_with("digraph")) {
    throw Error("dot is for drawing and cannot be replayed; write json, paths or braces");
  }
  if (text.starts_with('{')) {
    const bool has_key = notation::trimmed(text.substr(1), spaces).starts_with('"');
    return has_key ? read_json(input) : read_braces(input);
  }
  const std::string_view word = text.substr(0, text.find_first_of(spaces));
  if (word.starts_with('#') || word.find('=') != std::string_view::npos) return read_paths(input);
  const bool letters = std::ranges::all_of(word, [](char c) { return c >= 'A' && c <= 'O'; });
  if (letters && word == text) return read_braces(input);
  throw Error(fmt::format(
      "it starts with {}, which is not json, paths or braces, the formats that can be replayed",
      quote(word.substr(0, 20))));
}

StrategyFile load_strategy(const std::string& path, const PositionSource& source) {
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw Error(fmt::format("cannot read {}: {}; check the path", quote(path), strerror(errno)));
  }
  try {
    return read_strategy(file, source);
  } catch (const Error& error) {
    throw error.at(quote(path) + ": ");
  }
}

}  // namespace mastermind
