#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <vector>

#include "analysis/exact/bounds/key.hpp"
#include "analysis/exact/total.hpp"

namespace mastermind::exact {

/// What searches have learned about one set, or about one guess for it.
struct Knowledge {
  Bounds bounds;  ///< Proven.
  Code guess;     ///< Starts a strategy that reaches the upper bound, if that is finite.
  /// A search of only the `width` best-looking guesses found nothing below this. It is no proof.
  Total narrow_floor = 0;
  int width = 0;
  bool tapered = false;      ///< That search gave smaller sets less width.
  std::uint16_t effort = 0;  ///< See Subset::effort.

  void merge(const Knowledge& other);

  bool operator==(const Knowledge&) const = default;
};

/// A hash table for many threads, which grows to a budget and then forgets its smallest sets.
/// Entries are read and written under a lock, so none is ever seen half-written.
class Memo {
 public:
  explicit Memo(std::size_t bytes);

  std::optional<Knowledge> find(Key key) const;
  /// Merges with what is there.
  void store(Key key, std::size_t secrets, const Knowledge& knowledge);

 private:
  struct Entry {
    Key key;
    std::uint64_t guess : 48 = 0;  ///< A code's high bits, which hold all its pegs.
    std::uint64_t effort : 16 = 0;
    std::int32_t lower = 0;
    std::int32_t upper = 0;
    std::int32_t narrow_floor = 0;
    std::uint16_t width : 15 = 0;
    std::uint16_t tapered : 1 = 0;
    std::uint16_t secrets = 0;

    Knowledge knowledge() const {
      return {{lower, upper}, {std::uint64_t{guess} << 16},      narrow_floor, width,
              tapered != 0,   static_cast<std::uint16_t>(effort)};
    }
  };

  struct alignas(64) Shard {
    mutable std::mutex mutex;
    std::vector<Entry> entries;
    /// Part of each entry's key, or 0 if it is empty. Most lookups fail, and need read only these.
    std::vector<std::uint8_t> tags;
    std::size_t used = 0;

    /// The slot that has the key, or else, if it may evict, the best one to give it.
    std::size_t slot_for(Key key, bool may_evict) const;
    bool holds(std::size_t slot, Key key) const;
    void put(std::size_t slot, const Entry& entry);
    void grow(std::size_t size);
  };

  static constexpr std::size_t shard_count = 64;

  std::array<Shard, shard_count> shards_;
  std::size_t most_entries_;  ///< In a shard.
};

}  // namespace mastermind::exact
