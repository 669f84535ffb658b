#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>

#include <mastermind/evaluate.hpp>
#include <mastermind/notation.hpp>

#include "analysis/heuristics/one_step.hpp"
#include "analysis/heuristics/planner.hpp"
#include "analysis/heuristics/walk.hpp"
#include "analysis/runtime/memory.hpp"
#include "analysis/runtime/threads.hpp"

namespace mastermind {
namespace heuristics {
namespace {

struct Job {
  const Position& position;
  std::vector<Code> secrets;
  const EvaluateOptions& options;
  Kernel kernel;
  const Deadline& deadline;

  Evaluation play(const MakeChooser& make) {
    return walk(position, std::move(secrets), make, options, kernel, deadline);
  }
};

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

Evaluation play_chosen(Job& job, const ChooseGuess& choose) {
  return job.play([&] {
    return [&](const Position& position, std::span<const Code> secrets) {
      const Code guess = choose(position, secrets);
      check_guess(position.rules, guess, secrets, job.options.consistent);
      return guess;
    };
  });
}

Evaluation play_simple(Job& job) {
  return job.play([] {
    return [](const Position&, std::span<const Code> secrets) { return secrets.front(); };
  });
}

Evaluation play_scored(Job& job, const Heuristic& heuristic) {
  const OneStepSetup setup(job.position.rules, heuristic, job.secrets.size(), job.kernel,
                           job.options.consistent, job.deadline);
  return job.play([&] {
    return [chooser = std::make_shared<OneStepChooser>(setup)](const Position& position,
                                                               std::span<const Code> secrets) {
      return chooser->choose(position, secrets);
    };
  });
}

Evaluation play_lookahead(Job& job) {
  const int effort = job.options.effort.value_or(default_effort);
  const LookaheadSetup setup(job.position.rules, job.secrets.size(), job.kernel,
                             job.options.consistent, job.deadline);
  const Plans plans(setup.model.branching(), power_of(effort, job.secrets.size()));
  Pool<Player> helpers([&] { return std::make_unique<Player>(setup); });
  return job.play([&] {
    return [&, player = std::make_shared<Player>(setup)](const Position&,
                                                         std::span<const Code> secrets) {
      return look_ahead(*player, secrets, plans.of(secrets.size()), &helpers);
    };
  });
}

Evaluation play_heuristic(Job& job, const Heuristic& heuristic) {
  if (const auto* const choose = std::get_if<ChooseGuess>(&heuristic)) {
    return play_chosen(job, *choose);
  }
  const auto* const builtin = std::get_if<Builtin>(&heuristic);
  if (builtin != nullptr && *builtin == Builtin::Simple) return play_simple(job);
  if (builtin != nullptr && *builtin == Builtin::Lookahead) return play_lookahead(job);
  return play_scored(job, heuristic);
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
  const auto* const builtin = std::get_if<Builtin>(&heuristic);
  const bool plays_out = builtin != nullptr && *builtin == Builtin::Lookahead;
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
  heuristics::Job job{position, list_secrets(position), options, resources.kernel, deadline};
  if (job.secrets.empty() || is_won(position)) return {};
  check_memory(job.secrets.size());
  if (options.first) {
    heuristics::check_guess(position.rules, *options.first, job.secrets, options.consistent);
  }
  Evaluation result;
  run_with_threads(resources, [&] { result = heuristics::play_heuristic(job, heuristic); });
  return result;
}

}  // namespace mastermind
