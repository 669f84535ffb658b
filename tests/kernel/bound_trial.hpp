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
    std::vector<std::uint32_t> group;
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

  /// As many classes as the kernel takes, or a few, of up to `most` secrets.
  void check_classes(std::size_t most) {
    const std::size_t count = secrets_.size();
    const std::size_t stride = padded(count);
    std::vector<std::uint32_t> codes(stride);
    for (std::size_t i = 0; i < count; ++i) codes[i] = secrets_[i].bits >> 32;
    std::vector<Class> classes(most % 2 == 0 ? kernels_.lanes : 3);
    std::vector<std::uint8_t> numbers(classes.size() * stride, 255);
    std::vector<std::vector<Code>> members;
    for (std::size_t i = 0, size = std::min(most, count); i < classes.size(); ++i) {
      std::uint8_t* const row = &numbers[i * stride];
      members.push_back(draw_class(size, i % 2 == 0, row));
      classes[i] = {static_cast<std::uint16_t>(i), 7, static_cast<std::uint8_t>(size)};
      std::vector<std::uint32_t> selected(size + select_overrun);
      selected.resize(kernels_.select(row, count, 7, codes.data(), selected.data()));
      const auto high_half = [](Code code) { return code.bits >> 32; };
      expect(std::ranges::equal(selected, members[i], {}, {}, high_half), "select");
      size -= size > 1 && random_() % 3 == 0 ? 1 + random_() % (size / 2) : 0;
    }
    if (rules_.pegs > most_class_pegs) return;
    ClassBounds found{};
    PlaneBuffer planes;
    planes.assign(kernels_, board_, secrets_);
    kernels_.bound_classes(board_, {planes.planes(), numbers.data(), stride}, classes.data(),
                           classes.size(), found);
    for (std::size_t i = 0; i < classes.size(); ++i) {
      int of_member = 0;
      for (const Code member : members[i])
        of_member = std::max(of_member, replies_to(member, members[i]) - 1);
      expect(found.of_member[i] == of_member, "bound_classes' members");
      const bool is_bounded = rules_.pegs < 8 && classes[i].size >= reply_number(rules_.pegs, 0);
      expect(found.of_others[i] ==
                 std::min<int>(classes[i].size, is_bounded ? of_others(members[i]) : 255),
             "bound_classes' others");
    }
  }

  void check_best_merit() {
    for (const Code like : {secrets_[0], random_code(rules_.blanks)}) {
      const Multiset& multiset = multisets_[multisets_.index_of(color_counts(like, rules_.pegs))];
      if (multiset.tables == nullptr) continue;
      int best = 0;
      for (std::uint32_t i = 0; i < multiset.size; ++i) {
        const Code guess = multiset.guess(i);
        const bool wins = std::ranges::count(secrets_, guess) > 0;
        best = std::max(best, replies_to(guess, secrets_) + (wins ? 1 : 0));
      }
      expect(kernels_.best_merit(board_, multiset.slots, multiset.arranged(), planes_.planes()) ==
                 best,
             "best_merit");
    }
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
    const int count = bytes[1] % 64;
    const std::uint64_t found = kernels_.within(bytes.data(), count, least, most);
    for (int i = 0; i < 64; ++i)
      expect(((found >> i & 1) != 0) == (i < count && least <= bytes[i] && bytes[i] <= most),
             "within");
  }

 private:
  int overlap_of(Code a, Code b) const {
    const Reply reply = testing::naive_score(rules_, a, b);
    return reply.black + reply.white;
  }

  int replies_to(Code guess, const std::vector<Code>& secrets) const {
    std::set<Reply> replies;
    for (const Code secret : secrets) replies.insert(testing::naive_score(rules_, guess, secret));
    return static_cast<int>(replies.size());
  }

  /// Numbers so many secrets 7: any, or those that overlap one of them the most.
  std::vector<Code> draw_class(std::size_t size, bool is_close, std::uint8_t* numbers) {
    std::vector<std::pair<int, std::size_t>> order;
    order.reserve(secrets_.size());
    const Code center = secrets_[random_() % secrets_.size()];
    for (std::size_t i = 0; i < secrets_.size(); ++i)
      order.emplace_back(is_close ? -overlap_of(center, secrets_[i]) : random_() % 1000, i);
    std::ranges::sort(order);
    for (std::size_t i = 0; i < order.size(); ++i) numbers[order[i].second] = i < size ? 7 : 8;
    std::vector<Code> members;
    for (std::size_t i = 0; i < secrets_.size(); ++i) {
      if (numbers[i] == 7) members.push_back(secrets_[i]);
    }
    return members;
  }

  /// The breadth of the members' multisets, or what their spread leaves any other.
  int of_others(const std::vector<Code>& members) const {
    const int top = rules_.pegs;
    const int foreign = reply_number(top, 0);
    int most = foreign - std::clamp(7 - top, 0, 2);
    for (const Code member : members) {
      std::array<int, most_pegs + 1> counts{};
      int breadth = 0;
      for (const Code other : members) {
        const int overlap = overlap_of(member, other);
        breadth += ++counts[overlap] <= (overlap == top ? top - 1 : overlap + 1) ? 1 : 0;
      }
      most = std::max(most, breadth);
      if (counts[0] + counts[1] + counts[2] >= top) most = std::max(most, foreign - 1);
      if (counts[0] + counts[1] >= top) most = std::max(most, foreign);
    }
    return most;
  }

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
