#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <mastermind/advice.hpp>

#include "analysis/exact/run/oracle.hpp"

namespace mastermind::advice {

/// A next guess, and what is known of the best play that starts with it.
struct Line {
  Code guess;
  std::optional<std::int64_t> total;  ///< Of the best strategy found, if one was.
  bool proven = false;                ///< Whether no strategy of the kind asked for costs less.
  Source source = Source::Search;
};

/// Advice on one position, within the resources' time. Each question takes a share of what is left.
class Adviser {
 public:
  /// `secrets` are the position's, at least one.
  Adviser(const Position& position, std::span<const Code> secrets, const Resources& resources)
      : position_(position), secrets_(secrets), deadline_(resources) {}

  /// From the exact search, the book or a heuristic. With `first`, it is the best play after that
  /// guess, and has no total if no strategy was found.
  Line best_line(double share, std::optional<Code> first = {});

 private:
  std::optional<Line> prove(std::optional<Code> first, double share);
  std::optional<Line> search(std::optional<Code> first, double share) const;

  const Position& position_;
  std::span<const Code> secrets_;
  Deadline deadline_;
  std::optional<exact::Oracle> oracle_;
};

/// The resources with a cache, which is made in `own` if they have none.
Resources with_cache(Resources resources, std::optional<Cache>& own);

/// What results/book.csv has for the position, or for any that renaming colors and holes turns into
/// it. With `first`, the line starts with that guess. At least one secret must fit.
std::optional<Line> book_line(const Position& position, std::optional<Code> first = {});

}  // namespace mastermind::advice
