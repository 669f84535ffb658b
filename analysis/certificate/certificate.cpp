#include "analysis/certificate/certificate.hpp"

#include <fmt/format.h>

#include <fstream>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "core/notation/text.hpp"

namespace mastermind::certificate {
namespace {

std::string start_of(const checkpoint::Problem& problem) {
  return "mastermind-certificate 1\nproblem " + to_string(problem) + "\n";
}

}  // namespace

Claim claim_of(const checkpoint::Problem& problem, const Solution& solution) {
  Claim claim{problem, solution.lower_bound.value_or(exact::infinite)};
  claim.problem.objective = Objective::Average;
  // There is no cap of 0, and a worst case of at least 1 is a total of at least 1.
  if (problem.objective == Objective::Worst && solution.lower_bound > 1) {
    claim.problem.max_guesses = *solution.lower_bound - 1;
    claim.at_least = exact::infinite;
  }
  return claim;
}

std::string bound_text(exact::Total bound) {
  return bound >= exact::infinite ? "inf" : std::to_string(bound);
}

Claim parse_report(std::string_view line) {
  constexpr std::string_view start = "proven: ";
  constexpr std::string_view middle = " costs at least ";
  const std::size_t at = line.find(middle);
  if (!line.starts_with(start) || at == std::string_view::npos || at < start.size()) {
    throw Error(quote(line) + " is not a verdict of mastermind-check");
  }
  const std::string_view bound = line.substr(at + middle.size());
  return {checkpoint::parse_problem(line.substr(start.size(), at - start.size())),
          bound == "inf" ? exact::infinite : notation::parse_number(bound, 0, exact::infinite - 1)};
}

std::string file_name_of(const checkpoint::Problem& problem) {
  const Rules& rules = problem.position.rules;
  std::string name = fmt::format("{}x{}", rules.pegs, rules.colors);
  if (!problem.position.rows.empty()) name += "-" + to_string(rules, problem.position.rows.back());
  if (problem.max_guesses) name += fmt::format("-within-{}", *problem.max_guesses);
  std::ranges::replace_if(
      name, [](char c) { return c == '=' || c == '/'; }, '-');
  return name;
}

bool is_certificate_of(const std::string& path, const checkpoint::Problem& problem) {
  const std::string expected = start_of(problem);
  std::string found(expected.size(), ' ');
  std::ifstream(path, std::ios::binary).read(found.data(), std::ssize(found));
  return found == expected;
}

std::string to_bytes(const Claim& claim, std::span<const Claim> assumed,
                     std::vector<exact::Hint> hints) {
  std::string bytes = start_of(claim.problem) + "at-least " + bound_text(claim.at_least) + "\n";
  for (const Claim& part : assumed) {
    bytes += fmt::format("assume {} {}\n", bound_text(part.at_least), to_string(part.problem));
  }
  // Only the highest bound for each set is kept.
  std::ranges::sort(hints, {}, [](exact::Hint h) { return std::pair(h.fingerprint, -h.lower); });
  hints.erase(std::ranges::unique(hints, {}, &exact::Hint::fingerprint).begin(), hints.end());
  return bytes + exact::to_bytes(hints);
}

}  // namespace mastermind::certificate
