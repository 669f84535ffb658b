#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct UConverter;

// From the bytes that people and their programs write to plain words.
namespace mastermind::notation {

/// Turns a file's bytes into UTF-8, a piece at a time. They are UTF-8 unless a byte-order mark
/// says otherwise.
class Decoder {
 public:
  /// What becomes of a byte that is not valid: U+FFFD, or an escape such as `\xFC`.
  enum class Invalid { Replace, Escape };

  explicit Decoder(Invalid invalid = Invalid::Replace) : invalid_(invalid) {}

  /// The first piece must hold the whole mark, if there is one.
  std::string decode(std::string_view bytes, bool is_last);

 private:
  Invalid invalid_;
  std::shared_ptr<UConverter> converter_;
};

/// A whole file, without NULs or the end-of-file mark of DOS.
std::string decode_text(std::string_view bytes,
                        Decoder::Invalid invalid = Decoder::Invalid::Replace);

/// The text in NFKC, with typographic quotes, dashes and arrows as ASCII and U+FFFD as a space.
std::string simplify(std::string_view text);

/// A form that is the same in any letter case, in any script.
std::string fold(std::string_view text);

/// Changes ASCII letters only.
std::string lowercase(std::string_view text);
bool is_digit(char c);
bool is_letter(char c);
bool is_ascii(std::string_view text);
/// Whether the text is digits alone, and not empty.
bool is_number(std::string_view text);
bool has_any(std::string_view text, std::string_view characters);
bool has_only(std::string_view text, std::string_view characters);
bool contains(std::string_view text, std::string_view part);
/// Whether the word is one of a list that is written with spaces between.
bool is_one_of(std::string_view word, std::string_view list);
std::string_view trimmed(std::string_view text, std::string_view characters = " \t");

/// Removes and returns the first line, which ends in LF, CRLF or CR.
std::string_view take_line(std::string_view& text);
/// Removes and returns the text up to the next space.
std::string_view take_word(std::string_view& text);

/// The whole number that the word is, if it is one in the range.
std::optional<std::int64_t> number_in(std::string_view word, std::int64_t least, std::int64_t most);
/// The same, and throws Error if it is none.
std::int64_t parse_number(std::string_view word, std::int64_t least, std::int64_t most);

struct Word {
  std::string text;
  std::string key;  ///< The text, folded.
  std::string gap;  ///< The separators before it, with `=` for an arrow.

  /// Whether it is set off from the word before, as a reply often is from its guess.
  bool after_break() const { return has_any(gap, "=:(["); }
};

using Words = std::span<const Word>;

/// What stands between spaces, quotes, brackets, arrows and the separators `, ; : = |`.
std::vector<Word> split_words(std::string_view text);

/// The words as they were typed.
std::string text_of(Words words);

/// Runs of digits, runs of letters, and other characters one by one, folded. A capital after a
/// small letter starts a run, so `numWhite2` is `num`, `white` and `2`.
std::vector<std::string> split_pieces(std::string_view text);

}  // namespace mastermind::notation
