#include "analysis/study/outline.hpp"

#include <algorithm>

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

}  // namespace mastermind::study
