#include "cli/phrases.hpp"

#include <fmt/format.h>

#include <vector>

#include <mastermind/notation.hpp>

namespace mastermind::cli {

std::string with_commas(std::int64_t number) {
  std::string text = std::to_string(number);
  for (auto at = std::ssize(text) - 3; at > (number < 0 ? 1 : 0); at -= 3) text.insert(at, ",");
  return text;
}

std::string counted(std::int64_t number, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", with_commas(number), number == 1 ? one : many);
}

std::string duration_text(double seconds) {
  if (seconds < 10) return fmt::format("{:.2f} s", seconds);
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds >= 2 * 86400) return fmt::format("{:.1f} days", seconds / 86400);
  const auto whole = static_cast<int>(seconds);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

std::string row_numbers(std::span<const int> rows) {
  std::vector<std::string> numbers;
  for (const int row : rows) numbers.push_back(std::to_string(row + 1));
  return listed(numbers);
}

}  // namespace mastermind::cli
