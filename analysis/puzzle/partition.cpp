#include "analysis/puzzle/partition.hpp"

#include <algorithm>

namespace mastermind::puzzle {

std::uint32_t Partition::largest() const {
  std::uint32_t most = 1;
  std::uint32_t begin = 0;
  for (const std::uint32_t end : ends) most = std::max(most, end - std::exchange(begin, end));
  return most;
}

Partition Partition::sample(std::size_t size, Random& random) const {
  if (codes.size() <= size) return *this;
  const std::size_t thinning = codes.size() / size + 1;
  const std::size_t code_odds =
      std::clamp<std::size_t>(codes.size() / ends.size() / 128, 1, thinning);
  Partition part;
  for (std::size_t left = std::max<std::size_t>(1, ends.size() * code_odds / thinning); left > 0;
       --left) {
    const std::size_t chosen = random.below(ends.size());
    std::size_t at = (chosen == 0 ? 0 : ends[chosen - 1]) + random.below(code_odds);
    for (; at < ends[chosen]; at += 1 + random.below(2 * code_odds - 1))
      part.codes.push_back(codes[at]);
    part.ends.push_back(part.codes.size());
  }
  return part;
}

int most_replies(const Rules& rules) {
  if (rules.feedback == Feedback::Exact) return rules.pegs + 1;
  // All but one peg in place and the last one misplaced is impossible.
  if (rules.feedback == Feedback::Counts) return kernel::reply_number(rules.pegs, rules.pegs);
  int replies = 1;
  for (int peg = 0; peg < rules.pegs; ++peg) replies *= 3;
  return replies;
}

Splitter::Splitter(const Rules& rules, Kernel kernel)
    : rules_(rules),
      kernels_(kernel::kernels_for(kernel)),
      tally_(std::max(kernel::most_replies, most_replies(rules))) {}

void Splitter::load(std::span<const Code> codes) {
  loaded_ = codes;
  if (rules_.feedback != Feedback::Positional)
    planes_.assign(kernels_, kernel::board_of(rules_), codes);
}

void Splitter::score_loaded(Code guess, std::uint16_t* replies) {
  if (rules_.feedback != Feedback::Positional) {
    std::uint8_t* const numbers = kernel::room_for(numbers_, kernel::padded(loaded_.size()));
    kernels_.replies(kernel::board_of(rules_), guess, planes_.planes(), numbers);
    std::copy_n(numbers, loaded_.size(), replies);
    return;
  }
  for (const Code secret : loaded_) {
    const Reply reply = score(rules_, guess, secret);
    int number = 0;
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      number = 3 * number + 2 * (reply.black_holes >> peg & 1) + (reply.white_holes >> peg & 1);
    }
    *replies++ = static_cast<std::uint16_t>(number);
  }
}

Partition Splitter::split(const Partition& partition, Code guess) {
  constexpr std::size_t piece = 4096;  // So that the transposed codes stay in the cache.
  const std::span<const Code> codes = partition.codes;
  std::uint16_t* const replies = kernel::room_for(replies_, codes.size());
  for (std::size_t at = 0; at < codes.size(); at += piece) {
    load(codes.subspan(at, std::min(piece, codes.size() - at)));
    score_loaded(guess, replies + at);
  }
  Partition finer{std::vector<Code>(codes.size() + 1)};
  const auto discard = static_cast<std::uint32_t>(codes.size());
  std::vector<std::uint16_t> seen;
  std::uint32_t size = 0;
  std::uint32_t begin = 0;
  for (const std::uint32_t end : partition.ends) {
    for (auto at = begin; at < end; ++at) {
      if (tally_[replies[at]]++ == 0) seen.push_back(replies[at]);
    }
    for (const std::uint16_t reply : seen) {  // Each count becomes the place for its first code.
      const std::uint32_t count = tally_[reply];
      tally_[reply] = count == 1 ? discard : size;
      if (count > 1) finer.ends.push_back(size += count);
    }
    for (; begin < end; ++begin) finer.codes[tally_[replies[begin]]++] = codes[begin];
    for (const std::uint16_t reply : seen) tally_[reply] = 0;
    seen.clear();
  }
  finer.codes.resize(size);
  return finer;
}

void Splitter::count_pairs(const Partition& partition, std::span<const Code> guesses,
                           std::span<std::int64_t> pairs) {
  load(partition.codes);
  std::uint16_t* const replies = kernel::room_for(replies_, partition.codes.size());
  for (std::size_t i = 0; i < guesses.size(); ++i) {
    score_loaded(guesses[i], replies);
    std::int64_t count = 0;
    std::uint32_t begin = 0;
    for (const std::uint32_t end : partition.ends) {
      for (auto at = begin; at < end; ++at) count += tally_[replies[at]]++;
      for (; begin < end; ++begin) tally_[replies[begin]] = 0;
    }
    pairs[i] = count;
  }
}

}  // namespace mastermind::puzzle
