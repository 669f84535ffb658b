#pragma once

#include <optional>

#include "analysis/exact/search.hpp"

namespace mastermind::exact {

/// The set that a whole search starts from, perhaps with its first guess forced.
struct Root {
  int left = uncapped;
  std::optional<Code> first;

  /// As Search::search(). What is found of a forced guess is not what is true of the set, so the
  /// memo does not hear of it.
  Part search(const Search& search, Total limit) const;
};

}  // namespace mastermind::exact
