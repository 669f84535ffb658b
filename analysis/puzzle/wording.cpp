#include "analysis/puzzle/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace mastermind::puzzle {
namespace {

using Words = std::vector<std::string>;

std::string number_word(int count) {
  constexpr std::array words{"no",     "one",      "two",      "three",   "four",   "five",
                             "six",    "seven",    "eight",    "nine",    "ten",    "eleven",
                             "twelve", "thirteen", "fourteen", "fifteen", "sixteen"};
  return count < std::ssize(words) ? words.at(count) : std::to_string(count);
}

std::string times_text(int count) {
  return count == 1 ? "once" : count == 2 ? "twice" : spelled(count, "time");
}

Words symbols_in(const Rules& rules, Values colors) {
  Words words;
  for (; colors != 0; colors &= colors - 1)
    words.emplace_back(1, symbols_of(rules)[lowest(colors)]);
  return words;
}

/// As in `hole 2` or `holes 1 and 3`.
std::string named(const std::string& noun, const Words& items) {
  return noun + (items.size() == 1 ? " " : "s ") + listed(items);
}

std::string holes_text(Values holes) {
  Words words;
  for (; holes != 0; holes &= holes - 1) words.push_back(std::to_string(lowest(holes) + 1));
  return named("hole", words);
}

/// What changed in a color's copies, as the end of `color 3 ...` or `colors 3 and 4 ...`.
std::string copies_text(Values before, Values after, bool several) {
  if (after == 1) return several ? "are absent" : "is absent";
  const std::string verb = several ? "each appear " : "appears ";
  if (is_single(after)) return verb + "exactly " + times_text(lowest(after));
  Words bounds;
  if (lowest(after) > lowest(before)) bounds.push_back("at least " + times_text(lowest(after)));
  if (highest(after) < highest(before)) bounds.push_back("at most " + times_text(highest(after)));
  return verb + listed(bounds);
}

/// What `after` knows that `before` does not, as a clause. Slots that changed alike share a phrase.
std::string changes_text(const Rules& rules, const Notes& before, const Notes& after) {
  std::vector<std::pair<std::string, Values>> groups;
  const auto group = [&](const std::string& phrase, int member) {
    auto found = std::ranges::find_if(groups, [&](const auto& one) { return one.first == phrase; });
    if (found == groups.end()) found = groups.insert(found, {phrase, 0});
    found->second |= 1U << member;
  };
  Words clauses;
  for (int color = 0; color < rules.colors; ++color) {
    if (after.copies(color) == before.copies(color)) continue;
    group(copies_text(before.copies(color), after.copies(color), false), color);
  }
  for (const auto& [phrase, colors] : groups) {
    const int color = lowest(colors);
    clauses.push_back(named("color", symbols_in(rules, colors)) + " " +
                      copies_text(before.copies(color), after.copies(color), !is_single(colors)));
  }
  groups.clear();
  for (int hole = 0; hole < rules.pegs; ++hole) {
    const Values left = after.slots[hole];
    const Values gone = before.slots[hole] & ~left;
    if (gone == 0) continue;
    const bool name_left = left != 0 && std::popcount(left) <= std::popcount(gone);
    group((name_left ? "" : "not ") + listed(symbols_in(rules, name_left ? left : gone), "or"),
          hole);
  }
  for (const auto& [phrase, holes] : groups) {
    clauses.push_back(holes_text(holes) + (is_single(holes) ? " is " : " are ") + phrase);
  }
  return listed(clauses);
}

/// The reason that a move gives. It leads on to a conclusion, or stands alone if the move fails.
class Premise {
 public:
  Premise(const Ladder& ladder, Move move, const Notes& notes, bool fails)
      : ladder_(ladder), notes_(notes), a_(move.first), b_(move.second), fails_(fails) {}

  std::string text(Technique technique) const {
    const std::string row = fmt::format("Row {}", a_ + 1);
    const auto matched = [&](int color, int n) { return match(a_, color, n); };
    const auto unmatched = [&](int color, int n) { return n - match(a_, color, n); };
    const auto all = [](int, int n) { return n; };
    switch (technique) {
      case Technique::ReadMarks:
        return row + (fails_ ? " would get other marks" : " is marked hole by hole");
      case Technique::BlacksSpent:
        return spent(row + " has " + only(blacks(a_), "black"), "it is right in",
                     holes(hits(a_, true)));
      case Technique::BlacksNeeded:
        return needed(row + " needs " + spelled(blacks(a_), "black"), "it can be right in",
                      holes(hits(a_, false)), "no hole");
      case Technique::MarksSpent:
        return spent(row + " has " + only(ladder_.marks(a_), "mark"), "it matches the code's",
                     known(matched));
      case Technique::MarksNeeded:
        return needed(row + " needs " + spelled(ladder_.marks(a_), "mark"),
                      "it can earn marks with", possible(matched), "none of its pegs");
      case Technique::CopiesSpent:
        return fmt::format("Color {} appears at most {} and is already in {}", symbol(a_),
                           times_text(highest(notes_.copies(a_))), holes(notes_.sure_holes(a_)));
      case Technique::CopiesNeeded:
        return fmt::format("Color {} must appear {} and fits only {}", symbol(a_),
                           times_text(lowest(notes_.copies(a_))), holes(notes_.open_holes(a_)));
      case Technique::PegsSpent:
        return spent("The code has " + only(notes_.pegs, "peg"), "it includes", known(all));
      case Technique::PegsNeeded:
        return needed("The code needs " + spelled(notes_.pegs, "peg"), "it can draw on",
                      possible(all), "no color");
      case Technique::UnmatchedSpent:
        return spent(row + " leaves " + only(notes_.pegs - ladder_.marks(a_), "peg") +
                         " of the code unmatched",
                     "it fails to match the code's", known(unmatched));
      case Technique::UnmatchedNeeded:
        return needed(row + " leaves " + spelled(notes_.pegs - ladder_.marks(a_), "peg") +
                          " of the code unmatched",
                      "that can be drawn from", possible(unmatched), "no color");
      case Technique::CompareBlacks:
        return compare(blacks(a_) - blacks(b_), "black", "be right in",
                       holes(hits(a_, false) & differing()), holes(hits(b_, true) & differing()));
      case Technique::CompareMarks:
        return compare(ladder_.marks(a_) - ladder_.marks(b_), "mark", "earn marks with",
                       possible([&](int c, int n) { return match(a_, c, n) - match(b_, c, n); }),
                       known([&](int c, int n) { return match(b_, c, n) - match(a_, c, n); }));
      case Technique::AddBlacks:
        return add_blacks();
      case Technique::AddMarks:
        return add_marks();
    }
    return {};
  }

 private:
  /// How many pegs of a color to name, if the code has so many copies of it.
  using Share = std::function<int(int color, int copies)>;

  const Row& row(int index) const { return ladder_.position().rows[index]; }
  int blacks(int index) const { return row(index).reply.black; }
  char symbol(int color) const { return symbols_of(ladder_.position().rules)[color]; }
  int match(int index, int color, int copies) const {
    return std::min(ladder_.copies_in_row(index, color), copies);
  }

  /// The holes where the row must be right, or where it can be.
  Values hits(int index, bool surely) const {
    Values found = 0;
    for (int hole = 0; hole < notes_.pegs; ++hole) {
      const Values color = 1U << row(index).guess[hole];
      const Values left = notes_.slots[hole];
      if (surely ? left == color : (left & color) != 0) found |= 1U << hole;
    }
    return found;
  }

  Values differing() const {
    Values found = 0;
    for (int hole = 0; hole < notes_.pegs; ++hole) {
      if (row(a_).guess[hole] != row(b_).guess[hole]) found |= 1U << hole;
    }
    return found;
  }

  std::string pegs(const Share& share, int (*end)(Values)) const {
    Words words;
    for (int color = 0; color < notes_.colors; ++color) {
      const int count = share(color, end(notes_.copies(color)));
      words.insert(words.end(), std::max(0, count), std::string(1, symbol(color)));
    }
    return listed(words);
  }
  std::string known(const Share& share) const { return pegs(share, lowest); }
  std::string possible(const Share& share) const { return pegs(share, highest); }
  static std::string holes(Values set) { return set == 0 ? "" : holes_text(set); }
  static std::string only(int count, const std::string& noun) {
    return (count > 0 ? "only " : "") + spelled(count, noun);
  }

  std::string spent(const std::string& limit, const char* use, const std::string& used) const {
    if (used.empty()) return limit;
    return fmt::format("{}, {} {} {}", limit, fails_ ? "but" : "and", use, used);
  }

  std::string needed(const std::string& need, const char* source, const std::string& supply,
                     const char* nothing) const {
    return fmt::format("{}, {} {} {}", need, fails_ ? "but" : "and", source,
                       supply.empty() ? nothing : "only " + supply);
  }

  std::string compare(int lead, const std::string& noun, const char* verb, const std::string& gains,
                      const std::string& losses) const {
    const std::string margin = lead == 0  ? "as many " + noun + "s as"
                               : lead > 0 ? spelled(lead, "more " + noun) + " than"
                                          : spelled(-lead, noun) + " fewer than";
    std::string text =
        fmt::format("Row {0} has {1} row {2}. Leaving out what they share, row {0} can ", a_ + 1,
                    margin, b_ + 1);
    text += gains.empty() ? fmt::format("get none, and that limits row {}", b_ + 1)
                          : fmt::format("{} only {}", verb, gains);
    if (!losses.empty()) text += fmt::format(", while row {} must {} {}", b_ + 1, verb, losses);
    return text;
  }

  std::string add_blacks() const {
    const Values either = hits(a_, false) | hits(b_, false);
    const Values both = hits(a_, false) & ~differing();
    return fmt::format("Rows {} and {} need {} between them, and only {} can give any{}", a_ + 1,
                       b_ + 1, spelled(blacks(a_) + blacks(b_), "black"), holes(either),
                       both == 0 ? ", one each" : " (" + holes(both) + " to both rows)");
  }

  std::string add_marks() const {
    const int marks = ladder_.marks(a_) + ladder_.marks(b_);
    const auto shared = [&](int color, int n) { return match(a_, color, match(b_, color, n)); };
    int uncovered = notes_.pegs - marks;
    for (int color = 0; color < notes_.colors; ++color) {
      uncovered += shared(color, highest(notes_.copies(color)));
    }
    const std::string both = possible(shared);
    const std::string neither =
        known([&](int c, int n) { return n - std::max(match(a_, c, n), match(b_, c, n)); });
    return fmt::format(
        "Rows {} and {} have {} between them, and {} can count for both. That leaves {}{} of the "
        "code outside both rows{}",
        a_ + 1, b_ + 1, spelled(marks, "mark"), both.empty() ? "no peg" : "only " + both,
        uncovered > 0 ? "at most " : "", spelled(uncovered, "peg"),
        neither.empty() ? "" : ", counting its " + neither);
  }

  const Ladder& ladder_;
  const Notes& notes_;
  int a_;
  int b_;
  bool fails_;
};

}  // namespace

std::string spelled(int count, const std::string& noun) {
  return number_word(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string claim_text(const Rules& rules, Claim claim, const Notes& notes) {
  Notes after = notes;
  after.slots[claim.slot] &= claim.values;
  return changes_text(rules, notes, after);
}

std::string tidying_text(const Rules& rules, const Notes& notes) {
  Notes after = notes;
  const bool holds = after.tidy();
  Words news;
  Values homeless = 0;
  for (int hole = 0; hole < rules.pegs; ++hole) {
    const Values left = after.slots[hole];
    if (left == 0) return fmt::format(" That leaves no color for hole {}.", hole + 1);
    if (left == notes.slots[hole] || !is_single(left)) continue;
    news.push_back(fmt::format("only {} for hole {}", symbols_in(rules, left)[0], hole + 1));
  }
  for (int color = 0; color < rules.colors; ++color) {
    const char symbol = symbols_of(rules)[color];
    if (after.copies(color) == 0) {
      const bool crowded = std::popcount(after.sure_holes(color)) > highest(notes.copies(color));
      news.push_back(crowded ? fmt::format("color {} in too many holes", symbol)
                             : fmt::format("too few holes for color {}", symbol));
    } else if (holds && after.copies(color) == 1 && notes.copies(color) != 1) {
      homeless |= 1U << color;
    }
  }
  if (homeless != 0 && !after.is_solved()) {
    news.push_back("no hole for " + named("color", symbols_in(rules, homeless)));
  }
  return news.empty() ? "" : " That leaves " + listed(news) + ".";
}

std::string move_text(const Ladder& ladder, Move move, const Notes& notes,
                      const std::optional<Notes>& after) {
  const Rules& rules = ladder.position().rules;
  const std::string premise = Premise(ladder, move, notes, !after).text(move.technique);
  if (!after) return premise + ".";
  return premise + ", so " + changes_text(rules, notes, *after) + "." + tidying_text(rules, *after);
}

}  // namespace mastermind::puzzle
