#include "analysis/study/outline.hpp"

#include <numeric>

#include <mastermind/error.hpp>

namespace mastermind::study {

std::vector<Node> outline_of(const exact::Oracle& oracle, const Strategy& strategy) {
  const exact::Game& game = oracle.game();
  const exact::Ids all = oracle.start().ids;
  std::vector<Node> nodes{{{all.begin(), all.end()}, strategy.guess}};
  std::vector<const Strategy*> trees{&strategy};
  exact::Split split;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const exact::Subset set = oracle.subset(nodes[index].ids);
    split.assign(game, set, nodes[index].guess);
    nodes[index].near_total = set.size();
    const std::vector<Branch>& branches = trees[index]->branches;
    for (const exact::Subset& part : split.classes()) {
      const auto branch = std::ranges::find(branches, game.reply(part.reply), &Branch::reply);
      if (branch == branches.end())
        throw Error("the strategy loses a secret, which verify() names");
      if (part.size() == 1 && branch->next.guess == game.secret(part.ids[0])) {
        ++nodes[index].near_total;
        nodes[index].near_worst = 2;
        continue;
      }
      const int depth = nodes[index].depth + 1;
      nodes.push_back(
          {{part.ids.begin(), part.ids.end()}, branch->next.guess, index, branch->reply, depth});
      trees.push_back(&branch->next);
    }
  }
  return nodes;
}

std::vector<std::size_t> bottom_up(const std::vector<Node>& nodes) {
  std::vector<std::size_t> order(nodes.size());
  std::iota(order.rbegin(), order.rend(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return nodes[index].ids.size(); });
  return order;
}

std::vector<Row> rows_to(const std::vector<Node>& nodes, std::size_t index) {
  std::vector<Row> rows;
  for (; index != 0; index = nodes[index].parent) {
    rows.push_back({nodes[nodes[index].parent].guess, nodes[index].reply});
  }
  std::ranges::reverse(rows);
  return rows;
}

}  // namespace mastermind::study
