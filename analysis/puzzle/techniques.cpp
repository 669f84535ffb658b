#include <algorithm>
#include <limits>

#include "analysis/puzzle/ladder.hpp"

// What each technique concludes.
namespace mastermind::puzzle {
namespace {

/// Nearly every technique is one argument: the slots each give something, the gifts add up to at
/// least `needed`, so no slot has a value that falls short even when the others give their most.
/// gift(i, value) is for slot `first + i`. Returns false if the sum cannot be reached.
template <typename Gift>
bool require_sum(Notes& notes, int first, int count, int needed, Gift gift) {
  std::array<int, 16> most{};
  int slack = -needed;
  int widest = 0;
  for (int i = 0; i < count; ++i) {
    int least = std::numeric_limits<int>::max();
    most[i] = std::numeric_limits<int>::min();
    for (Values rest = notes.slots[first + i]; rest != 0; rest &= rest - 1) {
      const int given = gift(i, lowest(rest));
      least = std::min(least, given);
      most[i] = std::max(most[i], given);
    }
    slack += most[i];
    widest = std::max(widest, most[i] - least);
  }
  if (slack < 0) return false;
  for (int i = 0; i < count && slack < widest; ++i) {
    Values& values = notes.slots[first + i];
    for (Values rest = values; rest != 0; rest &= rest - 1) {
      if (gift(i, lowest(rest)) < most[i] - slack) values &= ~(1U << lowest(rest));
    }
  }
  return true;
}

/// The gifts depend on each hole's color.
template <typename Gift>
bool sum_over_holes(Notes& notes, int needed, Gift gift) {
  return require_sum(notes, 0, notes.pegs, needed, gift);
}

/// The gifts depend on each color's copies. They must be monotone or concave in the copies, so that
/// a range is left.
template <typename Gift>
bool sum_over_colors(Notes& notes, int needed, Gift gift) {
  return require_sum(notes, copies_slot(0), notes.colors, needed, gift);
}

/// These holes have none but these colors.
void fill_holes(Notes& notes, Values holes, Values colors) {
  for (; holes != 0; holes &= holes - 1) notes.slots[lowest(holes)] &= colors;
}

/// These colors are in none but these holes.
void confine_colors(Notes& notes, Values holes, Values colors) {
  fill_holes(notes, up_to(notes.pegs - 1) & ~holes, ~colors);
}

void spend_copies(int color, Notes& notes) {
  const Values sure = notes.sure_holes(color);
  if (std::popcount(sure) >= highest(notes.copies(color))) confine_colors(notes, sure, 1U << color);
}

void place_copies(int color, Notes& notes) {
  const Values open = notes.open_holes(color);
  if (std::popcount(open) <= lowest(notes.copies(color))) fill_holes(notes, open, 1U << color);
}

bool spend_pair(int a, int b, Notes& notes) {
  const int room = highest(notes.copies(a)) + highest(notes.copies(b));
  if (room >= notes.pegs) return true;
  const Values pair = 1U << a | 1U << b;
  const Values taken = notes.holes_within(pair);
  if (std::popcount(taken) == room) confine_colors(notes, taken, pair);
  return std::popcount(taken) <= room;
}

bool place_pair(int a, int b, Notes& notes) {
  if (lowest(notes.copies(a)) == 0 || lowest(notes.copies(b)) == 0) return true;
  const int needed = lowest(notes.copies(a)) + lowest(notes.copies(b));
  const Values open = notes.open_holes(a) | notes.open_holes(b);
  if (std::popcount(open) == needed) fill_holes(notes, open, 1U << a | 1U << b);
  return std::popcount(open) >= needed;
}

}  // namespace

int Ladder::marks(int row) const {
  return position_.rows[row].reply.black + position_.rows[row].reply.white;
}

Values Ladder::places(int row, int color, const Notes& notes) const {
  const Code guess = position_.rows[row].guess;
  return notes.holes_where(
      [&](int hole) { return guess[hole] == color && (notes.slots[hole] >> color & 1) != 0; });
}

int Ladder::sure_whites(int row, int color, const Notes& notes) const {
  const int marked = std::min<int>(copies_[row][color], lowest(notes.copies(color)));
  return marked == 0 ? 0 : std::max(0, marked - std::popcount(places(row, color, notes)));
}

// A color that earns no white has as many blacks as marks. So either all the row's pegs of it are
// in place, or all the code's are.
bool Ladder::spend_whites(Move move, Notes& notes) const {
  const auto& [guess, reply] = position_.rows[move.first];
  Values quiet = 0;
  for (int hole = 0; hole < notes.pegs; ++hole) quiet |= 1U << guess[hole];
  quiet &= ~(1U << blank);
  int spare = reply.white;
  for (Values rest = quiet; rest != 0; rest &= rest - 1) {
    const int whites = sure_whites(move.first, lowest(rest), notes);
    if (whites > 0) quiet &= ~(1U << lowest(rest));
    spare -= whites;
  }
  if (move.technique == Technique::WhitesBarred) quiet &= 1U << move.second;
  for (; quiet != 0 && spare == 0; quiet &= quiet - 1) {
    const int color = lowest(quiet);
    const int guessed = copies_[move.first][color];
    const Values holes = places(move.first, color, notes);
    if (move.technique == Technique::WhitesAbsent) {
      if (holes == 0) notes.copies(color) &= 1;
    } else if (move.technique == Technique::WhitesPlaced) {
      if (std::popcount(holes) <= lowest(notes.copies(color)))
        fill_holes(notes, holes, 1U << color);
    } else if (std::popcount(holes) < guessed || highest(notes.copies(color)) <= guessed) {
      confine_colors(notes, holes, 1U << color);
    }
  }
  return spare >= 0;
}

bool Ladder::read_marks(int row, Notes& notes) const {
  const auto& [guess, reply] = position_.rows[row];
  std::array<int, 16> marked{};
  bool holds = true;
  for (int hole = 0; hole < notes.pegs; ++hole) {
    const Values color = 1U << guess[hole];
    notes.slots[hole] &= (reply.black_holes >> hole & 1) != 0 ? color : ~color;
    holds &= notes.slots[hole] != 0;
    marked[guess[hole]] += (reply.black_holes | reply.white_holes) >> hole & 1;
  }
  for (int color = 0; color < notes.colors; ++color) {
    notes.copies(color) &= ~(up_to(marked[color]) >> 1);
    if (marked[color] < copies_[row][color]) notes.copies(color) &= up_to(marked[color]);
    holds &= notes.copies(color) != 0;
  }
  return holds;
}

bool Ladder::narrow(Move move, Notes& notes) const {
  const int a = move.first;
  const int b = move.second;
  const auto blacks = [&](int row) -> int { return position_.rows[row].reply.black; };
  // What a hole's color, and a color's copies, give to a row's blacks and marks.
  const auto hit = [&](int row, int hole, int color) {
    return position_.rows[row].guess[hole] == color ? 1 : 0;
  };
  const auto match = [&](int row, int color, int n) {
    return std::min<int>(copies_[row][color], n);
  };
  const auto in_both = [&](int color, int n) { return match(a, color, match(b, color, n)); };
  const auto in_neither = [&](int color, int n) {
    return n - std::max(match(a, color, n), match(b, color, n));
  };

  switch (move.technique) {
    case Technique::ReadMarks:
      return read_marks(a, notes);
    case Technique::BlacksSpent:
      return sum_over_holes(notes, -blacks(a), [&](int h, int c) { return -hit(a, h, c); });
    case Technique::BlacksNeeded:
      return sum_over_holes(notes, blacks(a), [&](int h, int c) { return hit(a, h, c); });
    case Technique::MarksSpent:
      return sum_over_colors(notes, -marks(a), [&](int c, int n) { return -match(a, c, n); });
    case Technique::MarksNeeded:
      return sum_over_colors(notes, marks(a), [&](int c, int n) { return match(a, c, n); });
    case Technique::WhitesAbsent:
    case Technique::WhitesPlaced:
    case Technique::WhitesBarred:
      return spend_whites(move, notes);
    case Technique::CopiesSpent:
      spend_copies(a, notes);
      return true;
    case Technique::CopiesNeeded:
      place_copies(a, notes);
      return true;
    case Technique::PegsSpent:
      return sum_over_colors(notes, -notes.pegs, [](int, int n) { return -n; });
    case Technique::PegsNeeded:
      return sum_over_colors(notes, notes.pegs, [](int, int n) { return n; });
    case Technique::UnmatchedSpent:
      return sum_over_colors(notes, marks(a) - notes.pegs,
                             [&](int c, int n) { return match(a, c, n) - n; });
    case Technique::UnmatchedNeeded:
      return sum_over_colors(notes, notes.pegs - marks(a),
                             [&](int c, int n) { return n - match(a, c, n); });
    case Technique::CompareBlacks:
      return sum_over_holes(notes, blacks(a) - blacks(b),
                            [&](int h, int c) { return hit(a, h, c) - hit(b, h, c); });
    case Technique::CompareMarks:
      return sum_over_colors(notes, marks(a) - marks(b),
                             [&](int c, int n) { return match(a, c, n) - match(b, c, n); });
    case Technique::AddBlacks:
      return sum_over_holes(notes, blacks(a) + blacks(b),
                            [&](int h, int c) { return hit(a, h, c) + hit(b, h, c); });
    case Technique::AddShared:
      return sum_over_colors(notes, marks(a) + marks(b) - notes.pegs, [&](int c, int n) {
        return in_both(c, n) - in_neither(c, lowest(notes.copies(c)));
      });
    case Technique::AddOutside:
      return sum_over_colors(notes, marks(a) + marks(b) - notes.pegs, [&](int c, int n) {
        return in_both(c, highest(notes.copies(c))) - in_neither(c, n);
      });
    case Technique::PairSpent:
      return spend_pair(a, b, notes);
    case Technique::PairNeeded:
      return place_pair(a, b, notes);
  }
  return true;
}

}  // namespace mastermind::puzzle
