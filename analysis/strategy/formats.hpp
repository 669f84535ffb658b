#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

#include <mastermind/strategy_file.hpp>

#include "analysis/strategy/gzip.hpp"
#include "core/notation/text.hpp"

// The reader of each format, and what the readers and writers share.
namespace mastermind::strategy_io {

/// The most guesses in one game. It bounds every recursion over a tree that was read.
inline constexpr int max_depth = 256;

/// The text of a strategy file, a byte at a time, and the limits on it. The limits grow with the
/// board, so that a small file cannot inflate into more work than a real strategy would be.
class Input {
 public:
  Input(std::istream& in, const PositionSource& source);

  /// The text of the first 64 KiB. Valid until anything is taken.
  std::string_view start() const { return rest_; }

  bool at_end() { return rest_.empty() && !refill(); }
  /// These two require !at_end().
  char peek() const { return rest_.front(); }
  char take() {
    const char byte = rest_.front();
    rest_.remove_prefix(1);
    if (byte == '\n') ++line_;
    if (++token_bytes_ > max_token) refuse_token();
    return byte;
  }
  std::int64_t line() const { return line_; }

  /// Notes that a token or line has been read. Each, with the space before it, has a limit.
  void end_token() { token_bytes_ = 0; }
  /// Counts a node of the tree, which is that game's guess number `depth`.
  void count_node(int depth);

  /// Asks the source for the position, and sets the limits for its board.
  Position settle(const std::optional<Rules>& stated);

 private:
  static constexpr int max_token = 65536;

  bool refill();
  [[noreturn]] static void refuse_token();

  GzipReader reader_;
  const PositionSource& source_;
  notation::Decoder decoder_;
  std::string text_;
  std::string_view rest_;
  std::int64_t line_ = 1;
  int token_bytes_ = 0;
  std::uint64_t bytes_ = 0;
  std::uint64_t max_bytes_ = 64 << 20;
  std::uint64_t nodes_ = 0;
  std::uint64_t max_nodes_ = 0;
};

inline constexpr std::string_view json_format_name = "mastermind-strategy";
/// Version 2 adds `only_secrets`, and is written only where that is needed.
inline constexpr int json_version = 2;

StrategyFile read_json(Input& input);
StrategyFile read_paths(Input& input);
StrategyFile read_braces(Input& input);

/// The same game in the symbols of braces, whose colors count from A.
Rules lettered(Rules rules);

/// Adds an empty branch in its place in the order. Throws Error if the reply has one already.
Strategy& add_branch(const Rules& rules, Strategy& node, Reply reply);

/// Called when a node has been read. Other programs give the winning reply a branch; it is dropped.
void close_node(const Rules& rules, Strategy& node);

}  // namespace mastermind::strategy_io
