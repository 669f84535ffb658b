#include "analysis/exact/bounds/key.hpp"

namespace mastermind::exact {

Relabeling Relabeling::inverse() const {
  Relabeling back;
  for (std::size_t i = 0; i < place.size(); ++i)
    back.place[place[i]] = static_cast<std::uint8_t>(i);
  for (std::size_t i = 0; i < color.size(); ++i)
    back.color[color[i]] = static_cast<std::uint8_t>(i);
  return back;
}

Relabeling Relabeling::then(const Relabeling& next) const {
  Relabeling both;
  for (std::size_t i = 0; i < place.size(); ++i) both.place[i] = next.place[place[i]];
  for (std::size_t i = 0; i < color.size(); ++i) both.color[i] = next.color[color[i]];
  return both;
}

Relabeling canonical_relabeling(const kernel::Kernels& kernels, kernel::Board board,
                                std::span<const Code> codes) {
  Relabeling relabeling;
  kernels.sort_labels(board, census_of(kernels, board.pegs, codes), relabeling.place.data(),
                      relabeling.color.data());
  return relabeling;
}

Key key_of(const kernel::Kernels& kernels, int pegs, std::span<const Code> codes,
           const Relabeling& relabeling, int left) {
  const kernel::Hashes sums = kernels.hash_images(pegs, codes.data(), codes.size(),
                                                  relabeling.place.data(), relabeling.color.data());
  Key key{sums.low, sums.high};
  key.add(left + 1);
  return key;
}

}  // namespace mastermind::exact
