#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "analysis/exact/bounds/pegwise.hpp"
#include "core/kernel/multisets.hpp"

// Guesses that need not be tried, because an equivalent one is.
//
// If a relabeling maps a set onto itself, a guess and its image split the set into classes that are
// relabelings of each other, and so cost the same. Order guesses by multiset and then by code. A
// guess is skipped only if it has an equivalent that is in normal form and either lower or, if the
// guess itself is not in normal form, any at all. Following equivalents must end at a guess that is
// not skipped. That holds for any collection of true symmetries, so the search for them may stop
// early, and each one found is checked: the set's image must have the set's key (see key.hpp).
//
// A color that no secret has matches nothing, so it splits the set just as a blank or any other
// such color does.
namespace mastermind::exact {

/// What may stand for every color that no secret has.
enum class DeadColors { Themselves, TheLowest, TheBlank };

class Symmetry {
 public:
  /// Finds the symmetries of a set, or with `relabel` off, only its dead colors.
  void find(const kernel::Kernels& kernels, kernel::Board board, std::span<const Code> codes,
            DeadColors dead, bool relabel = true);

  /// In place of find(), where pegwise.hpp applies. It gives no generators().
  void find_pegwise(const kernel::Kernels& kernels, kernel::Board board,
                    std::span<const Code> codes);

  /// Whether every guess of the multiset can be skipped. If not, it becomes the current one.
  bool skips_multiset(kernel::ColorCounts counts);

  /// Whether any guess of the current multiset may be skipped, and whether this one can.
  bool skips_some() const { return twin_count_ > 0 || needless_ || !stabilizer_.empty(); }
  bool skips_guess(Code guess) const { return skips_some() && has_lower_image(guess); }

  /// Relabelings whose products are all the symmetries that were found.
  std::vector<Relabeling> generators() const;

 private:
  /// Colors that can be permuted freely, in ascending order.
  struct Family {
    int size = 0;
    std::array<std::uint8_t, 16> colors{};
  };

  void find_families(const Census& census);
  void find_peg_permutations(const Census& census);
  bool complete(const Census& census, Relabeling& relabeling, int peg, unsigned taken);
  bool match_colors(const Census& census, Relabeling& relabeling, int pegs) const;
  void add_products();
  bool preserves(const Relabeling& relabeling);
  kernel::ColorCounts normal_form(kernel::ColorCounts counts) const;
  Code normal_form(Code guess) const;
  bool has_lower_image(Code guess) const;

  const kernel::Kernels* kernels_ = nullptr;
  kernel::Board board_{};
  std::span<const Code> codes_;
  std::optional<Key> key_;          ///< Made when first needed.
  int budget_ = 0;                  ///< Steps left in the search for one permutation.
  kernel::ColorCounts unused_ = 0;  ///< All bits set for the colors that a guess need not use.
  std::optional<PegColors> needless_;
  std::vector<Family> families_;
  std::vector<Relabeling> group_;  ///< Symmetries that move pegs.
  std::size_t generators_ = 0;     ///< How many of those come before their products.
  /// Neighbors in a family that the current multiset has equally often.
  std::array<std::array<std::uint8_t, 2>, 16> twins_{};
  int twin_count_ = 0;
  std::vector<Relabeling> stabilizer_;  ///< Those that keep the current multiset.
};

}  // namespace mastermind::exact
