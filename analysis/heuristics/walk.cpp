#include "analysis/heuristics/walk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analysis/partition/splitter.hpp"
#include "analysis/runtime/parallel.hpp"

namespace mastermind::heuristics {
namespace {

/// Only a chooser that keeps telling nothing gets this deep.
constexpr int longest_game = 500;

/// A set of secrets to play. It owns its stretch of two arrays, and is sorted from one to the
/// other.
struct Node {
  Code* secrets;
  Code* spare;
  std::size_t size;
  Strategy* strategy;  ///< Where its subtree goes, if that is kept.
};

struct Child {
  Row row;
  Node node;
};

struct Walker {
  Splitter splitter;
  ChooseGuess choose;
  std::vector<Child> stack;
};

class Walk {
 public:
  Walk(const Position& start, std::size_t secrets, const MakeChooser& make,
       const EvaluateOptions& options, const Job& job)
      : start_(start),
        secrets_(secrets),
        // Tasks are small enough to keep many threads busy, and large enough to pay for themselves.
        grain_(std::clamp<std::size_t>(secrets / 1024, 32, 2048)),
        options_(options),
        deadline_(job.deadline),
        walkers_([&job, &make] {
          return std::make_unique<Walker>(Walker{Splitter(job.rules, job.kernels), make()});
        }) {}

  Evaluation run(Code* secrets) {
    std::vector<Code> spare(secrets_);
    Strategy* const strategy = options_.keep_strategy ? &result_.strategy.emplace() : nullptr;
    play_in_parallel(start_, {secrets, spare.data(), secrets_, strategy});
    return std::move(result_);
  }

 private:
  void play_in_parallel(Position position, Node node) {
    Cost cost;
    std::vector<Child> children;
    walkers_.borrow([&](Walker& walker) {
      if (node.size <= grain_) return play(walker, position, node, cost);
      expand(walker, position, node, cost);
      children = std::exchange(walker.stack, {});
    });
    record(cost);
    for_each_index(children.size(), [&](std::size_t index) {
      Position next = position;
      next.rows.push_back(children[index].row);
      play_in_parallel(std::move(next), children[index].node);
    });
  }

  void play(Walker& walker, Position& position, Node node, Cost& cost) {
    const std::size_t base = walker.stack.size();
    expand(walker, position, node, cost);
    while (walker.stack.size() > base) {
      const Child child = walker.stack.back();
      walker.stack.pop_back();
      position.rows.push_back(child.row);
      play(walker, position, child.node, cost);
      position.rows.pop_back();
    }
  }

  /// Plays one guess, and pushes the classes of two or more that it leaves.
  void expand(Walker& walker, const Position& position, Node node, Cost& cost) {
    const int turn = static_cast<int>(position.rows.size() - start_.rows.size()) + 1;
    const Code guess = choose(walker, position, node, turn);
    const std::span<const ReplyClass> parts =
        walker.splitter.sort(guess, {node.secrets, node.size}, node.spare);
    std::vector<Branch>* const branches = node.strategy ? &node.strategy->branches : nullptr;
    if (branches) branch_out(*node.strategy, guess, parts, node.spare);
    std::size_t offset = 0;
    for (const ReplyClass part : parts) {
      Node child{node.spare + offset, node.secrets + offset, part.size, nullptr};
      offset += part.size;
      if (part.size == 1) {
        cost.add(walker.splitter.wins(part) ? turn : turn + 1);
        continue;
      }
      const Reply reply = score(start_.rules, guess, *child.secrets);
      if (branches) {
        child.strategy = &std::ranges::lower_bound(*branches, reply, {}, &Branch::reply)->next;
      }
      walker.stack.push_back({{guess, reply}, child});
    }
  }

  Code choose(Walker& walker, const Position& position, Node node, int turn) {
    if (turn > longest_game) {
      throw Error(
          fmt::format("the heuristic has not won after {} guesses; make it choose guesses "
                      "that tell the secrets apart",
                      longest_game));
    }
    const Code guess = turn == 1 && options_.first ? *options_.first
                       : node.size == 1            ? *node.secrets
                                        : walker.choose(position, {node.secrets, node.size});
    // A choice that the deadline cut short would not be repeatable.
    if (node.size > 2 && deadline_.passed()) throw Stopped();
    if (turn == 1) result_.first_guess = guess;
    return guess;
  }

  /// Gives each class a branch that guesses its first secret, which is final for a class of one.
  void branch_out(Strategy& strategy, Code guess, std::span<const ReplyClass> parts,
                  const Code* sorted) const {
    strategy.guess = guess;
    strategy.branches.reserve(parts.size());
    for (const ReplyClass part : parts) {
      if (*sorted != guess) {
        strategy.branches.push_back({score(start_.rules, guess, *sorted), {*sorted}});
      }
      sorted += part.size;
    }
    std::ranges::sort(strategy.branches, {}, &Branch::reply);
  }

  void record(const Cost& cost) {
    const std::scoped_lock lock(mutex_);
    for (int turn = 1; turn <= cost.worst(); ++turn) {
      result_.cost.add(turn, cost.distribution[turn - 1]);
    }
    if (!options_.on_progress || deadline_.elapsed() < next_report_) return;
    next_report_ = deadline_.elapsed() + 0.2;
    options_.on_progress(static_cast<double>(result_.cost.secrets()) / secrets_);
  }

  const Position& start_;
  std::size_t secrets_;
  std::size_t grain_;
  const EvaluateOptions& options_;
  const Deadline& deadline_;
  Pool<Walker> walkers_;
  std::mutex mutex_;
  Evaluation result_;
  double next_report_ = 0;
};

}  // namespace

Evaluation walk(const Position& position, std::vector<Code> secrets, const MakeChooser& make,
                const EvaluateOptions& options, const Job& job) {
  return Walk(position, secrets.size(), make, options, job).run(secrets.data());
}

}  // namespace mastermind::heuristics
