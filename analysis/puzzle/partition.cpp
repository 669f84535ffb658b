#include <algorithm>
#include <numeric>
#include <utility>

#include "analysis/puzzle/static_list.hpp"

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

Partition Partition::some_classes(std::size_t size, Random& random) const {
  std::vector<std::uint32_t> order(ends.size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  Partition part;
  for (const std::uint32_t chosen : order) {
    if (part.codes.size() >= size) break;
    part.codes.insert(part.codes.end(), codes.begin() + (chosen == 0 ? 0 : ends[chosen - 1]),
                      codes.begin() + ends[chosen]);
    part.ends.push_back(part.codes.size());
  }
  return part;
}

Refiner::Refiner(const Rules& rules, Kernel kernel)
    : splitter_(rules, kernel::kernels_for(kernel)), tally_(count_labels(rules)) {}

Partition Refiner::split(const Partition& partition, Code guess) {
  std::uint16_t* const labels = kernel::room_for(labels_, partition.codes.size());
  splitter_.label(guess, partition.codes, labels);
  Partition finer{std::vector<Code>(partition.codes.size())};
  std::uint32_t size = 0;
  std::uint32_t begin = 0;
  for (const std::uint32_t end : partition.ends) {
    for (const ReplyClass part :
         splitter_.sort_shared({labels + begin, labels + end}, partition.codes.data() + begin,
                               finer.codes.data() + size)) {
      finer.ends.push_back(size += part.size);
    }
    begin = end;
  }
  finer.codes.resize(size);
  return finer;
}

std::vector<std::uint32_t> Refiner::hash_replies(std::span<const Code> codes,
                                                 std::span<const Code> guesses) {
  std::vector<std::uint32_t> hashes(codes.size());
  for (std::size_t at = 0; at < codes.size(); at += piece) {
    const std::span<std::uint32_t> part =
        std::span(hashes).subspan(at, std::min(piece, codes.size() - at));
    const kernel::Planes planes = splitter_.transpose(codes.subspan(at, part.size()));
    for (const Code guess : guesses) {
      const std::uint16_t* const replies = splitter_.label(guess, planes).data();
      for (std::size_t i = 0; i < part.size(); ++i) part[i] = (part[i] + replies[i]) * 0x9e3779b1;
    }
  }
  return hashes;
}

// Secrets with the same replies hash to the same slot, so one that has a slot to itself is told
// apart. About one in 16 of those shares its slot by chance, and stays.
Partition Refiner::sift(const Partition& partition, std::span<const Code> guesses) {
  Partition left;
  std::uint32_t begin = 0;
  for (const std::uint32_t end : partition.ends) {
    const auto codes = std::span(partition.codes).subspan(begin, end - begin);
    begin = end;
    const std::vector<std::uint32_t> hashes = hash_replies(codes, guesses);
    // A word is 32 slots. Its low half says which are taken, and its high half which are shared.
    std::vector<std::uint64_t> words(codes.size() / 2 + 1);
    const auto slot_of = [&](std::uint32_t hash) {
      return std::uint64_t{hash} * 32 * words.size() >> 32;
    };
    for (const std::uint32_t hash : hashes) {
      std::uint64_t& word = words[slot_of(hash) / 32];
      const std::uint64_t bit = std::uint64_t{1} << slot_of(hash) % 32;
      word |= (word & bit) << 32 | bit;
    }
    const std::size_t before = left.codes.size();
    for (std::size_t i = 0; i < codes.size(); ++i) {
      const std::uint64_t slot = slot_of(hashes[i]);
      if ((words[slot / 32] >> (32 + slot % 32) & 1) != 0) left.codes.push_back(codes[i]);
    }
    if (left.codes.size() > before) left.ends.push_back(left.codes.size());
  }
  return left;
}

void Refiner::count_pairs(const Partition& partition, std::span<const Code> guesses,
                          std::span<std::int64_t> pairs) {
  const kernel::Planes planes = splitter_.transpose(partition.codes);
  for (std::size_t i = 0; i < guesses.size(); ++i) {
    const std::uint16_t* const replies = splitter_.label(guesses[i], planes).data();
    std::int64_t count = 0;
    std::uint32_t begin = 0;
    for (const std::uint32_t end : partition.ends) {
      const std::span<const std::uint16_t> own(replies + begin, replies + end);
      for (const std::uint16_t reply : own) count += tally_[reply]++;
      for (const std::uint16_t reply : own) tally_[reply] = 0;
      begin = end;
    }
    pairs[i] = count;
  }
}

}  // namespace mastermind::puzzle
