#include <fmt/format.h>

#include <algorithm>
#include <array>

#include <mastermind/evaluate.hpp>
#include <mastermind/notation.hpp>

#include "analysis/heuristics/one_step.hpp"
#include "analysis/heuristics/planner.hpp"
#include "analysis/heuristics/walk.hpp"
#include "analysis/runtime/limits.hpp"
#include "analysis/runtime/parallel.hpp"
#include "core/kernel/planes.hpp"

namespace mastermind {
namespace heuristics {
namespace {

bool is_builtin(const Heuristic& heuristic, Builtin kind) {
  return std::holds_alternative<Builtin>(heuristic) && std::get<Builtin>(heuristic) == kind;
}

void check_guess(const Rules& rules, Code guess, std::span<const Code> secrets, bool consistent) {
  if (!is_guess(rules, guess)) {
    throw Error(fmt::format("a guess breaks the rules of {}; choose one that is_guess() allows",
                            to_string(rules)));
  }
  if (consistent && !std::ranges::binary_search(secrets, guess)) {
    throw Error(spell(rules, guess) + " cannot be the secret, as a consistent guess must",
                {{"consistent"}});
  }
}

MakeChooser choosers_for(const Job& job, const Heuristic& heuristic, const EvaluateOptions& options,
                         std::size_t job_secrets) {
  using Secrets = std::span<const Code>;
  if (const auto* const choose = std::get_if<ChooseGuess>(&heuristic)) {
    return [&job, choose] {
      return [&job, choose](const Position& position, Secrets secrets) {
        const Code guess = (*choose)(position, secrets);
        check_guess(job.rules, guess, secrets, job.consistent);
        return guess;
      };
    };
  }
  if (is_builtin(heuristic, Builtin::Simple)) {
    return [] { return [](const Position&, Secrets secrets) { return secrets.front(); }; };
  }
  if (is_builtin(heuristic, Builtin::Lookahead)) {
    return lookahead_choosers(job, options.effort.value_or(default_effort), job_secrets);
  }
  return one_step_choosers(job, heuristic, job_secrets);
}

void check_request(const Heuristic& heuristic, const EvaluateOptions& options) {
  const auto* const scores = std::get_if<ScoreGuess>(&heuristic);
  const auto* const choose = std::get_if<ChooseGuess>(&heuristic);
  if ((scores != nullptr && !*scores) || (choose != nullptr && !*choose)) {
    throw Error("the heuristic is an empty function; pass one that can be called");
  }
  if (options.effort && (*options.effort < 1 || *options.effort > most_effort)) {
    throw Error(fmt::format("there is no effort {}; use 1 to {}", *options.effort, most_effort));
  }
}

void check_memory(std::uint64_t secrets, const Heuristic& heuristic, const EvaluateOptions& options,
                  const Resources& resources) {
  // Two lists of the secrets, two more for each playout that runs at once, and a tree. Playouts
  // past the first few are of much smaller sets.
  const bool plays_out = is_builtin(heuristic, Builtin::Lookahead);
  const auto needs = [&](int threads, bool with_tree) {
    const std::uint64_t lists = 2 + (plays_out ? 2 * std::min(threads, 8) : 0);
    return secrets * (lists * sizeof(Code) + (with_tree ? 60 : 0));
  };
  const bool fits_without_tree = needs(thread_count(resources), false) <= memory_budget(resources);
  require_memory(
      "this evaluation", [&](int threads) { return needs(threads, options.keep_strategy); },
      resources, std::vector<Mend>(fits_without_tree ? 1 : 0, {"output"}));
}

}  // namespace
}  // namespace heuristics

std::string to_string(Builtin heuristic) {
  constexpr std::array names{"simple",  "knuth",      "expected-size",
                             "entropy", "most-parts", "lookahead"};
  return names.at(static_cast<std::size_t>(heuristic));
}

Evaluation evaluate(const Position& position, const Heuristic& heuristic,
                    const EvaluateOptions& options, const Resources& resources) {
  check_searchable(position.rules);
  heuristics::check_request(heuristic, options);
  const Deadline deadline(resources);
  const auto check_memory = [&](std::uint64_t secrets) {
    heuristics::check_memory(secrets, heuristic, options, resources);
  };
  if (position.rows.empty()) check_memory(count_fitting(position));
  std::vector<Code> secrets = list_secrets(position);
  if (secrets.empty() || is_won(position)) return {};
  check_memory(secrets.size());
  if (options.first) {
    heuristics::check_guess(position.rules, *options.first, secrets, options.consistent);
  }
  const heuristics::Job job{position.rules, kernel::kernels_for(resources.kernel),
                            options.consistent, deadline};
  Evaluation result;
  run_with_threads(resources, [&] {
    const auto make = heuristics::choosers_for(job, heuristic, options, secrets.size());
    result = heuristics::walk(position, std::move(secrets), make, options, job);
  });
  return result;
}

}  // namespace mastermind
