#include "cli/text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <mastermind/notation.hpp>

namespace mastermind::cli {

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
