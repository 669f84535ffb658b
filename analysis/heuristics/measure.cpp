#include "analysis/heuristics/measure.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <mastermind/error.hpp>

#include "analysis/heuristics/model.hpp"
#include "core/kernel/planes.hpp"

namespace mastermind::heuristics {
namespace {

constexpr std::size_t tabled_counts = 1024;

/// A fixed-point logarithm in which only those of primes are rounded. It is therefore exactly
/// additive, and two sums of size * log(size) that are equal in exact arithmetic, which means that
/// they have the same multiple of each prime's logarithm, are equal here too.
Score additive_log(std::uint32_t number, int fraction_bits, std::span<const Score> known) {
  if (number < known.size()) return known[number];
  for (std::uint32_t factor = 2; factor * factor <= number; ++factor) {
    if (number % factor == 0) {
      return additive_log(factor, fraction_bits, known) +
             additive_log(number / factor, fraction_bits, known);
    }
  }
  return std::llround(std::ldexp(std::log2(number), fraction_bits));
}

/// A whole number with the same order as the given one.
Score ordered(double number) {
  if (std::isnan(number)) throw Error("the heuristic scored a guess as NaN; return a number");
  const auto bits = std::bit_cast<Score>(std::abs(number));
  return number < 0 ? -bits : bits;
}

std::uint32_t count_replies(const Rules& rules, int total) {
  if (rules.feedback == Feedback::Exact) return rules.pegs + 1;
  if (rules.feedback == Feedback::Counts) return std::min(total + 1, rules.pegs);
  std::uint32_t patterns = 1;
  for (int i = 0; i < total; ++i) patterns = patterns * 2 * (rules.pegs - i) / (i + 1);
  return patterns;
}

}  // namespace

Measure::Measure(const Rules& rules, const kernel::Kernels& kernels, const Heuristic& heuristic,
                 std::size_t secrets)
    : kernels_(kernels), board_(kernel::board_of(rules)) {
  if (const auto* const custom = std::get_if<ScoreGuess>(&heuristic)) {
    custom_ = *custom;
    return;
  }
  kind_ = std::get<Builtin>(heuristic);
  if (kind_ == Builtin::Entropy) {
    // No score reaches 32 times the number of secrets.
    fraction_bits_ = std::min(46, 57 - static_cast<int>(std::bit_width(secrets)));
    coarse_shift_ = fraction_bits_ - 11;
    logs_ = {0, 0};
    for (std::uint32_t size = 0; size <= std::min(secrets, most_weighed); ++size) {
      if (size >= 2) logs_.push_back(additive_log(size, fraction_bits_, logs_));
      coarse_costs_.push_back(static_cast<std::uint32_t>(cost(size) >> coarse_shift_));
    }
  }
  for (int total = 0; total <= rules.pegs; ++total) replies_[total] = count_replies(rules, total);
  for (std::uint32_t count = 0; count < std::min(tabled_counts, secrets + 1); ++count) {
    for (int total = 0; total <= rules.pegs; ++total) {
      even_splits_.push_back(even_split(total, count));
    }
  }
}

Score Measure::score(std::span<std::uint32_t> sizes, bool could_win) const {
  if (custom_) {
    if (sizes.size() == 1) return no_score;
    std::ranges::sort(sizes, std::greater());
    return ordered(custom_(sizes, could_win));
  }
  Score sum = 0;
  for (const std::uint32_t size : sizes) sum = combine(sum, cost(size));
  return sum;
}

Score Measure::perfect(std::size_t secrets) const {
  if (custom_) return least_score;
  return kind_ == Builtin::Knuth ? 1 : cost(1) * static_cast<Score>(secrets);
}

Score Measure::floor(const std::uint32_t* counts) const {
  if (custom_) return least_score;
  Score sum = 0;
  for (int total = 0; total <= board_.pegs; ++total) {
    const std::size_t entry = std::size_t{counts[total]} * (board_.pegs + 1) + total;
    sum = combine(
        sum, entry < even_splits_.size() ? even_splits_[entry] : even_split(total, counts[total]));
  }
  return sum;
}

void Measure::floors(const std::uint8_t* counts, Score* lanes) const {
  std::fill_n(lanes, kernel::block_lanes, custom_ ? least_score : 0);
  if (custom_) return;
  const std::size_t totals = board_.pegs + 1;
  const bool largest = kind_ == Builtin::Knuth;
  for (std::size_t total = 0; total < totals; ++total, counts += kernel::block_lanes) {
    const Score* const splits = even_splits_.data() + total;
    for (int lane = 0; lane < kernel::block_lanes; ++lane) {
      const Score split = splits[counts[lane] * totals];
      lanes[lane] = largest ? std::max(lanes[lane], split) : lanes[lane] + split;
    }
  }
}

std::uint32_t Measure::sift(kernel::Sizes sizes, std::size_t secrets, Score bar) const {
  if (custom_) return ~0U;
  std::array<std::uint32_t, kernel::block_lanes> scores;
  if (kind_ == Builtin::Entropy) {
    // Each coarse cost is rounded down, so their sum is at most the score's high bits.
    kernels_.sum_costs(sizes, coarse_costs_.data(), scores.data());
    bar >>= coarse_shift_;
  } else {
    const kernel::Fold fold = kind_ == Builtin::Knuth       ? kernel::Fold::Largest
                              : kind_ == Builtin::MostParts ? kernel::Fold::Crowding
                              : secrets <= 255              ? kernel::Fold::SmallSquares
                                                            : kernel::Fold::Squares;
    const Score least = kernels_.fold(fold, sizes, scores.data());
    if (least > bar) return 0;
    bar = least;
  }
  std::uint32_t lanes = 0;
  for (int lane = 0; lane < kernel::block_lanes; ++lane) {
    lanes |= (scores[lane] <= bar ? 1U : 0U) << lane;
  }
  return lanes;
}

Score Measure::cost(std::uint32_t size) const {
  switch (kind_) {
    case Builtin::ExpectedSize:
      return Score{size} * size;
    case Builtin::Entropy:
      return size * additive_log(size, fraction_bits_, logs_);
    case Builtin::MostParts:
      return size == 0 ? 0 : size - 1;
    default:
      return size;
  }
}

Score Measure::even_split(int total, std::uint32_t count) const {
  const std::uint32_t replies = replies_[total];
  const std::uint32_t size = count / replies;
  const std::uint32_t larger = count % replies;
  if (kind_ == Builtin::Knuth) return size + (larger > 0 ? 1 : 0);
  return larger * cost(size + 1) + (replies - larger) * cost(size);
}

}  // namespace mastermind::heuristics
