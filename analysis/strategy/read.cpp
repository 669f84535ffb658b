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

namespace {

using FormatReader = StrategyFile (*)(Input&);

std::string_view after_space(std::string_view text) {
  return text.substr(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
}

FormatReader choose_reader(std::string_view start) {
  const std::string_view text = after_space(start);
  if (text.empty()) throw Error("it starts with no strategy");
  if (text.starts_with("digraph")) {
    throw Error("dot is for drawing and cannot be replayed; write json, paths or braces");
  }
  if (text.starts_with('{')) {
    return after_space(text.substr(1)).starts_with('"') ? read_json : read_braces;
  }
  const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n"));
  if (word.starts_with('#') || word.find('=') != std::string_view::npos) return read_paths;
  const bool letters = std::ranges::all_of(word, [](char c) { return c >= 'A' && c <= 'O'; });
  if (letters && after_space(text.substr(word.size())).empty()) return read_braces;
  throw Error(fmt::format(
      "it starts with {}, which is not json, paths or braces, the formats that can be replayed",
      quote(word.substr(0, 20))));
}

}  // namespace
}  // namespace strategy_io

StrategyFile read_strategy(std::istream& in, const PositionSource& source) {
  strategy_io::Input input(in, source);
  return strategy_io::choose_reader(input.start())(input);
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
