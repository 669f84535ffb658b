#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include <mastermind/puzzle.hpp>

#include "analysis/puzzle/notes.hpp"
#include "analysis/runtime/deadline.hpp"

namespace mastermind::puzzle {

/// The direct deductions. A mark is a black or a white.
enum class Technique {
  // Easy: one row, or one color.
  ReadMarks,     ///< Positional marks tell about each hole.
  BlacksSpent,   ///< A row's blacks are all known, so its other pegs are out of place.
  MarksSpent,    ///< A row's marks are all known, so its other pegs match nothing.
  BlacksNeeded,  ///< Only just enough holes can give a row its blacks.
  MarksNeeded,   ///< Only just enough pegs can earn a row its marks.
  WhitesAbsent,  ///< A row's whites are all known, so a peg that is out of place is absent.
  WhitesPlaced,  ///< Likewise, a peg that the code has is in place.
  CopiesSpent,   ///< A color's copies are all placed.
  CopiesNeeded,  ///< A color has only just enough holes.
  PegsSpent,     ///< The known colors leave little room for more.
  PegsNeeded,    ///< The possible colors only just fill the code.
  // Medium: what a row says of the pegs that it lacks, two rows, or two colors.
  UnmatchedSpent,
  UnmatchedNeeded,
  WhitesBarred,  ///< A row's whites are all known, so a peg's color is in no other hole.
  CompareBlacks,
  CompareMarks,
  AddBlacks,
  AddShared,   ///< Two rows have so many marks that some pegs count for both.
  AddOutside,  ///< Two rows have so many marks that few pegs are in neither.
  PairSpent,   ///< Holes that can have no other color use up two colors.
  PairNeeded,  ///< Two colors have only just enough holes.
};

struct Move {
  Technique technique = Technique::ReadMarks;
  int first = 0;   ///< A row, or a color for the Copies and Pair techniques.
  int second = 0;  ///< The other, or the color of WhitesBarred.
};

constexpr bool is_medium(Move move) {
  return move.technique >= Technique::UnmatchedSpent;
}

/// How far ahead a hard puzzle makes a person look, in deductions that each rest on the last.
inline constexpr int short_chain = 2;

enum class Effect { None, Progress, Contradiction };

/// How many pegs have each color, or are blank.
using Copies = std::array<std::uint8_t, 16>;

/// The deductions that the rows of a position allow. Each draws at least as much from fuller notes,
/// so what a rung can reach does not depend on the order of its moves. A grade is therefore the
/// same however the rows, holes and colors are named.
class Ladder {
 public:
  /// The position must outlive the ladder.
  explicit Ladder(const Position& position);

  const Position& position() const { return position_; }
  const Copies& copies_in_row(int row) const { return copies_[row]; }
  int marks(int row) const;
  /// The holes where the row has the color, and can be right.
  Values places(int row, int color, const Notes& notes) const;
  /// How many whites the row is sure to get for its pegs of the color.
  int sure_whites(int row, int color, const Notes& notes) const;

  /// Makes one move and leaves the notes untidied. False means that its premise cannot hold.
  bool narrow(Move move, Notes& notes) const;
  Effect apply(Move move, Notes& notes) const;

  /// Makes easy moves until none is left, noting them in `made`. False means a contradiction.
  bool settle(Notes& notes, std::vector<Move>* made = nullptr) const;
  /// Whether the claim leads to a contradiction within short_chain rounds, each of which makes at
  /// once all the easy moves that its notes allow. Those moves are noted in `made`.
  bool refutes_quickly(Claim claim, Notes notes, std::vector<Move>* made = nullptr) const;
  /// The first easy move that would have an effect, or failing that every such medium move.
  std::vector<Move> next_moves(const Notes& notes, const Deadline& deadline) const;

  /// Makes every deduction up to this rung, Hard at most. False means a contradiction.
  bool climb(Notes& notes, Difficulty rung, const Deadline& deadline) const;
  /// For rows that one code fits. It is empty if time ran out.
  std::optional<Difficulty> grade(const Deadline& deadline) const;

 private:
  bool read_marks(int row, Notes& notes) const;
  bool spend_whites(Move move, Notes& notes) const;
  /// Calls `visit` with each medium move until it returns true, and returns whether it did.
  template <typename Visit>
  bool any_medium_move(const Deadline& deadline, Visit visit) const;

  const Position& position_;
  std::vector<Copies> copies_;
  std::vector<Move> easy_moves_;
};

/// What a person might suppose: a color for a hole, or a bound on a color's copies.
std::vector<Claim> suppositions(const Notes& notes);

/// Adds the claim to the notes and tidies them. False means a contradiction.
bool assume(Claim claim, Notes& notes);

inline Claim denial(Claim claim) {
  return {claim.slot, ~claim.values};
}

}  // namespace mastermind::puzzle
