#include <cmath>

#include <mastermind/audit.hpp>
#include <mastermind/error.hpp>

#include "analysis/exact/search/tree.hpp"
#include "analysis/runtime/parallel.hpp"
#include "analysis/study/outline.hpp"

namespace mastermind {
namespace study {
namespace {

using exact::infinite;
using exact::Total;

/// One pass over a strategy, from its leaves up.
class Improver {
 public:
  Improver(const exact::Oracle& oracle, Strategy& strategy, std::atomic<Total>& total)
      : oracle_(oracle),
        nodes_(outline_of(oracle, strategy)),
        children_(nodes_.size()),
        strategy_(strategy),
        total_(total) {
    Total sum = 0;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      if (i > 0) children_[nodes_[i].parent].push_back(i);
      sum += nodes_[i].near_total;
      worst_ = std::max(worst_, nodes_[i].depth + nodes_[i].near_worst);
    }
    total = sum;
  }

  int worst() const { return worst_; }

  /// Searches the subtrees of up to `largest` secrets that break the cap or, if none does, all.
  void run(int cap, int width, std::size_t largest) {
    cap_ = cap;
    width_ = width;
    largest_ = largest;
    visit(0, strategy_);
  }

 private:
  struct Price {
    Total total;
    int worst;
  };

  Price visit(std::size_t index, Strategy& tree) {
    const Node& node = nodes_[index];
    const std::vector<std::size_t>& children = children_[index];
    std::vector<Price> prices(children.size());
    const auto visit_child = [&](std::size_t i) {
      const auto branch =
          std::ranges::find(tree.branches, nodes_[children[i]].reply, &Branch::reply);
      prices[i] = visit(children[i], branch->next);
    };
    if (node.ids.size() >= 256) {
      for_each_index(children.size(), visit_child);
    } else {
      for (std::size_t i = 0; i < children.size(); ++i) visit_child(i);
    }
    Price price{node.near_total, node.near_worst};
    for (const Price child : prices)
      price = {price.total + child.total, std::max(price.worst, child.worst + 1)};
    const bool is_wanted = worst_ <= cap_ || node.depth + price.worst > cap_;
    if (is_wanted && node.depth < cap_ && node.ids.size() <= largest_ && !oracle_.is_stopped()) {
      replace(node, tree, price);
    }
    return price;
  }

  void replace(const Node& node, Strategy& tree, Price& price) {
    const int left = cap_ - node.depth;
    const Total limit = price.worst > left ? infinite : price.total;
    exact::Subset set = oracle_.subset(node.ids, left);
    // Any tree that meets the cap will do for now, and is found far sooner than a good one.
    oracle_.search({.width = width_, .satisfice = limit >= infinite}).search(set, limit);
    if (set.bounds.upper >= limit) return;
    std::optional<exact::Tree> better =
        known_tree(oracle_.search(), set, false, [&] { return oracle_.is_stopped(); });
    if (!better || better->cost.total() >= limit || better->cost.worst() > left) return;
    total_ += better->cost.total() - price.total;
    price = {better->cost.total(), better->cost.worst()};
    tree = std::move(better->strategy);
  }

  const exact::Oracle& oracle_;
  const std::vector<Node> nodes_;
  std::vector<std::vector<std::size_t>> children_;
  Strategy& strategy_;
  std::atomic<Total>& total_;
  int worst_ = 0;
  int cap_ = 0;
  int width_ = 1;
  std::size_t largest_ = 0;
};

}  // namespace
}  // namespace study

Strategy improve(const Position& position, Strategy strategy, const ImproveOptions& options,
                 const Resources& resources) {
  const Deadline deadline(resources);
  const std::vector<Code> secrets = list_secrets(position);
  if (secrets.empty() || is_won(position)) throw Error("there is no secret left to find");
  if (options.max_guesses.value_or(1) < 1) throw Error("the cap on guesses must be at least 1");
  std::atomic<exact::Total> total = 0;
  const exact::Oracle oracle(position, secrets, false, deadline.share(), [&] {
    if (options.on_progress && total > 0) options.on_progress(total);
  });
  oracle.run([&] {
    std::optional<int> cap = options.max_guesses;
    // Steps grow until the search is a proof and takes the whole strategy. Once the cap is met they
    // start again, for the total.
    bool was_mending = false;
    for (int step = 0; !oracle.is_stopped(); ++step) {
      study::Improver pass(oracle, strategy, total);
      cap = std::min(cap.value_or(pass.worst()), exact::uncapped - 1);
      const bool is_mending = pass.worst() > *cap;
      if (std::exchange(was_mending, is_mending) && !is_mending) step = 0;
      const std::size_t largest = std::size_t{is_mending ? 1024U : 64U} << 2 * std::min(step, 10);
      const bool is_last = resources.seconds ? step == 10 : step == (is_mending ? 5 : 4);
      if (is_last && !resources.seconds && secrets.size() > 4096) break;
      const int width =
          is_last ? exact::full_width
                  : static_cast<int>(std::lround(std::pow(3, step + (is_mending ? 1 : 0))));
      pass.run(*cap, std::min(width, exact::widest_pass), largest);
      if (is_last) break;
    }
  });
  return strategy;
}

}  // namespace mastermind
