#pragma once

#include <algorithm>
#include <array>
#include <set>

#include "tests/kernel/trial.hpp"

namespace mastermind::kernel {

/// The kernels that bound classes by multisets, for up to 255 secrets under counts feedback.
class BoundTrial : public Trial {
 public:
  using Trial::Trial;

  void check_breadths() {
    constexpr std::size_t runs = 2;
    std::vector<Code> guesses(run_lanes + 7);
    for (Code& guess : guesses) guess = random_code(rules_.blanks);
    guesses.back() = secrets_[0];
    const std::size_t overlaps = rules_.pegs + 1;
    const auto byte_of = [](std::size_t lane, std::size_t plane, std::size_t planes) {
      return ((lane / run_lanes * planes + plane) * run_lanes + lane % run_lanes) / 8;
    };
    std::vector<std::vector<std::uint8_t>> rows;
    std::vector<std::array<int, most_pegs + 1>> counts(padded(guesses.size(), 64));
    for (const Code secret : secrets_) {
      auto& row = rows.emplace_back(runs * overlaps * run_lanes / 8);
      for (std::size_t lane = 0; lane < guesses.size(); ++lane) {
        const Reply reply = testing::naive_score(rules_, guesses[lane], secret);
        row[byte_of(lane, reply.black + reply.white, overlaps)] |= 1 << lane % 8;
        ++counts[lane][reply.black + reply.white];
      }
    }
    std::vector<const std::uint8_t*> pointers(rows.size());
    std::ranges::transform(rows, pointers.begin(), [](const auto& row) { return row.data(); });
    std::vector<std::uint8_t> planes(runs * (breadth_bits + 1) * run_lanes / 8, 0xff);
    const Breadths most =
        kernels_.breadths(rules_.pegs, pointers.data(), rows.size(), guesses.size(), planes.data());
    Breadths naive{0, 0};
    for (std::size_t lane = 0; lane < counts.size(); ++lane) {
      int breadth = 0;
      for (int overlap = 0; overlap <= rules_.pegs; ++overlap) {
        breadth += std::min(counts[lane][overlap], std::min(overlap + 1, rules_.pegs));
      }
      const int own = counts[lane][rules_.pegs] > 0 ? 1 : 0;
      naive = {std::max(naive.own, own * breadth), std::max(naive.any, breadth)};
      for (int bit = 0; bit <= breadth_bits; ++bit) {
        expect((planes[byte_of(lane, bit, breadth_bits + 1)] >> lane % 8 & 1) ==
                   ((breadth | own << breadth_bits) >> bit & 1),
               "breadth planes");
      }
    }
    expect(most.own == naive.own && most.any == naive.any, "breadths");

    for (std::size_t i = 0; i < secrets_.size(); ++i) {
      rows[i].assign(padded(guesses.size(), most_lanes), 0);
      pointers[i] = rows[i].data();
      for (std::size_t lane = 0; lane < guesses.size(); ++lane) {
        const Reply reply = testing::naive_score(rules_, guesses[lane], secrets_[i]);
        rows[i][lane] = reply.black + reply.white;
      }
    }
    check_count_bundles(pointers);
  }

  /// Each secret is a bundle of its own, and the group is two thirds of them.
  void check_group_classes() {
    const int top = rules_.pegs;
    const Extent extent = own_extent();
    const std::size_t stride = summary_bytes(top, extent);
    std::vector<std::uint8_t> summaries(secrets_.size() * stride);
    std::vector<std::uint16_t> group;
    for (std::uint32_t i = 0; i < secrets_.size(); ++i) {
      if (i % 3 != 1) group.push_back(i);
    }
    GroupClasses naive{0, 0};
    for (std::uint32_t i = 0; i < secrets_.size(); ++i) {
      std::vector<std::uint8_t> overlaps(extent.bundles);
      std::vector<std::uint8_t> replies(extent.members);
      for (std::size_t j = 0; j < secrets_.size(); ++j) {
        const Reply reply = testing::naive_score(rules_, secrets_[i], secrets_[j]);
        overlaps[j] = reply.black + reply.white;
        replies[j] = reply_number(overlaps[j], reply.black);
      }
      kernels_.summarize(top, extent, overlaps.data(), replies.data(), 1, &summaries[i * stride]);
      if (i % 3 == 1) continue;
      std::set<int> seen;
      std::array<int, most_pegs + 1> counts{};
      int classes = 0;
      for (const std::uint32_t j : group) {
        seen.insert(replies[j]);
        classes +=
            ++counts[overlaps[j]] <= (overlaps[j] == top ? top - 1 : overlaps[j] + 1) ? 1 : 0;
      }
      naive = {std::max(naive.of_member, static_cast<int>(seen.size()) - 1),
               std::max(naive.of_multiset, classes)};
    }
    const GroupClasses most =
        kernels_.group_classes(top, extent, summaries.data(), group.data(), group.size());
    expect(most.of_member == naive.of_member && most.of_multiset == naive.of_multiset,
           "group_classes");
  }

  /// Each secret is a bundle of its own, and the class is about one in `step` of them.
  void check_class(unsigned step) {
    const int top = rules_.pegs;
    const std::size_t count = secrets_.size();
    const Extent extent = own_extent();
    const std::size_t stride = step_bytes(top, extent.bundles);
    std::vector<std::uint8_t> numbers(padded(count, 64), 255);
    std::vector<std::uint16_t> members;
    for (std::size_t i = 0; i < count; ++i) {
      numbers[i] = i + 1 == count ? 7 : 7 + random_() % step;
      if (numbers[i] == 7 && members.size() == 255) numbers[i] = 0;
      if (numbers[i] == 7) members.push_back(i);
    }
    std::vector<std::uint16_t> selected(members.size() + 64);
    selected.resize(kernels_.select(numbers.data(), count, 7, selected.data()));
    expect(selected == members, "select");

    std::vector<std::uint8_t> replies(count * extent.members + 128);
    std::vector<std::uint8_t> steps((count + 1) * stride);
    std::vector<std::uint16_t> rows(count + 64);
    int most_breadth = 0;
    int most_classes = 0;
    for (const std::size_t i : members) {
      std::vector<std::uint8_t> overlaps(extent.bundles);
      std::set<int> seen;
      std::array<int, most_pegs + 1> counts{};
      int breadth = 0;
      for (std::size_t j = 0; j < count; ++j) {
        const Reply reply = testing::naive_score(rules_, secrets_[i], secrets_[j]);
        const int overlap = overlaps[j] = reply.black + reply.white;
        const int number = replies[i * extent.members + j] =
            reply_number(overlap, reply.black) % 64;
        if (numbers[j] != 7) continue;
        seen.insert(number);
        breadth += ++counts[overlap] <= std::min(overlap + 1, top) ? 1 : 0;
      }
      kernels_.make_steps(top, overlaps.data(), extent.bundles, &steps[(i + 1) * stride]);
      rows[i] = (i + 1) * stride / step_unit;
      most_breadth = std::max(most_breadth, breadth);
      most_classes = std::max(most_classes, static_cast<int>(seen.size()));
    }
    const Crossing table{top, count, extent, replies.data(), steps.data(), rows.data()};
    const auto size = static_cast<std::uint8_t>(members.size());
    // Between two turns of the class comes one of a single member.
    std::vector<std::uint8_t> lone(numbers.size(), 255);
    lone[members[0]] = 0;
    const std::array<Class, 3> classes{
        {{numbers.data(), 7, size, 65},
         {lone.data(), 0, 1, 1},
         {numbers.data(), 7, size, static_cast<std::uint8_t>(most_classes)}}};
    std::array<std::uint8_t, 3> found{};
    kernels_.own_breadths(table, classes.data(), 3, found.data());
    expect(std::ranges::equal(found, std::array{most_breadth, 1, most_breadth}), "own_breadths");
    kernels_.member_classes(table, classes.data(), 3, found.data());
    expect(std::ranges::equal(found, std::array{most_classes, 1, most_classes}), "member_classes");
  }

  void check_replies_alike() {
    // The first has a member's multiset, and the second may have blanks.
    for (Code guess : {secrets_[0], random_code(rules_.blanks)}) {
      std::vector<Code> guesses;
      for (std::size_t count = secrets_.size() == 33 ? most_alike : 3; guesses.size() < count;) {
        guesses.push_back(guess);
        const int peg = random_() % rules_.pegs;
        guess = guess.with(0, guess[peg]).with(peg, guess[0]);
      }
      const std::size_t stride = padded(secrets_.size(), most_lanes);
      std::vector<std::uint8_t> numbers(guesses.size() * stride);
      kernels_.replies_alike(board_, guesses.data(), guesses.size(), planes_.planes(), stride,
                             numbers.data());
      for (std::size_t i = 0; i < numbers.size(); ++i) {
        expect(i % stride >= secrets_.size()
                   ? numbers[i] == 255
                   : reply_of(board_, numbers[i]) ==
                         testing::naive_score(rules_, guesses[i / stride], secrets_[i % stride]),
               "replies_alike");
      }
    }
  }

  void check_within() {
    std::array<std::uint8_t, 64> bytes{};
    for (std::uint8_t& byte : bytes) byte = random_() % 256;
    const int least = bytes[0];
    const int most = bytes[63];
    const std::uint64_t found = kernels_.within(bytes.data(), least, most);
    for (int i = 0; i < 64; ++i)
      expect(((found >> i & 1) != 0) == (least <= bytes[i] && bytes[i] <= most), "within");
  }

 private:
  Extent own_extent() const {
    return {padded(secrets_.size(), kernels_.lanes), padded(secrets_.size(), kernels_.lanes)};
  }

  void check_count_bundles(const std::vector<const std::uint8_t*>& rows) {
    const int top = rules_.pegs;
    const int lanes = static_cast<int>(kernels_.lanes);
    std::vector<std::uint8_t> weights(rows.size());
    std::vector<std::uint16_t> naive((top + 1) * lanes);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      weights[i] = i < 40 ? bundle_secrets : 1 + random_() % bundle_secrets;
      for (int lane = 0; lane < lanes; ++lane) {
        naive[rows[i][run_lanes + lane] * lanes + lane] += weights[i];
      }
    }
    std::vector<std::uint16_t> counts(naive.size(), 999);
    kernels_.count_bundles(top, rows.data(), weights.data(), rows.size(), run_lanes, counts.data());
    expect(counts == naive, "count_bundles");

    const Hinges hinge{{1, 9, 70}, static_cast<std::uint16_t>(5 * rows.size())};
    const std::vector<Hinges> hinges(top + 1, hinge);
    std::array<std::uint16_t, most_lanes> costs{};
    kernels_.weigh_counts(top, naive.data(), hinges.data(), costs.data());
    for (int lane = 0; lane < lanes; ++lane) {
      int cost = naive[top * lanes + lane] > 0 ? 0 : 1;
      for (int overlap = 0; overlap <= top; ++overlap) {
        const int count = naive[overlap * lanes + lane];
        for (const int knot : hinge.knot) cost += std::max(0, count - knot);
        if (count > hinge.most) cost += 65535;
      }
      expect(costs[lane] == std::min(cost, 65535), "weigh_counts");
    }
  }
};

}  // namespace mastermind::kernel
