#include "analysis/puzzle/ladder.hpp"

#include <algorithm>

namespace mastermind::puzzle {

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
  if (counts) add(Technique::WhitesAbsent, rows);
  add(Technique::CopiesNeeded, rules.colors);
  add(Technique::CopiesSpent, rules.colors);
  add(Technique::PegsNeeded, 1);
  add(Technique::PegsSpent, 1);
  if (counts) add(Technique::WhitesPlaced, rows);
}

Effect Ladder::apply(Move move, Notes& notes) const {
  const auto before = notes.slots;
  if (!narrow(move, notes)) return Effect::Contradiction;
  if (notes.slots == before) return Effect::None;
  return notes.tidy() ? Effect::Progress : Effect::Contradiction;
}

bool Ladder::settle(Notes& notes, std::vector<Move>* made) const {
  for (std::size_t at = 0, idle = 0; idle < easy_moves_.size();) {
    const Effect effect = apply(easy_moves_[at], notes);
    if (effect != Effect::None) {
      if (made != nullptr) made->push_back(easy_moves_[at]);
      if (effect == Effect::Contradiction) return false;
    }
    idle = effect == Effect::None ? idle + 1 : 0;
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
      if (a < b && counts && visit({Technique::AddShared, a, b})) return true;
      if (a < b && counts && visit({Technique::AddOutside, a, b})) return true;
      if (a < b && visit({Technique::AddBlacks, a, b})) return true;
    }
  }
  for (int a = 0; a < rows && counts; ++a) {
    if (visit({Technique::UnmatchedNeeded, a}) || visit({Technique::UnmatchedSpent, a}))
      return true;
    for (int color = 0; color < position_.rules.colors; ++color) {
      if (copies_[a][color] > 0 && visit({Technique::WhitesBarred, a, color})) return true;
    }
  }
  for (int b = 0; b < position_.rules.colors; ++b) {
    for (int a = 0; a < b; ++a) {
      if (visit({Technique::PairNeeded, a, b}) || visit({Technique::PairSpent, a, b})) return true;
    }
  }
  return false;
}

std::vector<Move> Ladder::next_moves(const Notes& notes, const Deadline& deadline) const {
  std::vector<Move> found;
  const auto works = [&](Move move) {
    Notes trial = notes;
    if (apply(move, trial) != Effect::None) found.push_back(move);
    return !found.empty() && !is_medium(move);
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
