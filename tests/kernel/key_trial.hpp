#pragma once

#include <algorithm>
#include <array>
#include <numeric>

#include "tests/kernel/trial.hpp"

namespace mastermind::kernel {

/// The kernels behind the memo's keys.
class KeyTrial : public Trial {
 public:
  using Trial::Trial;
  using Labels = std::array<std::uint8_t, 16>;

  void check_keys() {
    const Labels places = shuffled(rules_.pegs);
    const Labels colors = shuffled(rules_.colors);
    std::vector<Code> images;
    Hashes naive{0, 0};
    std::array<std::array<std::uint32_t, 16>, most_pegs> counts{};
    for (const Code secret : secrets_) {
      Code& image = images.emplace_back();
      for (int peg = 0; peg < rules_.pegs; ++peg) {
        image = image.with(places[peg], colors[secret[peg]]);
        ++counts[peg][secret[peg]];
      }
      const Labels same = shuffled(0);
      const Hashes one =
          scalar_kernels.hash_images(rules_.pegs, &image, 1, same.data(), same.data());
      naive = {naive.low + one.low, naive.high + one.high};
    }
    const Hashes sums = kernels_.hash_images(rules_.pegs, secrets_.data(), secrets_.size(),
                                             places.data(), colors.data());
    expect(sums.low == naive.low && sums.high == naive.high, "hash_images");

    const Census own = census_of(secrets_);
    const Census other = census_of(images);
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      expect(std::ranges::equal(own.count[peg], counts[peg]), "take_census");
      expect(own.signature[peg] == other.signature[places[peg]], "take_census's signature");
    }
    // The counts of so many random codes do not tie.
    const bool are_alike = sorted_counts(own) == sorted_counts(other);
    expect(are_alike || secrets_.size() < 1000, "sort_labels' order");
  }

 private:
  Labels shuffled(int count) {
    Labels labels;
    std::iota(labels.begin(), labels.end(), 0);
    std::shuffle(labels.begin(), labels.begin() + count, random_);
    return labels;
  }

  Census census_of(const std::vector<Code>& codes) const {
    Census census{};
    kernels_.take_census(rules_.pegs, codes.data(), codes.size(), census);
    return census;
  }

  std::array<std::uint32_t, 256> sorted_counts(const Census& census) {
    Labels places{};
    Labels colors{};
    kernels_.sort_labels(board_, census, places.data(), colors.data());
    const auto permutes = [&](Labels labels, int count) {
      std::sort(labels.begin(), labels.begin() + count);
      return labels == shuffled(0);
    };
    expect(permutes(places, rules_.pegs) && permutes(colors, rules_.colors), "sort_labels");
    std::array<std::uint32_t, 256> counts{};
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      for (int color = 0; color < 16; ++color)
        counts.at(16 * places[peg] + colors[color]) = census.count[peg][color];
    }
    return counts;
  }
};

}  // namespace mastermind::kernel
