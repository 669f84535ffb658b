#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <ostream>
#include <utility>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/strategy_file.hpp>

#include "analysis/runtime/files.hpp"
#include "analysis/runtime/parallel.hpp"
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
  TreeWriter(const Position& position, Sink sink)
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
        paths_node(root);
        break;
      case StrategyFormat::Dot:
        put("digraph strategy {\n  rankdir=LR;\n  node [shape=box, fontname=monospace];\n"
            "  edge [fontname=monospace];\n");
        dot_node(root);
        put("}\n");
        break;
      case StrategyFormat::Braces:
        symbols_ = lettered(rules_).symbols;
        braces_node(root);
        put("\n");
        break;
    }
    sink_(text_);
  }

 private:
  // Spelling each code and reply through to_string() would take most of the time.
  void add(std::string& text, Code code) {
    for (int peg = 0; peg < rules_.pegs; ++peg)
      text += code[peg] == blank ? '_' : symbols_[code[peg]];
  }
  void add(std::string& text, Reply reply) {
    std::string& spelled = replies_[reply];
    if (spelled.empty()) spelled = to_string(rules_, reply);
    text += spelled;
  }
  void add(std::string& text, const auto& piece) { text += piece; }
  void append(std::string& text, const auto&... pieces) { (add(text, pieces), ...); }

  void put(const auto&... pieces) {
    append(text_, pieces...);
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
      put(std::exchange(comma, ", "), R"({"guess": ")", row.guess, R"(", "reply": ")", row.reply,
          "\"}");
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
    if (node.branches.empty()) return put('"', node.guess, '"');
    put(R"({"guess":")", node.guess, R"(","replies":{)");
    for (const char* comma = ""; const Branch& branch : node.branches) {
      put(std::exchange(comma, ","), '"', branch.reply, "\":");
      json_node(branch.next);
    }
    put("}}");
  }

  void paths_node(const Strategy& node) {
    const std::size_t before = path_.size();
    if (could_win(node.guess))
      put(path_, node.guess, '=', score(rules_, node.guess, node.guess), '\n');
    for (const Branch& branch : node.branches) {
      game_.rows.push_back({node.guess, branch.reply});
      append(path_, node.guess, '=', branch.reply, ' ');
      paths_node(branch.next);
      path_.resize(before);
      game_.rows.pop_back();
    }
  }

  void dot_node(const Strategy& node) {
    const std::string name = "n" + std::to_string(dot_nodes_++);
    put("  ", name, " [label=\"", node.guess,
        could_win(node.guess) ? "\"];\n" : "\", style=dashed];\n");
    for (const Branch& branch : node.branches) {
      put("  ", name, " -> n", std::to_string(dot_nodes_), " [label=\"", branch.reply, "\"];\n");
      game_.rows.push_back({node.guess, branch.reply});
      dot_node(branch.next);
      game_.rows.pop_back();
    }
  }

  void braces_node(const Strategy& node) {
    if (node.branches.empty()) return put(node.guess);
    put('{', node.guess, ":{");
    for (const char* comma = ""; const Branch& branch : node.branches) {
      put(std::exchange(comma, ","), std::to_string(branch.reply.black),
          std::to_string(branch.reply.white), ':');
      braces_node(branch.next);
    }
    put("}}");
  }

  Position game_;  ///< With the rows that lead to the node being written.
  const Rules& rules_;
  Sink sink_;
  std::string symbols_ = symbols_of(rules_);
  std::map<Reply, std::string> replies_;
  std::string text_;
  std::string path_;  ///< Those rows as the start of a line of paths.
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
  const auto sink = [&](std::string_view text) { out << text; };
  strategy_io::TreeWriter(position, sink).write(strategy, format);
}

void save_strategy(const std::string& path, const Position& position, const Strategy& strategy,
                   StrategyFormat format, const Resources& resources) {
  write_file(path, [&](std::ostream& out) {
    if (!path.ends_with(".gz")) return write_strategy(out, position, strategy, format);
    run_with_threads(resources, [&] {
      strategy_io::write_gzip(out, [&](const strategy_io::Sink& sink) {
        strategy_io::TreeWriter(position, sink).write(strategy, format);
      });
    });
  });
}

double forecast_save_seconds(const std::string& path, const Position& position,
                             StrategyFormat format, const Resources& resources) {
  // Fitted to trees of 7x7 and 8x7 on a slow machine, in the order of StrategyFormat.
  const auto secrets = static_cast<double>(count_fitting(position));
  const double pegs = position.rules.pegs;
  const double guesses = 1 + std::log(secrets + 1) / std::log(pegs + 6);
  const std::array bytes{pegs + 16, guesses * (pegs + 5), pegs + 62, pegs + 7};
  const std::array nanoseconds{200.0, 750.0, 900.0, 260.0};
  const auto index = static_cast<std::size_t>(format);
  const int cores = std::min(thread_count(resources), thread_count({}));
  const double for_byte = path.ends_with(".gz") ? 1 + 22.0 / cores : 3;
  return secrets * (nanoseconds.at(index) + bytes.at(index) * for_byte) * 1e-9;
}

}  // namespace mastermind
