#include "cli/text.hpp"

#include <fmt/format.h>

#include <algorithm>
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

std::string quoted_for_shell(std::string_view text, std::string_view special) {
  std::string result = "'";
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) result += '\\';
    result += c == '\'' ? "'\\''" : std::string(1, c);
  }
  return result + "'";
}

void print_position(const Position& position) {
  fmt::print("Board        {}\n", to_string(position.rules));
  if (position.codebook.is_restricted()) {
    fmt::print("Codemaker    uses only {}\n",
               counted(std::ssize(position.codebook.codes()), "code", "codes"));
  }
  for (std::size_t i = 0; i < position.rows.size(); ++i) {
    fmt::print("Row {:<8} {}\n", i + 1, spell(position.rules, position.rows[i]));
  }
}

void print_cost(const Rules& rules, const Cost& cost, Code first_guess) {
  fmt::print("Secrets      {}\n", with_commas(cost.secrets()));
  fmt::print("First guess  {}\n", spell(rules, first_guess));
  fmt::print("Total        {} ({:.3f} on average)\n", cost.total(), cost.average());
  fmt::print("Worst case   {}\n\n", counted(cost.worst(), "guess", "guesses"));
  const std::int64_t most = std::ranges::max(cost.distribution);
  fmt::print("Guess     Secrets\n");
  for (int guess = 1; guess <= cost.worst(); ++guess) {
    const std::int64_t count = cost.distribution[guess - 1];
    const std::string bar((count * 40 + most - 1) / most, '#');
    fmt::print("{:>5}  {:>10}{}{}\n", guess, with_commas(count), count > 0 ? "  " : "", bar);
  }
}

}  // namespace mastermind::cli
