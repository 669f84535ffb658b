#include "analysis/solve/solve.hpp"

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "analysis/certificate/certificate.hpp"
#include "analysis/checkpoint/checkpoint.hpp"
#include "analysis/exact/run/budget.hpp"
#include "analysis/exact/run/oracle.hpp"
#include "analysis/exact/within/most_found.hpp"
#include "analysis/runtime/parallel.hpp"

namespace mastermind {
namespace exact {
namespace {

Solution search(const Position& position, const SolveOptions& options, const Resources& resources,
                const Internals& internals, Hints* hints) {
  const Deadline deadline(resources);
  check_options(position, options);
  if (position.rows.empty()) plan_memory(position.rules, count_fitting(position), resources);
  std::vector<Code> secrets = list_secrets(position);
  if (secrets.empty()) return {.status = SolveStatus::Infeasible};
  if (is_won(position) && options.within) {
    return {.status = SolveStatus::Optimal, .secrets = 1, .found = 1, .upper_bound = 1};
  }
  if (is_won(position)) return {.status = SolveStatus::Optimal, .secrets = 1, .lower_bound = 0};
  const Budget budget = plan_memory(position.rules, secrets.size(), resources);
  // Setting up takes several times as long as listing did, and cannot be cut short.
  if (secrets.size() > 1'000'000 && deadline.left().value_or(forever) < 5 * deadline.elapsed()) {
    const auto n = std::ssize(secrets);
    if (options.within) return {.secrets = n, .upper_bound = n};
    return {.secrets = n, .lower_bound = options.objective == Objective::Worst ? 2 : 2 * n - 1};
  }
  std::optional<checkpoint::Checkpoint> store;
  if (options.checkpoint) {
    store.emplace(*options.checkpoint, checkpoint::problem_of(position, options), hints);
  }
  const Game game(position.rules, std::exchange(secrets, {}), options.consistent, resources.kernel,
                  internals.pruning, budget.table);
  // A checkpoint and a certificate must hear of every bound, and a narrow search be repeatable.
  const bool shares = resources.cache != nullptr && !store && hints == nullptr && !options.width;
  const Job job{game,
                options,
                deadline,
                thread_count(resources),
                budget.memo,
                shares ? &resources.cache->contents().memo : nullptr,
                store ? &*store : nullptr,
                internals.remotes,
                hints};
  const auto drive = options.within                          ? most_found
                     : options.objective == Objective::Worst ? least_worst
                                                             : least_total;
  Solution solution;
  try {
    run_with_threads(resources, [&] { solution = drive(job); });
  } catch (const Contradiction&) {
    throw Error(
        "a strategy costs less than a bound that was taken as proven, or a bound is out of "
        "reach; " +
        (store ? store->blame() : "this is a fault in the search, so please report it"));
  }
  return solution;
}

}  // namespace

void check_certifiable(const Position& position, const SolveOptions& options) {
  if (options.within) {
    throw Error("a certificate cannot state how many secrets are found within some rounds",
                {{"within"}, {"certificate"}});
  }
  if (position.codebook.is_restricted()) {
    throw Error("a certificate cannot state a list of secrets", {{"secrets"}, {"certificate"}});
  }
}

void check_options(const Position& position, const SolveOptions& options) {
  check_searchable(position.rules);
  if (options.max_guesses.value_or(1) < 1) throw Error("the cap on guesses must be at least 1");
  if (options.width.value_or(1) < 1 || options.width.value_or(1) > 65535) {
    throw Error("the width must be from 1 to 65535");
  }
  if (options.width && options.at_least) {
    throw Error("a narrow search proves nothing, so it cannot reach a bound",
                {{"width"}, {"at_least"}});
  }
  if (options.within.value_or(1) < 1) throw Error("the rounds that count must be at least 1");
  if (options.within && options.objective == Objective::Worst) {
    throw Error("a search has one objective", {{"within"}, {"objective"}});
  }
  if (options.within && options.at_least) {
    throw Error("the secrets found have no lower bound to prove", {{"within"}, {"at_least"}});
  }
  if (options.certificate) check_certifiable(position, options);
  if (!options.first) return;
  if (!is_guess(position.rules, *options.first)) throw Error("the first guess breaks the rules");
  if (!options.consistent || is_won(position)) return;
  const std::vector<Code> secrets = list_secrets(position);
  if (!secrets.empty() && !std::ranges::binary_search(secrets, *options.first)) {
    throw Error(
        spell(position.rules, *options.first) + " cannot be the secret, as a consistent guess must",
        {{"first"}, {"consistent"}});
  }
}

Solution solve(const Position& position, const SolveOptions& options, const Resources& resources,
               const Internals& internals) {
  Hints hints;
  Solution solution =
      search(position, options, resources, internals, options.certificate ? &hints : nullptr);
  if (options.certificate) {
    const auto claim = certificate::claim_of(checkpoint::problem_of(position, options), solution);
    solution.certificate = certificate::to_bytes(claim, {}, hints.from(0));
  }
  return solution;
}

}  // namespace exact

Solution solve(const Position& position, const SolveOptions& options, const Resources& resources) {
  return exact::solve(position, options, resources, {});
}

}  // namespace mastermind
