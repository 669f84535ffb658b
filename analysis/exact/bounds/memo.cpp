#include "analysis/exact/bounds/memo.hpp"

#include <tuple>
#include <utility>

namespace mastermind::exact {

namespace {

std::uint8_t tag_of(Key key) {
  return std::max<std::uint8_t>(1, key.high >> 56);
}

}  // namespace

void Knowledge::merge(const Knowledge& other) {
  if (other.bounds.upper < bounds.upper) guess = other.guess;
  if (other.bounds.lower >= bounds.lower) effort = std::max(effort, other.effort);
  bounds.tighten(other.bounds);
  if (std::tuple(other.width, !other.tapered, other.narrow_floor) >
      std::tuple(width, !tapered, narrow_floor)) {
    width = other.width;
    tapered = other.tapered;
    narrow_floor = other.narrow_floor;
  }
}

// A quarter of the budget is kept for the tables that growth has freed but the allocator still
// holds.
Memo::Memo(std::size_t bytes)
    : most_entries_(std::clamp<std::size_t>(bytes / 4 * 3 / shard_count / (sizeof(Entry) + 1), 1,
                                            1U << 31)) {}

bool Memo::Shard::holds(std::size_t slot, Key key) const {
  return tags[slot] == tag_of(key) && entries[slot].key == key;
}

std::size_t Memo::Shard::slot_for(Key key, bool may_evict) const {
  constexpr int window = 16;
  const auto after = [&](std::size_t slot) { return slot + 1 == tags.size() ? 0 : slot + 1; };
  std::size_t smallest = (key.low >> 32) * tags.size() >> 32;
  for (std::size_t step = 0, slot = smallest; step < window; ++step, slot = after(slot)) {
    if (tags[slot] == 0 || holds(slot, key)) return slot;
  }
  for (std::size_t step = 0, slot = smallest; may_evict && step < window;
       ++step, slot = after(slot)) {
    if (entries[slot].secrets < entries[smallest].secrets) smallest = slot;
  }
  return smallest;
}

void Memo::Shard::put(std::size_t slot, const Entry& entry) {
  used += std::exchange(tags[slot], tag_of(entry.key)) == 0 ? 1 : 0;
  entries[slot] = entry;
}

void Memo::Shard::grow(std::size_t size) {
  const std::vector<Entry> old = std::exchange(entries, std::vector<Entry>(size));
  const std::vector<std::uint8_t> old_tags = std::exchange(tags, std::vector<std::uint8_t>(size));
  used = 0;
  for (std::size_t slot = 0; slot < old.size(); ++slot) {
    if (old_tags[slot] != 0) put(slot_for(old[slot].key, true), old[slot]);
  }
}

std::optional<Knowledge> Memo::find(Key key) const {
  const Shard& shard = shards_[key.low % shard_count];
  const std::scoped_lock lock(shard.mutex);
  if (shard.entries.empty()) return {};
  const std::size_t slot = shard.slot_for(key, false);
  if (!shard.holds(slot, key)) return {};
  return shard.entries[slot].knowledge();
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
  const std::size_t slot = shard.slot_for(key, true);
  Knowledge merged = shard.holds(slot, key) ? shard.entries[slot].knowledge() : knowledge;
  merged.merge(knowledge);
  shard.put(slot, {key, merged.guess.bits >> 16, merged.effort,
                   static_cast<std::int32_t>(merged.bounds.lower),
                   static_cast<std::int32_t>(merged.bounds.upper),
                   static_cast<std::int32_t>(merged.narrow_floor),
                   static_cast<std::uint16_t>(std::min(merged.width, 32767)),
                   static_cast<std::uint16_t>(merged.tapered),
                   static_cast<std::uint16_t>(std::min<std::size_t>(secrets, 65535))});
}

}  // namespace mastermind::exact
