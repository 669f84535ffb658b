#include <algorithm>
#include <numeric>

#include <mastermind/audit.hpp>
#include <mastermind/error.hpp>

#include "analysis/exact/run/outlets.hpp"
#include "analysis/exact/run/progress.hpp"
#include "analysis/study/outline.hpp"

// The least total after a guess is one for each secret, plus the least totals of its classes. Those
// are nodes of the strategy too, so one search for each node gives every loss.
namespace mastermind {
namespace study {
namespace {

struct Finding {
  exact::Subset set;
  exact::Total played = 0;  ///< The least total found after the strategy's guess.
  bool is_played_proven = true;
};

/// The rows that lead from the root to a node.
std::vector<Row> rows_to(const std::vector<Node>& nodes, std::size_t index) {
  std::vector<Row> rows;
  for (; index != 0; index = nodes[index].parent) {
    rows.insert(rows.begin(), {nodes[nodes[index].parent].guess, nodes[index].reply});
  }
  return rows;
}

/// Has `search` tighten each node's bounds, which start from what the nodes below it allow.
void sweep_up(const std::vector<Node>& nodes, std::vector<Finding>& findings,
              const std::function<void(exact::Subset&)>& search) {
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    findings[i].played = nodes[i].near_total;
    findings[i].is_played_proven = true;
  }
  // From the fewest secrets to the most, so each comes before its parent.
  std::vector<std::size_t> order(nodes.size());
  std::iota(order.rbegin(), order.rend(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return nodes[index].ids.size(); });
  for (const std::size_t index : order) {
    auto& [set, played, is_played_proven] = findings[index];
    if (played < set.bounds.upper) {
      set.bounds.upper = played;
      set.guess = nodes[index].guess;
    }
    search(set);
    // A better strategy with the same guess is a loss of the nodes below, and not of this one.
    if (set.guess == nodes[index].guess && !set.bounds.exact()) set.bounds.upper = played;
    if (index == 0) break;
    Finding& parent = findings[nodes[index].parent];
    parent.played += set.bounds.upper;
    parent.is_played_proven = parent.is_played_proven && set.bounds.exact();
  }
}

}  // namespace
}  // namespace study

Audit audit(const Position& position, const Strategy& strategy, const Resources& resources,
            const std::function<void(double share_done)>& on_progress) {
  const Deadline deadline(resources);
  const std::vector<Code> secrets = list_secrets(position);
  if (secrets.empty() || is_won(position)) throw Error("there is no secret left to find");
  std::atomic<double> work_done = 0;
  const exact::Oracle oracle(position, secrets, false, deadline.share(), [&] {
    if (on_progress) on_progress(std::min(1.0, work_done.load()));
  });
  const std::vector<study::Node> nodes = study::outline_of(oracle, strategy);
  std::vector<study::Finding> findings;
  double all_work = 0;
  for (const study::Node& node : nodes) {
    all_work += exact::work_of(
        oracle.game(), findings.emplace_back(study::Finding{oracle.subset(node.ids)}).set.size());
  }

  Audit result{.optimal = true};
  oracle.run([&] {
    for (const int width : {1, 3}) {
      sweep_up(nodes, findings, [&](exact::Subset& set) {
        if (set.size() >= 200 * width && !oracle.is_stopped()) oracle.estimate(set, width);
      });
    }
    exact::Recorder recorder(oracle.game(), {.work_done = &work_done});
    // The guesses to name are found after the proofs, so those get most of the time and not all.
    oracle.start_slice(0.95 * deadline.left().value_or(exact::forever));
    sweep_up(nodes, findings, [&](exact::Subset& set) {
      if (oracle.is_stopped()) return;
      set.work = static_cast<float>(exact::work_of(oracle.game(), set.size()) / all_work);
      const double done = work_done + set.work;
      oracle.search({.threads = oracle.threads(), .observer = &recorder})
          .search(set, set.bounds.upper);
      work_done = done;
    });
    oracle.start_slice(exact::forever);
    if (!findings[0].set.bounds.exact()) {
      // The searches of larger sets have found better strategies for some of the smaller ones.
      sweep_up(nodes, findings, [&](exact::Subset& set) {
        if (set.bounds.exact() || set.size() < 64) return;
        set.stage = std::min(set.stage, exact::Stage::Members);
        oracle.search().look_up(set);
      });
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      const auto& [set, played, is_played_proven] = findings[i];
      result.optimal = result.optimal && set.bounds.exact();
      if (played == set.bounds.upper) continue;
      const Code best = set.bounds.exact() ? oracle.best_guess(set).value_or(set.guess) : set.guess;
      result.losses.push_back({study::rows_to(nodes, i), set.size(), nodes[i].guess, best,
                               played - set.bounds.upper, is_played_proven && set.bounds.exact()});
    }
  });
  std::ranges::sort(result.losses, [](const Loss& a, const Loss& b) {
    return std::tie(b.loss, b.secrets, a.rows) < std::tie(a.loss, a.secrets, b.rows);
  });
  result.least_total = findings[0].set.bounds.upper;
  result.lower_bound = findings[0].set.bounds.lower;
  return result;
}

}  // namespace mastermind
