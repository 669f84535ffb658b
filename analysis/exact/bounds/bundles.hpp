#pragma once

#include <vector>

#include "analysis/exact/subset.hpp"

namespace mastermind::exact {

/// A set's secrets, in bundles of a few that share a multiset and so have one overlap against any
/// guess. A set of 150 secrets of 5x8 has about 50.
class Bundles {
 public:
  void assign(const Game& game, Ids ids, const Layout& layout);

  std::size_t size() const { return size_; }
  /// A bundle's secrets stand together in the set, from this index on.
  std::uint32_t start(std::size_t bundle) const { return starts_[bundle]; }
  const std::uint8_t* weights() const { return weights_.data(); }
  /// One code for each bundle.
  kernel::Planes planes();

  /// Only the sizes of group()'s groups, in a time that does not grow with the secrets of each
  /// multiset. On a large board those are thousands.
  kernel::Groups count(const kernel::Multiset& multiset);
  /// Groups the secrets by their overlap against a multiset, for split(). Kernels::split_large can
  /// read the groups of more than kernel::most_hinged secrets; of the others, read only the sizes.
  const kernel::Groups& group(const kernel::Multiset& multiset);
  /// The bundles that have this overlap in the last grouping, if the set has at most
  /// kernel::most_selected. It lasts until the next call.
  std::span<const std::uint32_t> with_overlap(int overlap);
  /// Kernels::split, for the block of that multiset that starts at guess `first`. Blocks must be
  /// asked for in order, and the sizes last until the next.
  const std::uint16_t* split(std::uint32_t first);

 private:
  void merge();
  void find_overlaps();
  const kernel::Groups& group_in_order();
  bool has_masks() const;
  bool has_table(const kernel::Multiset& multiset) const;

  const Game* game_ = nullptr;
  const Layout* layout_ = nullptr;
  Ids ids_;
  std::size_t size_ = 0;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint8_t> weights_;
  std::vector<Code> samples_;  ///< Made when first needed, as are their planes.
  kernel::PlaneBuffer planes_;

  // The same with one bundle for each multiset, made when first needed.
  std::vector<Code> merged_samples_;
  std::vector<std::uint32_t> merged_weights_;
  kernel::PlaneBuffer merged_planes_;

  // For the last grouping.
  const kernel::Multiset* multiset_ = nullptr;
  bool has_overlaps_ = false;
  std::vector<std::uint8_t> overlaps_;  ///< Of each bundle.
  std::vector<std::uint32_t> selected_;
  kernel::MaskBuffer masks_;
  std::vector<std::uint32_t> rows_;
  std::vector<std::uint32_t> spread_;
  std::vector<std::uint32_t> order_;
  kernel::Groups groups_{};
  alignas(64) std::array<std::uint16_t, 2 * kernel::block_sizes> sizes_{};
};

}  // namespace mastermind::exact
