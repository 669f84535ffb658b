#include <algorithm>
#include <cmath>
#include <span>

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

struct Price {
  Total total = 0;
  int worst = 0;
};

Price price_of(const std::vector<Node>& nodes) {
  Price price;
  for (const Node& node : nodes) {
    price = {price.total + node.near_total, std::max(price.worst, node.depth + node.near_worst)};
  }
  return price;
}

/// One pass over a strategy, from its leaves up.
struct Improver {
  const exact::Oracle& oracle;
  std::span<const Node> nodes;
  std::atomic<Total>& total;
  int cap;
  bool is_mending;  ///< Only the subtrees that break the cap are searched.
  int width;
  std::size_t largest;  ///< No subtree of more secrets is.

  Price visit(const Node& node, Strategy& tree) const {
    const auto index = static_cast<std::size_t>(&node - nodes.data());
    const std::span<const Node> children(
        std::ranges::lower_bound(nodes.subspan(1), index, {}, &Node::parent),
        std::ranges::upper_bound(nodes.subspan(1), index, {}, &Node::parent));
    std::vector<Price> prices(children.size());
    const auto visit_child = [&](std::size_t i) {
      const auto branch = std::ranges::find(tree.branches, children[i].reply, &Branch::reply);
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
    const bool is_wanted = !is_mending || node.depth + price.worst > cap;
    if (is_wanted && node.depth < cap && node.ids.size() <= largest && !oracle.is_stopped()) {
      replace(node, tree, price);
    }
    return price;
  }

  void replace(const Node& node, Strategy& tree, Price& price) const {
    const int left = cap - node.depth;
    const Total limit = price.worst > left ? infinite : price.total;
    exact::Subset set = oracle.subset(node.ids, left);
    // Any tree that meets the cap will do for now, and is found far sooner than a good one.
    oracle.search({.width = width, .satisfice = limit >= infinite}).search(set, limit);
    if (set.bounds.upper >= limit) return;
    std::optional<exact::Tree> better =
        known_tree(oracle.search(), set, false, [&] { return oracle.is_stopped(); });
    if (!better || better->cost.total() >= limit || better->cost.worst() > left) return;
    total += better->cost.total() - price.total;
    price = {better->cost.total(), better->cost.worst()};
    tree = std::move(better->strategy);
  }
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
      const std::vector<study::Node> nodes = study::outline_of(oracle, strategy);
      const study::Price price = study::price_of(nodes);
      total = price.total;
      cap = std::min(cap.value_or(price.worst), exact::uncapped - 1);
      const bool is_mending = price.worst > *cap;
      if (std::exchange(was_mending, is_mending) && !is_mending) step = 0;
      const std::size_t largest = std::size_t{is_mending ? 1024U : 64U} << 2 * std::min(step, 10);
      const bool is_last = resources.seconds ? step == 10 : step == (is_mending ? 5 : 4);
      if (is_last && !resources.seconds && secrets.size() > 4096) break;
      const int width =
          is_last ? exact::full_width
                  : static_cast<int>(std::lround(std::pow(3, step + (is_mending ? 1 : 0))));
      const study::Improver pass{
          oracle, nodes, total, *cap, is_mending, std::min(width, exact::widest_pass), largest};
      pass.visit(nodes[0], strategy);
      if (is_last) break;
    }
  });
  return strategy;
}

}  // namespace mastermind
