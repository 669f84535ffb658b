#include <fmt/core.h>

#include <mastermind/error.hpp>

namespace mastermind {
namespace {

/// The length of the printable UTF-8 character that starts the text, or 0.
std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return lead >= 0x20 && lead != 0x7f ? 1 : 0;
  const std::size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  if (lead < 0xc2 || lead > 0xf4 || text.size() < length) return 0;
  char32_t point = lead & (0x7f >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) return 0;
    point = point << 6 | (byte & 0x3f);
  }
  const char32_t least = length == 4 ? 0x10000 : length == 3 ? 0x800 : 0xa0;
  const bool surrogate = point >= 0xd800 && point <= 0xdfff;
  const bool reorders =
      (point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
  return point >= least && point <= 0x10ffff && !surrogate && !reorders ? length : 0;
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
