#include <fmt/format.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>

#include <mastermind/error.hpp>

namespace mastermind {
namespace {

/// The length of the printable UTF-8 character that starts the text, or 0.
std::size_t printable_length(std::string_view text) {
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  const int size = static_cast<int>(std::min<std::size_t>(text.size(), U8_MAX_LENGTH));
  int length = 0;
  UChar32 point = 0;
  U8_NEXT(bytes, length, size, point);
  const bool controls = point < 0x20 || (point >= 0x7f && point < 0xa0);
  const bool reorders =
      (point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
  return controls || reorders ? 0 : length;
}

}  // namespace

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 200;
  std::string result = "'";
  while (!text.empty() && result.size() < longest) {
    const std::size_t length = printable_length(text);
    result += length > 0 ? std::string(text.substr(0, length))
                         : fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
    text.remove_prefix(length > 0 ? length : 1);
  }
  return result + (text.empty() ? "'" : "...'");
}

}  // namespace mastermind
