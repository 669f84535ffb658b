// Checks every kernel that can run here against the naive scorer, and names those it checked.
#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <set>

#include "tests/kernel/bound_trial.hpp"
#include "tests/kernel/key_trial.hpp"

namespace mastermind::kernel {
namespace {

/// The kernels that score and count.
class ScoreTrial : public Trial {
 public:
  using Trial::Trial;

  void check_replies() {
    const Code guess = random_code(rules_.blanks);
    std::vector<std::uint8_t> numbers(padded(secrets_.size()));
    kernels_.replies(board_, guess, planes_.planes(), numbers.data());
    for (std::size_t i = 0; i < secrets_.size(); ++i) {
      expect(reply_of(board_, numbers[i]) == testing::naive_score(rules_, guess, secrets_[i]),
             "replies");
    }
  }

  void check_count_classes() {
    std::vector<Code> guesses(35);
    for (Code& guess : guesses) guess = random_code(rules_.blanks);
    guesses[0] = secrets_[0];
    PlaneBuffer guess_planes;
    guess_planes.assign(kernels_, board_, guesses);
    std::vector<std::uint8_t> classes(padded(guesses.size()));
    kernels_.count_classes(board_, guess_planes.planes(), planes_.planes(), classes.data());
    for (std::size_t i = 0; i < guesses.size(); ++i) {
      expect(classes[i] == most_replies - std::ranges::count(sizes_of(guesses[i]), 0U),
             "count_classes");
    }
  }

  void check_split(Code like, std::uint32_t step) {
    const Multiset& multiset = multisets_[multisets_.index_of(color_counts(like, rules_.pegs))];
    std::vector<std::uint8_t> overlaps(padded(secrets_.size()));
    std::array<std::uint32_t, most_pegs + 1> counts{};
    kernels_.overlaps(board_, multiset.slots, planes_.planes(), overlaps.data(), counts.data());
    GroupBuffer buffer;
    buffer.assign(kernels_, board_, secrets_);
    const Groups& groups = buffer.group(overlaps.data(), counts.data());
    const std::uint32_t first = random_() % multiset.size / block_lanes * block_lanes;
    std::vector<std::uint32_t> wide(most_replies * block_lanes);
    std::vector<std::uint16_t> narrow(wide.size());
    kernels_.split_large(board_, multiset.slots, multiset.block(first), groups, wide.data());
    for (std::uint32_t lane = 0; lane < block_lanes && first + lane < multiset.size; lane += step) {
      const auto sizes = sizes_of(multiset.guess(first + lane));
      for (int reply = 0; reply < most_replies; ++reply) {
        expect(wide[reply * block_lanes + lane] == sizes[reply], "split_large");
      }
    }
    if (secrets_.size() > 65535) return;
    kernels_.split(board_, multiset.slots, multiset.block(first), groups, narrow.data());
    expect(std::ranges::equal(narrow, wide), "split");
    if (multiset.tables != nullptr)
      expect(split_by_rows(multiset, first, groups) == narrow, "split_by_rows");
    if (kernels_.has_masks(board_, secrets_.size()))
      expect(split_by_masks(multiset, first) == narrow, "split_by_masks");
    if (secrets_.size() > most_hinged) return;
    check_weigh(narrow);
    check_lanes(narrow);
  }

  void check_guess_replies() {
    std::vector<Code> guesses(block_lanes);
    for (Code& guess : guesses) guess = random_code(rules_.blanks);
    guesses[1] = secrets_[0];
    PlaneBuffer block;
    block.assign(kernels_, board_, guesses);
    std::vector<std::uint8_t> numbers(secrets_.size() * block_lanes);
    kernels_.guess_replies(board_, block.planes().bytes, profiles().data(), secrets_.size(),
                           numbers.data());
    check_numbers(guesses, numbers, "guess_replies");
    check_counts(guesses, numbers);
    const std::vector<std::uint8_t> weights(std::min<std::size_t>(secrets_.size(), 85), 3);
    std::vector<std::uint8_t> counts((rules_.pegs + 1) * block_lanes);
    kernels_.count_overlaps(board_, block.planes().bytes, profiles().data(), weights.data(),
                            weights.size(), counts.data());
    std::vector<std::uint8_t> naive(counts.size());
    for (std::size_t i = 0; i < weights.size() * block_lanes; ++i) {
      const Reply reply = reply_of({.exact = false}, numbers[i]);
      naive[(reply.black + reply.white) * block_lanes + i % block_lanes] += 3;
    }
    expect(counts == naive, "count_overlaps");
  }

  void check_move_replies() {
    const Code center = random_code(rules_.blanks);
    Moves moves{};
    std::vector<Code> guesses;
    for (int lane = 0; lane < block_lanes; ++lane) {
      const int peg = moves.peg[lane] = random_() % rules_.pegs;
      const int partner = moves.partner[lane] =
          lane % 3 == 0 ? random_() % rules_.pegs : no_partner;
      std::vector<int> others;
      for (int color = 0; color <= blank; ++color) {
        const bool legal = color < rules_.colors || (color == blank && rules_.blanks);
        if (legal && color != center[peg]) others.push_back(color);
      }
      moves.rank[lane] = random_() % others.size();
      guesses.push_back(partner == no_partner
                            ? center.with(peg, others[moves.rank[lane]])
                            : center.with(peg, center[partner]).with(partner, center[peg]));
    }
    std::vector<std::uint8_t> known(padded(secrets_.size()));
    kernels_.replies(board_, center, planes_.planes(), known.data());
    std::vector<std::uint8_t> numbers(secrets_.size() * block_lanes);
    kernels_.move_replies(board_, profile_of(center, rules_.pegs), moves, profiles().data(),
                          known.data(), secrets_.size(), numbers.data());
    check_numbers(guesses, numbers, "move_replies");
  }

  void check_mark_numbers() {
    Rules positional = rules_;
    positional.feedback = Feedback::Positional;
    const Code guess = random_code(rules_.blanks);
    std::vector<std::uint16_t> numbers(padded(secrets_.size()));
    kernels_.mark_numbers(board_of(positional), guess, planes_.planes(), numbers.data());
    for (std::size_t i = 0; i < secrets_.size(); ++i) {
      const Reply reply = testing::naive_score(positional, guess, secrets_[i]);
      int number = 0;
      for (int peg = rules_.pegs - 1; peg >= 0; --peg) {
        number = 3 * number + 2 * (reply.black_holes >> peg & 1) + (reply.white_holes >> peg & 1);
      }
      expect(numbers[i] == number, "mark_numbers");
    }
  }

  void check_split_marks() {
    Rules positional = rules_;
    positional.feedback = Feedback::Positional;
    std::vector<Code> guesses(block_lanes);
    for (Code& guess : guesses) guess = random_code(rules_.blanks);
    guesses[1] = secrets_[0];
    std::array<std::uint8_t, 16> colors{};
    for (int i = 0; i < 16; ++i) colors[i] = 15 - i;
    std::vector<std::uint8_t> block;
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      for (const Code guess : guesses) block.push_back(15 - guess[peg]);
    }
    std::vector<std::uint16_t> room(most_rows * block_lanes, 999);
    const int lanes = 2 + random_() % 31;
    const Sizes sizes =
        kernels_.split_marks(board_of(positional), colors.data(), block.data(), lanes,
                             profiles().data(), secrets_.size(), room.data());
    for (int lane = 0; lane < lanes; ++lane) {
      std::map<Reply, int> classes;
      for (const Code secret : secrets_) {
        ++classes[testing::naive_score(positional, guesses[lane], secret)];
      }
      std::multiset<int> naive;
      for (const auto& [reply, size] : classes) naive.insert(size);
      std::multiset<int> found;
      for (std::size_t row = 0; row < sizes.rows; ++row) {
        found.insert(sizes.counts[row * block_lanes + lane]);
      }
      found.erase(0);
      expect(found == naive, "split_marks");
      expect(sizes.counts[(sizes.rows - 1) * block_lanes + lane] ==
                 std::ranges::count(secrets_, guesses[lane]),
             "split_marks' win");
    }
  }

 private:
  std::vector<std::uint16_t> split_by_rows(const Multiset& multiset, std::uint32_t first,
                                           const Groups& indexes) const {
    std::vector<std::uint32_t> rows(padded(secrets_.size()));
    kernels_.find_rows(board_, multiset.slots, planes_.planes(), rows.data());
    Groups groups{};
    std::vector<std::uint32_t> order;
    for (int overlap = 0; overlap <= rules_.pegs; ++overlap) {
      groups.begin[overlap] = order.size();
      for (std::uint32_t i = indexes.begin[overlap]; i < indexes.end[overlap]; ++i)
        order.push_back(rows[indexes.order[i]]);
      groups.end[overlap] = order.size();
      order.resize(order.size() + 4);
    }
    groups.order = order.data();
    // The block comes alone, and as the first and the second of two.
    std::vector<std::uint16_t> sizes(block_sizes);
    kernels_.split_by_rows(rules_.pegs, multiset.table(first), 1, groups, sizes.data());
    for (const std::uint32_t place : {0, 1}) {
      const std::uint32_t start = first - place * block_lanes;
      if (start > first || start + block_lanes >= multiset.size) continue;
      std::vector<std::uint16_t> both(2 * block_sizes);
      kernels_.split_by_rows(rules_.pegs, multiset.table(start), 2, groups, both.data());
      expect(std::equal(sizes.begin(), sizes.end(), &both[place * block_sizes]), "two blocks");
    }
    return sizes;
  }

  std::vector<std::uint16_t> split_by_masks(const Multiset& multiset, std::uint32_t first) const {
    MaskBuffer masks;
    masks.assign(kernels_, board_, planes_.planes());
    masks.group(multiset.slots);
    std::vector<std::uint16_t> sizes(most_replies * block_lanes);
    masks.split(multiset.slots, multiset.block(first), sizes.data());
    return sizes;
  }

  std::vector<Profile> profiles() const {
    std::vector<Profile> list(secrets_.size());
    std::ranges::transform(secrets_, list.begin(),
                           [&](Code secret) { return profile_of(secret, rules_.pegs); });
    return list;
  }

  void check_numbers(const std::vector<Code>& guesses, const std::vector<std::uint8_t>& numbers,
                     const char* kernel) const {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      expect(reply_of(board_, numbers[i]) ==
                 testing::naive_score(rules_, guesses[i % block_lanes], secrets_[i / block_lanes]),
             kernel);
    }
  }

  void check_counts(const std::vector<Code>& guesses, const std::vector<std::uint8_t>& numbers) {
    const std::size_t count = secrets_.size();
    std::vector<std::uint16_t> sizes(most_replies * block_lanes, 999);
    for (std::size_t first = 0; first < count; first += tally_secrets) {
      kernels_.tally(board_, numbers.data() + first * block_lanes,
                     std::min(tally_secrets, count - first), first > 0, sizes.data());
    }
    std::vector<std::uint32_t> table(count + 1);
    for (std::size_t i = 1; i < table.size(); ++i) table[i] = random_() % 100'000;
    const Sizes rows = rows_of(board_, sizes.data());
    std::array<std::uint8_t, block_lanes> merits{};
    std::array<std::uint32_t, block_lanes> costs{};
    std::array<std::array<std::uint32_t, block_lanes>, 4> folds{};
    kernels_.merits(board_, numbers.data(), count, merits.data());
    kernels_.sum_costs(rows, table.data(), costs.data());
    for (const Fold kind : {Fold::Largest, Fold::Squares, Fold::Crowding, Fold::SmallSquares}) {
      auto& scores = folds[static_cast<int>(kind)];
      const std::uint32_t least = kernels_.fold(kind, rows, scores.data());
      expect(least == std::ranges::min(scores), "fold's least");
    }
    for (int lane = 0; lane < block_lanes; ++lane) {
      const auto naive = sizes_of(guesses[lane]);
      std::uint32_t cost = 0;
      std::uint32_t squares = 0;
      for (int reply = lowest_number(board_); reply <= winning_number(board_); ++reply) {
        expect(sizes[reply * block_lanes + lane] == naive[reply], "tally");
        cost += table[naive[reply]];
        squares += naive[reply] * naive[reply];
      }
      const std::size_t classes = most_replies - std::ranges::count(naive, 0U);
      expect(merits[lane] == classes + (naive[winning_number(board_)] > 0 ? 1 : 0), "merits");
      expect(costs[lane] == cost, "sum_costs");
      expect(folds[0][lane] == std::ranges::max(naive) && folds[1][lane] == squares &&
                 folds[2][lane] == count - classes,
             "fold");
      expect(count > 255 || folds[3][lane] == squares, "fold of small squares");
    }
  }

  void check_lanes(std::vector<std::uint16_t> sizes) {
    const int win = reply_number(rules_.pegs, rules_.pegs);
    // Sizes on both sides of every border between the tables.
    for (int lane = 0; lane < block_lanes; lane += 2)
      sizes[random_() % win * block_lanes + lane] = random_() % 300;
    std::vector<std::uint32_t> all(secrets_.size() + 300);
    for (std::uint32_t& cost : all) cost = random_() % 1000;
    const std::vector<std::uint16_t> small(all.begin(), all.begin() + 128);
    const auto lanes = static_cast<std::uint32_t>(random_() | random_());
    std::array<std::array<std::uint32_t, block_lanes>, 2> sums{};
    kernels_.price(rules_.pegs, sizes.data(), lanes, {all.data(), small.data()}, sums[0].data());
    kernels_.price(rules_.pegs, sizes.data(), lanes, {all.data(), nullptr}, sums[1].data());
    std::vector<std::uint8_t> copies(block_lanes * win + 64);
    kernels_.copy_lanes(rules_.pegs, sizes.data(), lanes, win, copies.data());
    for (int lane = 0, copied = 0; lane < block_lanes; ++lane) {
      if ((lanes >> lane & 1) == 0) continue;
      std::uint32_t sum = 0;
      for (int reply = 0; reply < win; ++reply) {
        const int size = sizes[reply * block_lanes + lane];
        sum += all[size];
        expect(copies[copied++] == std::min(size, 255), "copy_lanes");
      }
      expect(sums[0][lane] == sum && sums[1][lane] == sum, "price");
    }
  }

  void check_weigh(const std::vector<std::uint16_t>& sizes) {
    const auto some = [&](std::size_t most) {
      return static_cast<std::uint16_t>(random_() % most);
    };
    std::array<Hinges, most_pegs + 1> hinges{};
    for (Hinges& hinge : hinges) {
      hinge = {{1, some(20), some(300)},
               secrets_.size() % 2 == 0 ? some(4 * secrets_.size()) : std::uint16_t{65535}};
    }
    std::array<std::uint16_t, block_lanes> costs{};
    const int win = reply_number(rules_.pegs, rules_.pegs);
    std::vector<std::uint16_t> distinct = sizes;  // Real secrets differ, so at most one wins.
    for (int lane = 0; lane < block_lanes; ++lane) distinct[win * block_lanes + lane] %= 2;
    const std::uint16_t bar = some(2 * secrets_.size());
    const auto [below, least_refuted] =
        kernels_.weigh(board_, distinct.data(), hinges.data(), bar, costs.data());
    int least = 65535;
    for (int lane = 0; lane < block_lanes; ++lane) {
      int cost = 1 - distinct[win * block_lanes + lane];
      for (int number = 0; number < win; ++number) {
        const Reply reply = reply_of({.exact = false}, number);
        const Hinges& hinge = hinges[reply.black + reply.white];
        const int size = sizes[number * block_lanes + lane];
        for (const int knot : hinge.knot) cost += std::max(0, size - knot);
        if (size > hinge.most) cost += 65535;
      }
      expect(costs[lane] == std::min(cost, 65535) && (below >> lane & 1) == (cost < bar ? 1U : 0U),
             "weigh");
      if (cost >= bar) least = std::min(least, cost);
    }
    expect(least_refuted == least, "weigh");
  }

  std::array<std::uint32_t, most_replies> sizes_of(Code guess) const {
    std::array<std::uint32_t, most_replies> sizes{};
    for (const Code secret : secrets_) {
      const Reply reply = testing::naive_score(rules_, guess, secret);
      ++sizes[reply_number(board_.exact ? rules_.pegs : reply.black + reply.white, reply.black)];
    }
    return sizes;
  }
};

void check_all(const Kernels& kernels) {
  constexpr std::array<int, most_pegs> most_colors{15, 15, 15, 9, 8, 6, 5, 4, 3, 3};
  for (int pegs = 1; pegs <= most_pegs; ++pegs) {
    int variant = 0;
    for (const std::size_t count : {1, 14, 16, 31, 32, 33, 255, 256, 700, 66000, 150}) {
      ++variant;
      const Rules rules{.pegs = pegs,
                        .colors = variant % 3 == 1 ? 2 : most_colors[pegs - 1],
                        .blanks = variant % 2 == 1,
                        .feedback = variant % 4 == 0 ? Feedback::Exact : Feedback::Counts};
      const bool huge = count > 1000;
      ScoreTrial trial(kernels, rules, count, count >= 256);
      trial.check_replies();
      trial.check_split(trial.first_secret(), huge ? 13 : 1);
      KeyTrial(kernels, rules, count, count == 700).check_keys();
      if (huge) continue;
      trial.check_split(trial.random_code(rules.blanks), 1);
      trial.check_count_classes();
      trial.check_guess_replies();
      trial.check_move_replies();
      trial.check_mark_numbers();
      if (pegs <= most_marked_pegs) trial.check_split_marks();
      if (rules.feedback != Feedback::Counts) continue;
      BoundTrial bounds(kernels, rules, count, false);
      for (const int most : {1, 9, 22, most_in_class}) bounds.check_classes(most);
      if (count <= most_merited) bounds.check_best_merit();
      bounds.check_replies_alike();
      if (count > 255) continue;
      bounds.check_breadths();
      bounds.check_group_classes();
      bounds.check_within();
    }
  }
}

}  // namespace
}  // namespace mastermind::kernel

int main() {
  using namespace mastermind;
  for (const Kernel kernel : available_kernels()) {
    kernel::check_all(kernel::kernels_for(kernel));
    std::printf("checked %s\n", to_string(kernel).c_str());
  }
  return kernel::failures == 0 ? 0 : 1;
}
