#include "analysis/heuristics/estimator.hpp"

#include <algorithm>
#include <array>

namespace mastermind::heuristics {

using kernel::block_lanes;

/// Up to this size, a good guess leaves classes that cost 2s - 1, so only their number matters.
constexpr std::size_t most_counted = 8;
constexpr int known_bits = 12;

Estimator::Estimator(const Rules& rules, const kernel::Kernels& kernels, const Model& model)
    : kernels_(kernels),
      model_(model),
      board_(kernel::board_of(rules)),
      positional_(rules.feedback == Feedback::Positional),
      blocks_(rules, kernels),
      splitter_(rules, kernels) {
  const auto add = [&](int peg, int partner, int rank) {
    const std::size_t lane = move_count_++ % block_lanes;
    if (lane == 0) moves_.emplace_back();
    moves_.back().peg[lane] = static_cast<std::uint8_t>(peg);
    moves_.back().partner[lane] = static_cast<std::uint8_t>(partner);
    moves_.back().rank[lane] = static_cast<std::uint8_t>(rank);
  };
  const int others = rules.colors - (rules.blanks ? 0 : 1);
  for (int peg = 0; peg < rules.pegs; ++peg) {
    for (int rank = 0; rank < others; ++rank) add(peg, kernel::no_partner, rank);
    for (int partner = 0; partner < peg; ++partner) add(peg, partner, 0);
  }
  weights_.resize(kernel::padded(move_count_));
  if (positional_) known_.resize(1 << known_bits);
}

void Estimator::assign(std::span<const Code> secrets) {
  secrets_.assign(kernels_, board_, secrets);
  blocks_.assign(secrets);
  ++turn_;
}

void Estimator::weigh(std::span<const Code> guesses, const std::uint8_t* block,
                      std::uint32_t* weights) {
  if (!positional_ || board_.pegs <= kernel::most_marked_pegs) {
    if (block == nullptr) block = blocks_.transpose(guesses);
    return positional_ ? weigh_sizes(blocks_.split(block, guesses.size()), weights)
                       : weigh_block(blocks_.replies_to(block), weights);
  }
  for (const Code guess : guesses) {
    std::uint32_t weight = 0;
    for (const ReplyClass part : splitter_.classes(guess, secrets_.planes())) {
      if (!splitter_.wins(part)) weight += model_.weights()[part.size];
    }
    *weights++ = weight;
  }
}

Code Estimator::apply(Code center, std::size_t move) const {
  const kernel::Moves& block = moves_[move / block_lanes];
  const std::size_t lane = move % block_lanes;
  const int peg = block.peg[lane];
  if (const int partner = block.partner[lane]; partner != kernel::no_partner) {
    return center.with(peg, center[partner]).with(partner, center[peg]);
  }
  const int color = block.rank[lane] + (block.rank[lane] >= center[peg] ? 1 : 0);
  return center.with(peg, color == board_.colors ? blank : color);
}

unsigned Estimator::pegs_of(std::size_t move) const {
  const kernel::Moves& block = moves_[move / block_lanes];
  return (1U << block.peg[move % block_lanes] | 1U << block.partner[move % block_lanes]) &
         ~(1U << kernel::no_partner);
}

const std::uint32_t* Estimator::weigh_moves(Code center) {
  if (positional_) return weigh_positional_moves(center);
  const kernel::Planes secrets = secrets_.planes();
  std::uint8_t* const known = kernel::room_for(center_numbers_, kernel::padded(secrets.count));
  kernels_.replies(board_, center, secrets, known);
  const kernel::Profile profile = kernel::profile_of(center, board_.pegs);
  for (std::size_t block = 0; block < moves_.size(); ++block) {
    const auto write = [&](std::size_t first, std::size_t count, std::uint8_t* numbers) {
      kernels_.move_replies(board_, profile, moves_[block], blocks_.secrets().data() + first,
                            known + first, count, numbers);
    };
    weigh_block(write, weights_.data() + block * block_lanes);
  }
  return weights_.data();
}

template <typename Write>
void Estimator::weigh_block(const Write& write, std::uint32_t* weights) {
  const std::size_t count = secrets_.planes().count;
  if (count > most_counted) return weigh_sizes(blocks_.tally(write), weights);
  const std::uint8_t* const merits = blocks_.merits(write);
  for (int lane = 0; lane < block_lanes; ++lane) {
    weights[lane] = static_cast<std::uint32_t>(2 * count - merits[lane]) * weight_unit;
  }
}

void Estimator::weigh_sizes(kernel::Sizes sizes, std::uint32_t* weights) {
  --sizes.rows;  // The win costs nothing more.
  kernels_.sum_costs(sizes, model_.weights(), weights);
}

/// Climbs often cross their own paths, and these weights are dear enough to remember.
const std::uint32_t* Estimator::weigh_positional_moves(Code center) {
  const auto known = [&](Code guess) -> Known& {
    return known_[guess.bits * 0x9e3779b97f4a7c15 >> (64 - known_bits)];
  };
  kernel::room_for(fresh_, move_count_);
  kernel::room_for(fresh_moves_, move_count_);
  std::size_t fresh = 0;
  for (std::size_t move = 0; move < move_count_; ++move) {
    const Code guess = fresh_[fresh] = apply(center, move);
    const Known& entry = known(guess);
    weights_[move] = entry.weight;
    fresh_moves_[fresh] = move;
    fresh += ((entry.turn ^ turn_) | (entry.guess.bits ^ guess.bits)) != 0 ? 1 : 0;
  }
  for (std::size_t first = 0; first < fresh; first += block_lanes) {
    std::array<std::uint32_t, block_lanes> weights;
    const std::size_t count = std::min(weights.size(), fresh - first);
    weigh({fresh_.data() + first, count}, nullptr, weights.data());
    for (std::size_t i = 0; i < count; ++i) {
      known(fresh_[first + i]) = {fresh_[first + i], turn_, weights[i]};
      weights_[fresh_moves_[first + i]] = weights[i];
    }
  }
  return weights_.data();
}

}  // namespace mastermind::heuristics
