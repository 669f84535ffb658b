#include "analysis/exact/bounds/memo.hpp"

#include <utility>

namespace mastermind::exact {

void Knowledge::merge(const Knowledge& other) {
  if (other.bounds.upper < bounds.upper) guess = other.guess;
  bounds.tighten(other.bounds);
  if (std::pair(other.width, other.narrow_floor) > std::pair(width, narrow_floor)) {
    width = other.width;
    narrow_floor = other.narrow_floor;
  }
}

// A quarter of the budget is kept for the tables that growth has freed but the allocator still
// holds.
Memo::Memo(std::size_t bytes)
    : most_entries_(
          std::clamp<std::size_t>(bytes / 4 * 3 / shard_count / sizeof(Entry), 1, 1U << 31)) {}

std::size_t Memo::Shard::slot_for(Key key) const {
  constexpr int window = 16;
  std::size_t slot = (key.low >> 32) * entries.size() >> 32;
  std::size_t smallest = slot;
  for (int step = 0; step < window; ++step) {
    const Entry& entry = entries[slot];
    if (entry.secrets == 0 || entry.key == key) return slot;
    if (entry.secrets < entries[smallest].secrets) smallest = slot;
    slot = slot + 1 == entries.size() ? 0 : slot + 1;
  }
  return smallest;
}

void Memo::Shard::grow(std::size_t size) {
  const std::vector<Entry> old = std::exchange(entries, std::vector<Entry>(size));
  for (const Entry& entry : old) {
    if (entry.secrets != 0) entries[slot_for(entry.key)] = entry;
  }
}

std::optional<Knowledge> Memo::find(Key key) const {
  const Shard& shard = shards_[key.low % shard_count];
  const std::scoped_lock lock(shard.mutex);
  if (shard.entries.empty()) return {};
  const Entry& entry = shard.entries[shard.slot_for(key)];
  if (entry.secrets == 0 || entry.key != key) return {};
  return entry.knowledge();
}

void Memo::store(Key key, std::size_t secrets, const Knowledge& knowledge) {
  Shard& shard = shards_[key.low % shard_count];
  const std::scoped_lock lock(shard.mutex);
  if (2 * shard.used >= shard.entries.size() && shard.entries.size() < most_entries_) {
    // Sizes halve down from the largest, so that the last step wastes none of the budget.
    std::size_t size = most_entries_;
    while (size / 2 > std::max<std::size_t>(shard.entries.size(), 16)) size /= 2;
    shard.grow(size);
  }
  Entry& entry = shard.entries[shard.slot_for(key)];
  Knowledge merged = entry.secrets != 0 && entry.key == key ? entry.knowledge() : knowledge;
  merged.merge(knowledge);
  if (entry.secrets == 0) ++shard.used;
  entry = {key,
           merged.guess,
           static_cast<std::int32_t>(merged.bounds.lower),
           static_cast<std::int32_t>(merged.bounds.upper),
           static_cast<std::int32_t>(merged.narrow_floor),
           static_cast<std::uint16_t>(merged.width),
           static_cast<std::uint16_t>(std::min<std::size_t>(secrets, 65535))};
}

}  // namespace mastermind::exact
