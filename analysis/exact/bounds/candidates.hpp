#pragma once

#include <atomic>
#include <vector>

#include "analysis/exact/bounds/crosstable.hpp"
#include "analysis/exact/bounds/shortlist.hpp"
#include "analysis/exact/bounds/symmetry.hpp"

// Lists the guesses for a set that cheap bounds cannot refute. A guess costs n, plus the totals of
// its classes besides the win. It looks only at the multisets that shortlist.hpp keeps.
//
// Group fanout. Every class with overlap t, of every guess of a multiset, is a subset of the
// secrets with that overlap. So the fanout of that one group bounds them all.
//
// A guess that leaves the set whole is dropped, since the strategy that follows it would do better
// alone. (With --consistent no such guess exists.)
namespace mastermind::exact {

/// A fanout for the classes of each overlap.
using Fanouts = std::array<Fanout, kernel::most_pegs + 1>;

inline Fanouts all_of(Fanout fanout) {
  Fanouts fanouts;
  fanouts.fill(fanout);
  return fanouts;
}

/// Finds those symmetries of a set that the game allows.
void find_symmetry(const Game& game, const Layout& layout, Symmetry& symmetry);

struct Candidate {
  std::uint32_t estimate;  ///< Or 1 in a list that is left to the screen to order.
  std::int32_t floor;      ///< A lower bound on its cost.
  Code guess;
  std::uint32_t sizes;    ///< For Candidates::sizes().
  std::uint32_t fanouts;  ///< For Candidates::fanouts().
};

inline constexpr auto looks_better = [](const Candidate& a, const Candidate& b) {
  return a.estimate != b.estimate ? a.estimate < b.estimate : a.guess.bits < b.guess.bits;
};

class Candidates {
 public:
  struct Request {
    Total limit = infinite;
    /// Unless 0, keep only this many of the best-looking guesses, which proves nothing.
    std::size_t width = 0;
    /// Unless 0, lower the limit until about this many guesses are left.
    std::size_t most = 0;
    bool is_rough = false;  ///< With a width, look at fewer guesses still.
    /// Where a guess is likely to beat the limit, hand out the best multisets first, so that the
    /// rest are listed under its total. For a small set that is one multiset at a time.
    bool is_hasty = false;
    /// Leave out the guesses with a higher estimate, which proves nothing.
    std::int64_t worst_estimate = INT64_MAX;
  };

  /// Lists the guesses that may cost less than the limit, the few best-looking ones first. The list
  /// is incomplete if `stop` is set.
  void list(const Game& game, const Subset& set, const Layout& layout, Request request,
            const std::atomic<bool>& stop);

  /// To bound memory, a very long list comes in batches. This replaces one with the next, under a
  /// limit that may have fallen, and returns false if there is none.
  bool list_more(Total limit);

  Total limit() const { return limit_; }
  /// The work that the batches so far stand for, counted in guesses.
  std::uint16_t effort() const {
    const std::size_t guesses = listed_before_ + list_.size() + searched_ / 3;
    return std::min<std::size_t>(std::max(guesses, is_cut_ ? most_ : 0), UINT16_MAX);
  }
  std::size_t size() const { return list_.size(); }
  const Candidate& operator[](std::size_t index) const { return list_[index]; }
  std::span<const Candidate> all() const { return list_; }
  const Fanouts& fanouts(const Candidate& candidate) const { return fanouts_[candidate.fanouts]; }

  /// Its classes' sizes by reply number, cut at 255, if the set is one that Screen::serves(). It is
  /// safe to read 64 of them.
  const std::uint8_t* sizes(const Candidate& candidate) const { return &sizes_[candidate.sizes]; }

  /// Puts the whole list in an order that depends on the set alone.
  void sort();

  /// Moves a guess to the front, if it is listed.
  void prefer(Code guess);

  /// A lower bound, at least the limit, on the cost of every guess that was left out.
  Total floor_of_rest() const { return floor_of_rest_; }

 private:
  void list_one_member();
  void list_batch(std::size_t batch);
  bool reach_pays() const;
  bool refutes(Total floor);
  Total multiset_floor(const kernel::Groups& groups) const;
  void set_fanout(int overlap, Fanout fanout);
  void loosen_groups();
  bool tighten_groups(const kernel::Groups& groups);
  void scan(const kernel::Multiset& multiset);
  void scan_small(const kernel::Multiset& multiset, const kernel::Groups& groups);
  void scan_large(const kernel::Multiset& multiset, const kernel::Groups& groups);
  void scan_positional(const kernel::Multiset& multiset);
  template <typename Count>
  void consider(Code guess, const Count* sizes, std::size_t stride, Total floor);
  void consider_lanes(const kernel::Multiset& multiset, std::uint32_t first, std::uint32_t lanes,
                      const std::uint16_t* sizes, const std::uint16_t* costs);
  template <typename Count>
  bool is_useful(const Count* sizes, std::size_t stride, std::int64_t estimate) const;
  void add(Code guess, std::int64_t estimate, Total floor);
  template <typename Count>
  Total floor_of(const Count* sizes, std::size_t stride) const;
  void lower_limit(std::size_t count);
  void keep_best(std::size_t count);

  const Game* game_ = nullptr;
  const Subset* set_ = nullptr;
  const Layout* layout_ = nullptr;
  const std::atomic<bool>* stop_ = nullptr;
  Total limit_ = 0;
  std::size_t width_ = 0;
  std::size_t most_ = 0;
  std::size_t batch_ = 0;
  bool is_cut_ = false;      ///< The limit was lowered to keep to that.
  Total largest_class_ = 0;  ///< A guess that makes a larger one is useless, or breaks the cap.
  std::int64_t suspect_estimate_ = 0;  ///< A guess with a lower estimate makes no such class.
  std::int64_t worst_kept_ = 0;        ///< Nor is one with a higher estimate among the best.

  std::vector<Candidate> list_;
  std::size_t listed_before_ = 0;  ///< In earlier batches.
  std::vector<Fanouts> fanouts_;
  std::vector<std::uint8_t> sizes_;
  std::size_t sizes_used_ = 0;
  bool keeps_sizes_ = false;
  bool has_estimates_ = true;
  Total floor_of_rest_ = infinite;

  Fanout fanout_{};
  Symmetry symmetry_;
  Bundles bundles_;
  Shortlist shortlist_;
  std::size_t scanned_ = 0;   ///< How many of its multisets.
  std::size_t searched_ = 0;  ///< How many of those could not be skipped.
  Crosstable crosstable_;
  bool has_crosstable_ = false;  ///< It is made when first needed.

  // For positional feedback.
  std::vector<Total> class_floors_;  ///< By size.
  std::vector<std::uint16_t> marks_;

  // For the multiset being scanned.
  Fanouts group_fanouts_{};
  bool is_tightened_ = false;
  std::vector<Floor> floors_;
  std::array<kernel::Hinges, kernel::most_pegs + 1> hinges_{};
};

}  // namespace mastermind::exact
