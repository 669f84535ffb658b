#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mastermind/error.hpp>
#include <mastermind/reply.hpp>
#include <mastermind/rules.hpp>

// The reader of rows as people write them, in symbols or in the rules' names. It throws Error
// rather than guess at a meaning.
namespace mastermind {

inline constexpr std::size_t max_rows = 10'000;
inline constexpr std::size_t max_history_bytes = 1 << 20;
inline constexpr std::size_t max_secrets_bytes = 16 << 20;

/// Throws Error past max_rows.
void check_row_count(std::size_t rows);

/// How to read a reply that does not say.
enum class Replies { BlackWhite, WhiteBlack, TotalBlack, Wordle };

/// `black-white`, `white-black`, `total-black` or `wordle`.
Replies parse_replies(std::string_view text);

/// A list such as `red, orange, light blue`, for Rules::names. Rows must be able to tell them
/// apart.
std::vector<std::string> parse_names(const Rules& rules, std::string_view list);

struct TypedGame {
  std::optional<std::string> history;  ///< The bytes of a file. Its rows come first.
  std::string history_name;            ///< Said before an error in it.
  /// Each is a row, several rows, or a part of one, as a shell splits a row without quotes.
  std::vector<std::string> rows;
  std::optional<Replies> replies;
};

/// A sentence on something that was assumed or skipped.
struct Note {
  std::string text;
  std::vector<Mend> mends;  ///< Each gives another reading.
};

struct Reading {
  Rules rules;  ///< With the usual color names, if it had none and a row used them.
  std::vector<Row> rows;
  std::vector<Note> notes;
};

/// An error names its line or row. The mends of errors and notes have been tried on the whole game.
Reading read_game(const Rules& rules, const TypedGame& game);

/// Whether the text starts with what was meant as a guess, valid or not.
bool starts_with_row(const Rules& rules, std::string_view text);

/// A guess and then its reply, with any label and remark. The guess may be `1122`, `1 1 2 2` or
/// `red red green green`, and the reply `2/1`, `21`, `2A1B`, `BBW` or `2 black, 1 white`.
Row parse_row(const Rules& rules, std::string_view text);

/// The rows that read_game() finds in the bytes of a file.
std::vector<Row> parse_history(const Rules& rules, std::string_view bytes);

/// The bytes of a file with one secret a line, with any comments and header, in the file's order.
/// An error names its line, and an empty list is one.
std::vector<Code> parse_secrets(const Rules& rules, std::string_view bytes);

/// A legal guess alone: `1122`, `1 1 2 2` or `red red green green`.
Code parse_typed_guess(const Rules& rules, std::string_view text);

/// A reply alone: `2/1`, `21`, `2A1B`, `BBW` or `2 black, 1 white`, as the feedback allows.
Reply parse_typed_reply(const Rules& rules, std::string_view text);

}  // namespace mastermind
