#include "cli/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <strings.h>

#include <cfloat>
#include <cmath>
#include <cstdlib>

#include <mastermind/error.hpp>

namespace mastermind::cli {
namespace {

/// The option's value as `parse` reads it, which gives nothing for a text that is not `wanted`.
template <typename Parse>
auto read_value(const Arguments& arguments, const std::string& name, std::string_view wanted,
                Parse parse) {
  const auto typed = arguments.text(name);
  const auto value = typed ? parse(*typed) : std::nullopt;
  if (value || !typed) return value;
  throw Error(fmt::format("{} cannot be {}; use {}", name, quote(*typed), wanted));
}

template <typename Number>
std::optional<Number> if_within(std::optional<Number> number, Number least, Number most) {
  return number >= least && number <= most ? number : std::nullopt;
}

std::optional<double> decimal_number(const std::string& text) {
  if (text.empty() || text.find_first_not_of("0123456789.eE+-") != std::string::npos) return {};
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return {};
  return value;
}

std::optional<std::uint64_t> bytes_of(const std::string& text) {
  const std::size_t digits = std::min(text.size(), text.find_first_not_of("0123456789."));
  double bytes = decimal_number(text.substr(0, digits)).value_or(0);
  for (const std::string prefix : {"", "K", "M", "G", "T"}) {
    for (const std::string& unit : {prefix, prefix + "B", prefix + "iB"}) {
      if (strcasecmp(text.c_str() + digits, unit.c_str()) == 0)
        return if_within<double>(bytes, 1, 0x1p50);
    }
    bytes *= 1024;
  }
  return {};
}

}  // namespace

std::optional<int> Arguments::integer(const std::string& name, int least, int most) const {
  return read_value(
      *this, name, fmt::format("a whole number from {} to {}", least, most),
      [&](const auto& typed) { return if_within(whole_number<int>(typed), least, most); });
}

std::optional<std::uint64_t> Arguments::seed(const std::string& name) const {
  return read_value(*this, name, "a whole number from 0 to 18446744073709551615",
                    whole_number<std::uint64_t>);
}

std::optional<double> Arguments::seconds(const std::string& name) const {
  return read_value(
      *this, name, "a number of seconds above 0 and up to 1e9, such as 60 or 0.5",
      [](const auto& typed) { return if_within(decimal_number(typed), DBL_TRUE_MIN, 1e9); });
}

std::optional<std::uint64_t> Arguments::size(const std::string& name) const {
  return read_value(*this, name, "a size such as 512M or 8G, up to 1024T", bytes_of);
}

int index_among(const std::string& name, const std::string& text,
                const std::vector<std::string>& choices) {
  for (int i = 0; i < std::ssize(choices); ++i) {
    if (strcasecmp(text.c_str(), choices[i].c_str()) == 0) return i;
  }
  throw Error(
      fmt::format("{} cannot be {}; use one of {}", name, quote(text), fmt::join(choices, ", ")));
}

}  // namespace mastermind::cli
