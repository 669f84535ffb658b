#include "core/notation/text.hpp"

#include <fmt/format.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include <mastermind/error.hpp>

namespace mastermind::notation {
namespace {

void check_icu(UErrorCode status) {
  if (U_FAILURE(status) != 0) throw Error(std::string("cannot read text: ") + u_errorName(status));
}

std::string normalized(std::string_view text, const icu::Normalizer2* (*form)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* const normalizer = form(status);
  check_icu(status);
  std::string result;
  normalizer->normalize(icu::UnicodeString::fromUTF8(text), status).toUTF8String(result);
  check_icu(status);
  return result;
}

}  // namespace

std::string Decoder::decode(std::string_view bytes, bool is_last) {
  UErrorCode status = U_ZERO_ERROR;
  if (!converter_) {
    const std::string start(bytes.substr(0, 8));
    std::int32_t mark = 0;
    const char* const name =
        ucnv_detectUnicodeSignature(start.data(), start.size(), &mark, &status);
    bytes.remove_prefix(mark);
    converter_.reset(ucnv_open(name != nullptr ? name : "UTF-8", &status), ucnv_close);
    if (invalid_ == Invalid::Escape) {
      ucnv_setToUCallBack(converter_.get(), UCNV_TO_U_CALLBACK_ESCAPE, UCNV_ESCAPE_C, nullptr,
                          nullptr, &status);
    }
  }
  std::u16string units((bytes.size() + 4) * (invalid_ == Invalid::Escape ? 4 : 1), u'\0');
  char16_t* end = units.data();
  const char* source = bytes.data();
  ucnv_toUnicode(converter_.get(), &end, end + units.size(), &source, source + bytes.size(),
                 nullptr, static_cast<UBool>(is_last), &status);
  check_icu(status);
  std::string text;
  return icu::UnicodeString(0, units.data(), end - units.data()).toUTF8String(text);
}

std::string decode_text(std::string_view bytes, Decoder::Invalid invalid) {
  std::string text = Decoder(invalid).decode(bytes, true);
  std::erase(text, '\0');
  if (text.ends_with('\x1a')) text.pop_back();
  return text;
}

std::string simplify(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  // Each entry is a plain form and the three-byte characters that mean it.
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 8> forms{{
      {"", "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\u20e3"},
      {" ", "\ufffd"},
      {"\"", "“”„"},
      {"'", "‘’"},
      {",", "、"},
      {"-", "‐‑‒–—−"},
      {"->", "→⇒⟶➡➔"},
      {"/", "⁄∕"},
  }};
  std::string result;
  for (const char c : normalized(text, icu::Normalizer2::getNFKCInstance)) {
    result += c;
    if ((c & 0x80) == 0 || result.size() < 3 || (result.end()[-3] & 0xf0) != 0xe0) continue;
    const std::string last = result.substr(result.size() - 3);
    for (const auto& [plain, fancy] : forms) {
      if (contains(fancy, last)) result.replace(result.size() - 3, 3, plain);
    }
  }
  return result;
}

std::string fold(std::string_view text) {
  return is_ascii(text) ? lowercase(text)
                        : normalized(text, icu::Normalizer2::getNFKCCasefoldInstance);
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = is_letter(c) ? static_cast<char>(c | 0x20) : c;
  return result;
}

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool is_ascii(std::string_view text) {
  return std::ranges::none_of(text, [](char c) { return (c & 0x80) != 0; });
}

bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

bool has_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

bool has_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool is_one_of(std::string_view word, std::string_view list) {
  if (word.empty() || word.find(' ') != std::string_view::npos) return false;
  for (auto at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

std::string_view trimmed(std::string_view text, std::string_view characters) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(characters)));
  return text.substr(0, text.find_last_not_of(characters) + 1);
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
  return line;
}

std::string_view take_word(std::string_view& text) {
  constexpr std::string_view spaces = " \t";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(spaces)));
  const std::string_view word = text.substr(0, text.find_first_of(spaces));
  text.remove_prefix(word.size());
  return word;
}

std::optional<std::int64_t> number_in(std::string_view word, std::int64_t least,
                                      std::int64_t most) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc() || end != word.data() + word.size()) return {};
  return value >= least && value <= most ? std::optional(value) : std::nullopt;
}

std::int64_t parse_number(std::string_view word, std::int64_t least, std::int64_t most) {
  if (const auto number = number_in(word, least, most)) return *number;
  throw Error(fmt::format("{} is not a number from {} to {}", quote(word), least, most));
}

std::vector<Word> split_words(std::string_view text) {
  constexpr std::string_view separators = " \t\r\n,;:=|\"'`()[]{}";
  std::vector<Word> words;
  Word word;
  const auto end_word = [&] {
    if (word.text.empty()) return;
    word.key = fold(word.text);
    words.push_back(std::exchange(word, {}));
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool arrow = text.substr(i, 2) == "->" || text.substr(i, 2) == "=>";
    if (arrow || separators.find(text[i]) != std::string_view::npos) {
      end_word();
      word.gap += arrow ? '=' : text[i];
      if (arrow) ++i;
    } else {
      word.text += text[i];
    }
  }
  end_word();
  return words;
}

std::string text_of(Words words) {
  std::string text;
  for (const Word& word : words) text += (text.empty() ? "" : word.gap) + word.text;
  if (std::ranges::count(text, '(') > std::ranges::count(text, ')')) text += ')';
  return text;
}

std::vector<std::string> split_pieces(std::string_view text) {
  const auto points = icu::UnicodeString::fromUTF8(text);
  std::vector<std::string> pieces;
  UChar32 last = ' ';
  for (std::int32_t i = 0; i < points.length(); i = points.moveIndex32(i, 1)) {
    const UChar32 next = points.char32At(i);
    const bool letters =
        u_isalpha(last) && u_isalpha(next) && !(u_islower(last) && u_isupper(next));
    if (!letters && !(u_isdigit(last) && u_isdigit(next))) pieces.emplace_back();
    icu::UnicodeString(next).toUTF8String(pieces.back());
    last = next;
  }
  for (std::string& piece : pieces) piece = fold(piece);
  return pieces;
}

}  // namespace mastermind::notation
