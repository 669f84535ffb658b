#pragma once

#include <variant>
#include <vector>

#include "analysis/exact/bounds/pegwise.hpp"
#include "analysis/exact/game.hpp"

namespace mastermind::exact {

/// The cheap ways of bounding a set, in the order that they are used.
enum class Stage : std::uint8_t { Size, Breadth, Members, Memo, Probe, SecondProbe };

/// From this size on, a narrow search of a set takes little time beside a proof.
inline constexpr Total large_set = 600;

/// A set of secrets, and what is known of its least total.
struct Subset {
  Ids ids;
  Bounds bounds;
  Code guess;  ///< Starts a strategy that reaches the upper bound, if that is finite.
  Fanout fanout{};
  std::uint8_t left = uncapped;  ///< Guesses left.
  Stage stage = Stage::Size;     ///< The last that was applied.

  // How the search came here: the parent's guess drew this reply.
  std::uint8_t reply = 0;
  Code via;
  const Subset* parent = nullptr;
  float work = 0;  ///< The part of the whole search's work, by a rough model, that is left here.

  /// About how many guesses had to be refuted for the lower bound, or were in the way of a higher
  /// one.
  std::uint16_t effort = 0;
  /// If no strategy is known within the cap: what one costs without it, or else 0.
  std::int32_t uncapped_total = 0;

  Total size() const { return std::ssize(ids); }
};

/// A set's place in the memo.
struct Address {
  Key key;
  /// From the set to the image that the memo knows.
  std::variant<Relabeling, PegwiseRelabeling> relabeling;

  Code to_image(Code guess, int pegs) const;
  Code from_image(Code guess, int pegs) const;
};

/// A set's codes, in the forms that the kernels read.
class Layout {
 public:
  void assign(const Game& game, Ids ids);

  std::span<const Code> codes() const { return {codes_.data(), planes().count}; }
  kernel::Planes planes() const { return planes_.planes(); }

  /// Writes each secret's reply number for a guess, in whole blocks.
  void score(const Game& game, Code guess, std::uint8_t* numbers) const;

 private:
  std::vector<Code> codes_;
  kernel::PlaneBuffer planes_;
};

/// Bounds a new set by its size and the fanout that it inherits.
void bound_by_size(const Game& game, Subset& set, const Floor& floor);

/// A set that no guess leads to, bounded in that way.
Subset subset_of(const Game& game, Ids ids, Fanout fanout, int left);
/// The set for all of a game's secrets.
inline Subset root_of(const Game& game, int left) {
  return subset_of(game, game.all(), game.widest(), left);
}

Address address_of(const Game& game, const Subset& set);
/// The key of the set as it is, which none of its relabelings shares.
Key own_key_of(const Game& game, const Subset& set);

}  // namespace mastermind::exact
