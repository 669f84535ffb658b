#include "analysis/exact/game.hpp"

#include <bit>
#include <memory>
#include <numeric>
#include <unordered_map>

#include "analysis/exact/bounds/nearness.hpp"

namespace mastermind::exact {

std::uint64_t variant_of(const Rules& rules, bool consistent) {
  std::uint64_t variant = 0;
  for (const int field : {rules.pegs, rules.colors, static_cast<int>(rules.repeats),
                          static_cast<int>(rules.feedback), int{rules.blanks}, int{consistent}}) {
    variant = variant << 8 | field;
  }
  return variant;
}

Game::Game(const Rules& rules, std::span<const Code> secrets, bool only_members, Kernel kernel,
           Pruning switches, std::size_t table_bytes)
    : kernels(kernel::kernels_for(kernel)),
      board(kernel::board_of(rules)),
      guesses(rules),
      pruning(switches),
      consistent(only_members),
      positional(rules.feedback == Feedback::Positional),
      blanks(rules.blanks),
      repeats(rules.repeats != Repeats::None),
      pegwise(board.exact && repeats && switches.pegwise),
      variant(variant_of(rules, only_members)),
      secrets_(secrets.size()),
      multisets_(secrets.size()),
      all_(secrets.size()) {
  // A counting sort by multiset. `all_` holds each secret's multiset until it is done.
  std::vector<std::uint32_t> starts(guesses.size() + 1);
  std::unordered_map<kernel::ColorCounts, std::uint32_t> known;
  for (std::size_t i = 0; i < secrets.size(); ++i) {
    const auto [entry, added] = known.try_emplace(kernel::color_counts(secrets[i], board.pegs));
    if (added) entry->second = guesses.index_of(entry->first);
    all_[i] = entry->second;
    ++starts[all_[i] + 1];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  number_replies();
  const std::span<const int> replies = std::span(replies_with_).first(board.pegs + 1);
  for (int overlap = 0; overlap <= board.pegs; ++overlap)
    nearness_[overlap] =
        pruning.nearness && !board.exact ? fanout_by_nearness(replies, overlap) : widest();
  make_overlap_rows(starts, table_bytes);
  if (runs_ > 0) make_hinges();
  for (std::size_t i = 0; i < secrets.size(); ++i) {
    const Id id = starts[all_[i]]++;
    secrets_[id] = secrets[i];
    multisets_[id] = static_cast<std::uint16_t>(all_[i]);
  }
  std::iota(all_.begin(), all_.end(), 0);

  estimates_.resize(std::min<std::size_t>(secrets.size(), kernel::most_hinged) + 1);
  for (std::size_t size = 1; size < estimates_.size(); ++size) {
    estimates_[size] = static_cast<std::uint32_t>(compute_estimate(size));
    if (size < small_estimates_.size()) small_estimates_[size] = estimates_[size];
  }
  for (int overlap = 0; overlap <= board.pegs; ++overlap) {
    for (std::uint32_t size = 0; size < std::min(estimates_.size(), group_estimates_[0].size());
         ++size)
      group_estimates_[overlap][size] =
          static_cast<std::int32_t>(compute_group_estimate(overlap, size));
  }
}

void Game::number_replies() {
  const int pegs = board.pegs;
  win_ = positional ? static_cast<int>(std::lround(std::pow(3, pegs))) - 1
                    : kernel::winning_number(board);
  for (int number = 0; number <= win_; ++number) {
    const Reply reply = replies_.emplace_back(kernel::reply_of(board, number, positional));
    overlaps_[number] = static_cast<std::uint8_t>(board.exact ? pegs : reply.black + reply.white);
    // A lone peg that is not black has no other hole to belong in.
    const bool possible = board.exact ? number >= kernel::reply_number(pegs, 0)
                                      : reply.black != pegs - 1 || reply.white != 1;
    if (possible) ++replies_with_[overlaps_[number]];
  }
}

void Game::make_overlap_rows(const std::vector<std::uint32_t>& starts, std::size_t table_bytes) {
  if (!pruning.breadth || positional || board.exact) return;
  std::vector<Code> samples;  // One for each multiset that a secret has.
  for (std::size_t m = 0; m < guesses.size(); ++m) {
    if (starts[m + 1] > starts[m]) samples.push_back(guesses[m].guess(0));
  }
  constexpr std::size_t plane = kernel::run_lanes / 8;
  const std::size_t runs = (guesses.size() + kernel::run_lanes - 1) / kernel::run_lanes;
  const std::size_t run_bytes = (board.pegs + 1) * plane;
  const std::size_t row_bytes = runs * run_bytes;
  if (samples.size() * row_bytes > table_bytes) return;

  runs_ = runs;
  row_size_ = row_bytes;
  const std::size_t lanes = kernel::padded(guesses.size(), kernel::most_lanes);
  if (samples.size() * (row_bytes + lanes) <= table_bytes)
    byte_rows_.resize(samples.size() * lanes);
  row_bytes_.resize(samples.size() * row_bytes + 64);
  rows_ = row_bytes_.data() + (64 - reinterpret_cast<std::uintptr_t>(row_bytes_.data()) % 64);
  std::vector<Code> every(guesses.size());
  for (std::size_t m = 0; m < guesses.size(); ++m) every[m] = guesses[m].guess(0);
  kernel::PlaneBuffer planes;
  planes.assign(kernels, board, every);
  std::vector<std::uint8_t> numbers(kernel::padded(every.size()));
  for (std::size_t row = 0; row < samples.size(); ++row) {
    kernels.replies(board, samples[row], planes.planes(), numbers.data());
    for (std::size_t m = 0; m < every.size(); ++m) {
      rows_[row * row_bytes + m / kernel::run_lanes * run_bytes + overlaps_[numbers[m]] * plane +
            m % kernel::run_lanes / 8] |= 1U << m % 8;
      if (has_byte_rows()) byte_rows_[row * lanes + m] = overlaps_[numbers[m]];
    }
  }
  row_numbers_.reserve(secrets_.size());
  for (std::size_t m = 0, row = 0; m < guesses.size(); ++m) {
    row_numbers_.resize(starts[m + 1], static_cast<std::uint16_t>(row));
    if (starts[m + 1] > starts[m]) ++row;
  }
}

void Game::make_hinges() {
  fanouts_ = widest().any + 1;
  for (int left = 0; left <= long_cap; ++left) {
    for (std::size_t i = 0; i < fanouts_ * fanouts_; ++i) {
      const Fanout fanout{static_cast<std::uint8_t>(i % fanouts_),
                          static_cast<std::uint8_t>(i / fanouts_)};
      hinges_.push_back(floor(fanout, left < long_cap ? left : uncapped).hinges());
    }
  }
}

Fanout Game::widest() const {
  const auto most =
      static_cast<std::uint8_t>(std::accumulate(replies_with_.begin(), replies_with_.end(), -1));
  return {most, most};
}

std::int64_t Game::compute_group_estimate(int overlap, std::uint32_t size) const {
  const std::uint32_t classes = std::max(1, replies_with(overlap) - (overlap > 2 ? 1 : 0));
  const std::uint32_t larger = size % classes;
  return larger * estimate(size / classes + 1) + (classes - larger) * estimate(size / classes);
}

std::int64_t Game::compute_estimate(std::size_t size) const {
  const auto n = static_cast<double>(size);
  const double base = 2.0 * std::sqrt(widest().any + 1.0);
  return std::llround(16 * n * (0.95 + std::log(n) / std::log(base)));
}

}  // namespace mastermind::exact
