#include "cli/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <strings.h>

#include <cmath>
#include <cstdlib>

#include <mastermind/error.hpp>

namespace mastermind::cli {
namespace {

[[noreturn]] void refuse(const std::string& name, const std::string& text, std::string_view mend) {
  throw Error(fmt::format("{} cannot be {}; use {}", name, quote(text), mend));
}

std::optional<double> decimal_number(const std::string& text) {
  if (text.empty() || text.find_first_not_of("0123456789.eE+-") != std::string::npos) return {};
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return {};
  return value;
}

}  // namespace

void Arguments::set(const std::string& name, std::vector<std::string> values) {
  values_[name] = std::move(values);
}

bool Arguments::has(const std::string& name) const {
  return values_.contains(name);
}

std::vector<std::string> Arguments::list(const std::string& name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>{};
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  if (!has(name)) return {};
  return values_.at(name).back();
}

std::optional<int> Arguments::integer(const std::string& name, int least, int most) const {
  const auto typed = text(name);
  if (!typed) return {};
  const auto value = whole_number<int>(*typed);
  if (!value || *value < least || *value > most) {
    refuse(name, *typed, fmt::format("a whole number from {} to {}", least, most));
  }
  return value;
}

std::optional<std::uint64_t> Arguments::seed(const std::string& name) const {
  const auto typed = text(name);
  if (!typed) return {};
  const auto value = whole_number<std::uint64_t>(*typed);
  if (!value) refuse(name, *typed, "a whole number from 0 to 18446744073709551615");
  return value;
}

std::optional<double> Arguments::seconds(const std::string& name) const {
  const auto typed = text(name);
  if (!typed) return {};
  const auto value = decimal_number(*typed);
  if (!value || *value <= 0 || *value > 1e9) {
    refuse(name, *typed, "a number of seconds above 0 and up to 1e9, such as 60 or 0.5");
  }
  return value;
}

std::optional<std::uint64_t> Arguments::size(const std::string& name) const {
  const auto typed = text(name);
  if (!typed) return {};
  const std::size_t digits = std::min(typed->size(), typed->find_first_not_of("0123456789."));
  const auto number = decimal_number(typed->substr(0, digits));
  double scale = 1;
  for (const std::string prefix : {"", "K", "M", "G", "T"}) {
    for (const std::string& unit : {prefix, prefix + "B", prefix + "iB"}) {
      if (number && strcasecmp(typed->c_str() + digits, unit.c_str()) == 0 &&
          *number * scale >= 1 && *number * scale <= 0x1p50) {
        return static_cast<std::uint64_t>(*number * scale);
      }
    }
    scale *= 1024;
  }
  refuse(name, *typed, "a size such as 512M or 8G, up to 1024T");
}

std::optional<int> Arguments::choice(const std::string& name,
                                     const std::vector<std::string>& choices) const {
  const auto typed = text(name);
  if (!typed) return {};
  for (int i = 0; i < std::ssize(choices); ++i) {
    if (strcasecmp(typed->c_str(), choices[i].c_str()) == 0) return i;
  }
  refuse(name, *typed, fmt::format("one of {}", fmt::join(choices, ", ")));
}

}  // namespace mastermind::cli
