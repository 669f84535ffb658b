#include <algorithm>
#include <numeric>
#include <set>

#include "analysis/fit/solver.hpp"

namespace mastermind::fit {
namespace {

/// Tries sets of rows by size, and in dictionary order within a size. Each set that can hold yields
/// a code, its witness. A conflict must have a row that the witness breaks, so the witnesses
/// dismiss nearly all later sets without a call to the solver.
class ConflictSearch {
 public:
  ConflictSearch(const Position& position, const Deadline& deadline)
      : rules_(position.rules), deadline_(deadline) {
    // A row's first copy serves in any conflict that a later one does, and makes it earlier.
    std::set<Row> seen;
    for (int i = 0; i < std::ssize(position.rows); ++i) {
      if (!seen.insert(position.rows[i]).second) continue;
      rows_.push_back(position.rows[i]);
      indices_.push_back(i);
    }
  }

  Diagnosis run() {
    // Lone impossible rows are cheap to find even where shrinking is not.
    Outcome outcome = extend(1);
    std::vector<int> fallback;
    if (outcome != Outcome::Found) fallback = shrink();
    for (int size = 2; size <= std::ssize(fallback) && outcome == Outcome::None; ++size) {
      outcome = extend(size);
    }
    Diagnosis found{.is_smallest = outcome == Outcome::Found};
    for (const int row : found.is_smallest ? chosen_ : fallback)
      found.conflict.push_back(indices_[row]);
    return found;
  }

 private:
  enum class Outcome { Found, None, Stopped };

  struct Witness {
    std::vector<bool> breaks;  ///< By row.
    int last_broken = -1;
  };

  /// Witnesses only save time, so their memory can be capped.
  static constexpr std::size_t most_witnesses = 20'000;

  Finding test(const std::vector<int>& set) {
    std::vector<Row> rows;
    rows.reserve(set.size());
    for (const int row : set) rows.push_back(rows_[row]);
    const Finding finding = find_secret(rules_, rows, deadline_);
    if (finding.secret && witnesses_.size() < most_witnesses) {
      Witness& witness = witnesses_.emplace_back(Witness{std::vector<bool>(rows_.size())});
      for (int row = 0; row < std::ssize(rows_); ++row) {
        if (score(rules_, rows_[row].guess, *finding.secret) == rows_[row].reply) continue;
        witness.breaks[row] = true;
        witness.last_broken = row;
      }
    }
    return finding;
  }

  /// Some conflict with no spare row, found by dropping ever shorter runs of rows.
  std::vector<int> shrink() {
    std::vector<int> kept(rows_.size());
    std::iota(kept.begin(), kept.end(), 0);
    for (auto run = std::ssize(kept); run > 1;) {
      run = (run + 1) / 2;
      for (auto end = std::ssize(kept); end > 0 && !deadline_.passed(); end -= run) {
        std::vector<int> rest = kept;
        rest.erase(rest.begin() + (end - std::min(end, run)), rest.begin() + end);
        if (test(rest).none_fits) kept = std::move(rest);
      }
    }
    return kept;
  }

  /// Adds this many later rows to the chosen ones, in every way, until they conflict.
  Outcome extend(int missing) {
    if (missing == 0) {
      const Finding finding = test(chosen_);
      return finding.none_fits ? Outcome::Found : finding.secret ? Outcome::None : Outcome::Stopped;
    }
    std::vector<std::size_t> fitting;  // The witnesses that break no chosen row.
    std::size_t known = 0;
    int last = static_cast<int>(rows_.size()) - missing;
    for (int row = chosen_.empty() ? 0 : chosen_.back() + 1; row <= last; ++row) {
      for (; known < witnesses_.size(); ++known) {
        const Witness& witness = witnesses_[known];
        if (std::ranges::any_of(chosen_, [&](int i) { return witness.breaks[i]; })) continue;
        fitting.push_back(known);
        last = std::min(last, witness.last_broken);
      }
      const auto breaks_row = [&](std::size_t i) { return witnesses_[i].breaks[row]; };
      if (row > last || (missing == 1 && !std::ranges::all_of(fitting, breaks_row))) continue;
      if (deadline_.passed()) return Outcome::Stopped;
      chosen_.push_back(row);
      if (const Outcome outcome = extend(missing - 1); outcome != Outcome::None) return outcome;
      chosen_.pop_back();
    }
    return Outcome::None;
  }

  const Rules& rules_;
  const Deadline& deadline_;
  std::vector<Row> rows_;
  std::vector<int> indices_;  ///< Where each of rows_ stands in the position.
  std::vector<Witness> witnesses_;
  std::vector<int> chosen_;
};

}  // namespace

Diagnosis smallest_conflict(const Position& position, const Deadline& deadline) {
  return ConflictSearch(position, deadline).run();
}

}  // namespace mastermind::fit
