#include "analysis/puzzle/ladder.hpp"

#include <algorithm>
#include <limits>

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

void spend_copies(int color, Notes& notes) {
  const Values sure = notes.sure_holes(color);
  if (std::popcount(sure) < highest(notes.copies(color))) return;
  for (int hole = 0; hole < notes.pegs; ++hole) {
    if ((sure >> hole & 1) == 0) notes.slots[hole] &= ~(1U << color);
  }
}

void place_copies(int color, Notes& notes) {
  const Values open = notes.open_holes(color);
  if (std::popcount(open) > lowest(notes.copies(color))) return;
  for (Values rest = open; rest != 0; rest &= rest - 1) notes.slots[lowest(rest)] = 1U << color;
}

}  // namespace

Ladder::Ladder(const Position& position) : position_(position), copies_(position.rows.size()) {
  const Rules& rules = position.rules;
  const int rows = static_cast<int>(position.rows.size());
  for (int row = 0; row < rows; ++row) {
    for (int peg = 0; peg < rules.pegs; ++peg) ++copies_[row][position.rows[row].guess[peg]];
  }
  const auto add = [&](Technique technique, int count) {
    for (int first = 0; first < count; ++first) easy_moves_.push_back({technique, first});
  };
  const bool positional = rules.feedback == Feedback::Positional;
  const bool counts = rules.feedback == Feedback::Counts;
  if (positional) add(Technique::ReadMarks, rows);
  if (counts) add(Technique::MarksSpent, rows);
  if (!positional) add(Technique::BlacksSpent, rows);
  if (!positional) add(Technique::BlacksNeeded, rows);
  if (counts) add(Technique::MarksNeeded, rows);
  add(Technique::CopiesNeeded, rules.colors);
  add(Technique::CopiesSpent, rules.colors);
  add(Technique::PegsNeeded, 1);
  add(Technique::PegsSpent, 1);
}

int Ladder::marks(int row) const {
  return position_.rows[row].reply.black + position_.rows[row].reply.white;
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
    case Technique::AddMarks:
      return sum_over_colors(notes, marks(a) + marks(b) - notes.pegs,
                             [&](int c, int n) { return match(a, c, n) + match(b, c, n) - n; });
  }
  return true;
}

Effect Ladder::apply(Move move, Notes& notes) const {
  const auto before = notes.slots;
  if (!narrow(move, notes)) return Effect::Contradiction;
  if (notes.slots == before) return Effect::None;
  return notes.tidy() ? Effect::Progress : Effect::Contradiction;
}

bool Ladder::settle(Notes& notes, std::vector<Move>* made) const {
  for (std::size_t at = 0, idle = 0; idle < easy_moves_.size(); ++idle) {
    const Effect effect = apply(easy_moves_[at], notes);
    if (effect != Effect::None) {
      if (made != nullptr) made->push_back(easy_moves_[at]);
      if (effect == Effect::Contradiction) return false;
      idle = 0;  // No move has an effect twice running, so this one counts as idle.
    }
    if (++at == easy_moves_.size()) at = 0;
  }
  return true;
}

bool Ladder::refutes_quickly(Claim claim, Notes notes, std::vector<Move>* made) const {
  if (!assume(claim, notes)) return true;
  for (int round = 0; round < short_chain; ++round) {
    const Notes before = notes;
    for (const Move move : easy_moves_) {
      Notes after = before;
      const bool holds = narrow(move, after);
      if (holds && after == before) continue;
      if (made != nullptr) made->push_back(move);
      if (!holds) return true;
      for (std::size_t i = 0; i < notes.slots.size(); ++i) notes.slots[i] &= after.slots[i];
    }
    if (notes == before) break;
    if (!notes.tidy()) return true;
  }
  return false;
}

template <typename Visit>
bool Ladder::any_medium_move(const Deadline& deadline, Visit visit) const {
  const Feedback feedback = position_.rules.feedback;
  const bool counts = feedback == Feedback::Counts;
  const int rows = feedback == Feedback::Positional ? 0 : static_cast<int>(copies_.size());
  for (int a = 0; a < rows && !deadline.passed(); ++a) {
    for (int b = 0; b < rows; ++b) {
      if (a != b && counts && visit({Technique::CompareMarks, a, b})) return true;
      if (a != b && visit({Technique::CompareBlacks, a, b})) return true;
      if (a < b && counts && visit({Technique::AddMarks, a, b})) return true;
      if (a < b && visit({Technique::AddBlacks, a, b})) return true;
    }
  }
  for (int a = 0; a < rows && counts; ++a) {
    if (visit({Technique::UnmatchedNeeded, a}) || visit({Technique::UnmatchedSpent, a}))
      return true;
  }
  return false;
}

std::optional<Move> Ladder::next_move(const Notes& notes, const Deadline& deadline) const {
  std::optional<Move> found;
  const auto works = [&](Move move) {
    Notes trial = notes;
    if (apply(move, trial) != Effect::None) found = move;
    return found.has_value();
  };
  if (std::ranges::none_of(easy_moves_, works)) any_medium_move(deadline, works);
  return found;
}

bool Ladder::climb(Notes& notes, Difficulty rung, const Deadline& deadline) const {
  while (settle(notes)) {
    if (rung == Difficulty::Easy || notes.is_solved()) return true;
    const Notes before = notes;
    const auto fails = [&](Move move) { return apply(move, notes) == Effect::Contradiction; };
    if (any_medium_move(deadline, fails)) return false;
    if (notes != before) continue;
    if (rung == Difficulty::Medium) return true;
    for (const Claim claim : suppositions(notes)) {
      if (deadline.passed() || notes.is_solved()) return true;
      if (!refutes_quickly(claim, notes)) continue;
      if (!assume(denial(claim), notes) || !settle(notes)) return false;
    }
    if (notes == before) return true;
  }
  return false;
}

std::optional<Difficulty> Ladder::grade(const Deadline& deadline) const {
  Notes notes(position_.rules);
  for (const Difficulty rung : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
    climb(notes, rung, deadline);
    if (notes.is_solved()) return rung;
    if (deadline.passed()) return {};
  }
  return Difficulty::Expert;
}

std::vector<Claim> suppositions(const Notes& notes) {
  std::vector<Claim> claims;
  for (int color = 0; color < notes.colors; ++color) {
    for (int most = lowest(notes.copies(color)); most < highest(notes.copies(color)); ++most) {
      claims.push_back({copies_slot(color), ~up_to(most)});
      claims.push_back({copies_slot(color), up_to(most)});
    }
  }
  for (int hole = 0; hole < notes.pegs; ++hole) {
    if (is_single(notes.slots[hole])) continue;
    for (Values rest = notes.slots[hole]; rest != 0; rest &= rest - 1) {
      claims.push_back({hole, 1U << lowest(rest)});
    }
  }
  return claims;
}

bool assume(Claim claim, Notes& notes) {
  notes.slots[claim.slot] &= claim.values;
  return notes.tidy();
}

}  // namespace mastermind::puzzle
