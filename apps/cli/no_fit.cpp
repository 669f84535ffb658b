#include <fmt/format.h>

#include <algorithm>

#include <mastermind/notation.hpp>

#include "api/answer.hpp"
#include "cli/text.hpp"

namespace mastermind::cli {
namespace {

std::string codes_fitting(std::optional<std::int64_t> count) {
  return count ? counted(*count, "code fits", "codes fit") : "some code fits";
}

std::string conflict_sentence(const Diagnosis& diagnosis) {
  const std::vector<int>& rows = diagnosis.conflict;
  if (rows.size() == 1) {
    return fmt::format("Row {} is impossible: {}.\n", rows[0] + 1, diagnosis.reason);
  }
  std::string text = rows.size() <= 30 ? "Rows " + row_numbers(rows) : "The rows";
  text += rows.size() == 2 ? " cannot both hold.\n" : " cannot all hold.\n";
  if (!diagnosis.is_smallest) text += "The search was cut short, so fewer rows may conflict too.\n";
  return text;
}

std::string repair_lines(const Position& position, const Diagnosis& diagnosis) {
  if (diagnosis.repairs.empty()) {
    return diagnosis.is_complete ? "\nChanging one reply is not enough.\n" : "";
  }
  constexpr std::size_t most_shown = 30;
  std::string text = "\nIf one reply was wrong:\n";
  for (std::size_t i = 0; i < std::min(most_shown, diagnosis.repairs.size()); ++i) {
    const Repair& repair = diagnosis.repairs[i];
    text += fmt::format("  with row {} ({}) as {}, {}\n", repair.row + 1,
                        spell(position.rules, position.rows[repair.row]),
                        to_string(position.rules, repair.reply), codes_fitting(repair.remaining));
  }
  if (diagnosis.repairs.size() > most_shown) {
    text += fmt::format("  and {} more, which --json lists\n",
                        with_commas(std::ssize(diagnosis.repairs) - most_shown));
  }
  return text;
}

}  // namespace

std::string no_fit_text(const Position& position, const Diagnosis& diagnosis) {
  if (diagnosis.conflict.empty() && !diagnosis.reason.empty())
    return "No code fits: " + diagnosis.reason + ".\n";
  std::string text = "No code fits. " + conflict_sentence(diagnosis);
  const auto win = std::ranges::find_if(position.rows,
                                        [&](Row row) { return is_win(position.rules, row.reply); });
  const auto winner = win - position.rows.begin();
  if (diagnosis.conflict.size() > 1 && diagnosis.conflict.back() > winner) {
    text +=
        fmt::format("Note that row {} had already won, so these may be two games.\n", winner + 1);
  }
  text += repair_lines(position, diagnosis);
  if (!diagnosis.other_rules.empty()) text += "\nIf the rules were different:\n";
  for (const OtherRules& other : diagnosis.other_rules) {
    text += fmt::format("  with {}, {}\n", api::flags_between(position.rules, other.rules),
                        codes_fitting(other.remaining));
  }
  if (!diagnosis.is_complete)
    text += "\nThe search for repairs was cut short; there may be more.\n";
  return text;
}

}  // namespace mastermind::cli
