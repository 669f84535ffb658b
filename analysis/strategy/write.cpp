#include <fmt/core.h>

#include <ostream>
#include <utility>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/strategy_file.hpp>

#include "analysis/runtime/files.hpp"
#include "analysis/strategy/formats.hpp"
#include "analysis/strategy/gzip.hpp"

// Symbols are letters and digits, so no text here needs escaping.
namespace mastermind {
namespace strategy_io {

Rules lettered(Rules rules) {
  rules.symbols = std::string("ABCDEFGHIJKLMNO", rules.colors);
  return rules;
}

namespace {

/// Spells a tree, and hands the text on in pieces.
class TreeWriter {
 public:
  TreeWriter(const Position& position, std::function<void(std::string_view)> sink)
      : game_(position), rules_(game_.rules), sink_(std::move(sink)) {}

  void write(const Strategy& root, StrategyFormat format) {
    check_format(rules_, format);
    switch (format) {
      case StrategyFormat::Json:
        json_header();
        json_node(root);
        put("}\n");
        break;
      case StrategyFormat::Paths:
        paths_node(root, "");
        break;
      case StrategyFormat::Dot:
        put("digraph strategy {\n  rankdir=LR;\n  node [shape=box, fontname=monospace];\n"
            "  edge [fontname=monospace];\n");
        dot_node(root);
        put("}\n");
        break;
      case StrategyFormat::Braces:
        game_.rules = lettered(rules_);
        braces_node(root);
        put("\n");
        break;
    }
    sink_(text_);
  }

 private:
  template <typename... Pieces>
  void put(const Pieces&... pieces) {
    ((text_ += pieces), ...);
    if (text_.size() < 65536) return;
    sink_(text_);
    text_.clear();
  }

  bool could_win(Code guess) const { return is_secret(rules_, guess) && fits(game_, guess); }

  void json_header() {
    put(fmt::format(R"({{"format": "{}", "version": {},)", json_format_name,
                    game_.codebook.is_restricted() ? json_version : 1),
        "\n", R"( "rules": )", rules_to_json(rules_), ",\n \"rows\": [");
    for (const char* comma = ""; const Row& row : game_.rows) {
      put(std::exchange(comma, ", "), R"({"guess": ")", to_string(rules_, row.guess),
          R"(", "reply": ")", to_string(rules_, row.reply), "\"}");
    }
    if (game_.codebook.is_restricted()) {
      put("],\n \"only_secrets\": [");
      for (const char* comma = ""; const Code code : game_.codebook.codes()) {
        put(std::exchange(comma, ","), '"', to_string(rules_, code), '"');
      }
    }
    put("],\n \"tree\": ");
  }

  void json_node(const Strategy& node) {
    if (node.branches.empty()) return put('"', to_string(rules_, node.guess), '"');
    put(R"({"guess":")", to_string(rules_, node.guess), R"(","replies":{)");
    for (const char* comma = ""; const Branch& branch : node.branches) {
      put(std::exchange(comma, ","), '"', to_string(rules_, branch.reply), "\":");
      json_node(branch.next);
    }
    put("}}");
  }

  void paths_node(const Strategy& node, const std::string& before) {
    const std::string start = before + to_string(rules_, node.guess) + '=';
    if (could_win(node.guess)) {
      put(start, to_string(rules_, score(rules_, node.guess, node.guess)), '\n');
    }
    for (const Branch& branch : node.branches) {
      game_.rows.push_back({node.guess, branch.reply});
      paths_node(branch.next, start + to_string(rules_, branch.reply) + ' ');
      game_.rows.pop_back();
    }
  }

  void dot_node(const Strategy& node) {
    const std::string name = "n" + std::to_string(dot_nodes_++);
    put("  ", name, " [label=\"", to_string(rules_, node.guess),
        could_win(node.guess) ? "\"];\n" : "\", style=dashed];\n");
    for (const Branch& branch : node.branches) {
      put("  ", name, " -> n", std::to_string(dot_nodes_), " [label=\"",
          to_string(rules_, branch.reply), "\"];\n");
      game_.rows.push_back({node.guess, branch.reply});
      dot_node(branch.next);
      game_.rows.pop_back();
    }
  }

  void braces_node(const Strategy& node) {
    if (node.branches.empty()) return put(to_string(rules_, node.guess));
    put('{', to_string(rules_, node.guess), ":{");
    for (const char* comma = ""; const Branch& branch : node.branches) {
      put(std::exchange(comma, ","), std::to_string(branch.reply.black),
          std::to_string(branch.reply.white), ':');
      braces_node(branch.next);
    }
    put("}}");
  }

  Position game_;  ///< With the rows that lead to the node being written.
  const Rules& rules_;
  std::function<void(std::string_view)> sink_;
  std::string text_;
  std::int64_t dot_nodes_ = 0;
};

}  // namespace
}  // namespace strategy_io

void check_format(const Rules& rules, StrategyFormat format) {
  if (format != StrategyFormat::Braces) return;
  if (rules.feedback != Feedback::Counts || rules.blanks || rules.pegs > 9) {
    throw Error("braces is for counts feedback, no blanks and up to 9 pegs; use json or paths");
  }
}

std::string rules_to_json(const Rules& rules) {
  return fmt::format(R"({{"pegs": {}, "colors": {}, "repeats": "{}", "blanks": {}, )"
                     R"("feedback": "{}", "symbols": "{}"}})",
                     rules.pegs, rules.colors, to_string(rules.repeats), rules.blanks,
                     to_string(rules.feedback), symbols_of(rules));
}

void write_strategy(std::ostream& out, const Position& position, const Strategy& strategy,
                    StrategyFormat format) {
  strategy_io::TreeWriter(position, [&](std::string_view text) {
    out << text;
  }).write(strategy, format);
}

void save_strategy(const std::string& path, const Position& position, const Strategy& strategy,
                   StrategyFormat format) {
  write_file(path, [&](std::ostream& out) {
    if (!path.ends_with(".gz")) return write_strategy(out, position, strategy, format);
    strategy_io::GzipWriter gzip(out);
    strategy_io::TreeWriter(position, [&](std::string_view text) {
      gzip.write(text);
    }).write(strategy, format);
    gzip.finish();
  });
}

}  // namespace mastermind
