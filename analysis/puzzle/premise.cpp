#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "analysis/puzzle/wording.hpp"

namespace mastermind::puzzle {
namespace {

/// The pegs that both have.
Copies common(Copies some, const Copies& others) {
  std::ranges::transform(some, others, some.begin(), std::ranges::min);
  return some;
}

/// The reason that a move gives. It names every peg and hole that it counts, so that a reader can
/// check it against the rows and the pencil marks.
class Premise {
 public:
  Premise(const Rules& rules, const Ladder& ladder, Move move, const Notes& notes,
          const std::optional<Notes>& after)
      : rules_(rules),
        ladder_(ladder),
        notes_(notes),
        after_(after),
        a_(move.first),
        b_(move.second) {
    for (int color = 0; color < notes.colors; ++color) {
      least_[color] = lowest(notes.copies(color));
      most_[color] = highest(notes.copies(color));
    }
  }

  std::string text(Technique technique) const {
    const std::string row = fmt::format("Row {}", a_ + 1);
    const auto unmatched = [&] {
      return fmt::format("{} has {}, which leaves {} of the code unmatched", row,
                         spelled(marks(a_), "mark"), spelled(notes_.pegs - marks(a_), "peg"));
    };
    switch (technique) {
      case Technique::ReadMarks:
        return row + (after_ ? " is marked hole by hole" : " would get other marks");
      case Technique::BlacksSpent:
        return spent(row + " has " + only(blacks(a_), "black"), "it is right in",
                     holes(hits(a_, true)));
      case Technique::BlacksNeeded:
        return needed(row + " needs " + spelled(blacks(a_), "black"), "it can be right in",
                      holes(hits(a_, false)), "no hole");
      case Technique::MarksSpent:
        return spent(row + " has " + only(marks(a_), "mark"), "it matches the code's",
                     pegs(common(in(a_), least_)));
      case Technique::MarksNeeded:
        return needed(row + " needs " + spelled(marks(a_), "mark"), "it can earn marks with",
                      pegs(common(in(a_), most_)), "none of its pegs");
      case Technique::WhitesAbsent:
      case Technique::WhitesPlaced:
      case Technique::WhitesBarred:
        return whites(row) + (after_ ? without_white(technique) : "");
      case Technique::CopiesSpent:
        return fmt::format("{} appears at most {}{} is already in {}", subject(1U << a_),
                           times_text(most_[a_]), after_ ? " and" : ", but",
                           holes(notes_.sure_holes(a_)));
      case Technique::CopiesNeeded:
        return fmt::format("{} must appear {}{} fits {}", subject(1U << a_), times_text(least_[a_]),
                           after_ ? " and" : ", but", only_holes(notes_.open_holes(a_)));
      case Technique::PegsSpent:
        return spent("The code has " + only(notes_.pegs, "peg"), "it includes", pegs(least_));
      case Technique::PegsNeeded:
        return needed("The code needs " + spelled(notes_.pegs, "peg"), "it can draw on",
                      pegs(most_), "no color");
      case Technique::UnmatchedSpent:
        return spent(unmatched(), "it fails to match the code's", pegs(least_, in(a_), ""));
      case Technique::UnmatchedNeeded:
        return needed(unmatched(), "beyond the row's pegs the code can draw on",
                      pegs(most_, in(a_)), "no color");
      case Technique::CompareBlacks:
        return compare_blacks() + (after_ ? shortfall() : misfit());
      case Technique::CompareMarks:
        return compare_marks() + misfit();
      case Technique::AddBlacks:
        return add_blacks();
      case Technique::AddShared:
      case Technique::AddOutside:
        return add_marks(technique == Technique::AddOutside && after_);
      case Technique::PairSpent:
        return spent(fmt::format("{} can fill at most {}", subject(pair()),
                                 spelled(most_[a_] + most_[b_], "hole")),
                     "no other color fits", holes(notes_.holes_within(pair())));
      case Technique::PairNeeded:
        return needed(fmt::format("{} must fill {}", subject(pair()),
                                  spelled(least_[a_] + least_[b_], "hole")),
                      "they fit", holes(notes_.open_holes(a_) | notes_.open_holes(b_)), "no hole");
    }
    return {};
  }

 private:
  Code guess(int row) const { return ladder_.position().rows[row].guess; }
  int blacks(int row) const { return ladder_.position().rows[row].reply.black; }
  int marks(int row) const { return ladder_.marks(row); }
  const Copies& in(int row) const { return ladder_.copies_in_row(row); }
  Values pair() const { return 1U << a_ | 1U << b_; }
  std::string subject(Values colors) const { return colors_subject(rules_, colors); }
  std::string misfit() const { return after_ ? "" : ", which does not add up"; }

  /// The holes where the row must be right, or where it can be.
  Values hits(int row, bool surely) const {
    return notes_.holes_where([&](int hole) {
      const Values color = 1U << guess(row)[hole];
      return surely ? notes_.slots[hole] == color : (notes_.slots[hole] & color) != 0;
    });
  }

  Values differing() const {
    return notes_.holes_where([&](int hole) { return guess(a_)[hole] != guess(b_)[hole]; });
  }

  /// As in `4` or `second 4`, for the peg that follows so many others of its color.
  std::string nth(int color, int others) const {
    constexpr std::array words{
        "",           "second ",     "third ",      "fourth ",     "fifth ",
        "sixth ",     "seventh ",    "eighth ",     "ninth ",      "tenth ",
        "eleventh ",  "twelfth ",    "thirteenth ", "fourteenth ", "fifteenth ",
        "sixteenth ", "seventeenth "};
    return words.at(others) + spell_color(rules_, color);
  }

  /// Those of the pegs that go beyond the skipped ones, as in `1, 1 and a second 4`. Ordinals come
  /// last, where they cannot seem to cover other pegs.
  std::string pegs(const Copies& all, const Copies& skipped = {},
                   const std::string& article = "a ") const {
    Words words;
    Words ordinals;
    for (int color = 0; color < notes_.colors; ++color) {
      const int first = skipped[color];
      for (int others = first; others < all[color]; ++others) {
        const bool takes_an = !article.empty() && (others == 7 || others == 10);
        if (first == 0) words.push_back(nth(color, 0));
        if (first > 0) ordinals.push_back((takes_an ? "an " : article) + nth(color, others));
      }
    }
    words.insert(words.end(), ordinals.begin(), ordinals.end());
    return listed(words);
  }

  int count(const Copies& all, const Copies& skipped = {}) const {
    int total = 0;
    for (int c = 0; c < notes_.colors; ++c) total += std::max(0, all[c] - skipped[c]);
    return total;
  }

  static std::string holes(Values set) { return set == 0 ? "" : holes_text(set); }
  static std::string only(int number, const std::string& noun) {
    return (number > 0 ? "only " : "") + spelled(number, noun);
  }
  static std::string unless_empty(const std::string& opening, const std::string& words) {
    return words.empty() ? "" : opening + words;
  }

  std::string spent(const std::string& limit, const char* use, const std::string& used) const {
    return limit + unless_empty(fmt::format(", {} {} ", after_ ? "and" : "but", use), used);
  }

  std::string needed(const std::string& need, const char* source, const std::string& supply,
                     const char* nothing) const {
    return fmt::format("{}, {} {} {}", need, after_ ? "and" : "but", source,
                       supply.empty() ? nothing : "only " + supply);
  }

  std::string whites(const std::string& row) const {
    Copies astray{};
    for (int c = 0; c < notes_.colors; ++c) astray[c] = ladder_.sure_whites(a_, c, notes_);
    const std::string sure = pegs(astray);
    return spent(row + " has " + only(ladder_.position().rows[a_].reply.white, "white"),
                 "it matches the code's", sure.empty() ? "" : sure + " out of place");
  }

  /// What follows for the colors that can earn no white.
  std::string without_white(Technique technique) const {
    const char* const white = ladder_.position().rows[a_].reply.white > 0 ? "another" : "a";
    if (technique == Technique::WhitesBarred) {
      const Values astray = notes_.holes_where([&](int hole) { return guess(a_)[hole] == b_; }) &
                            ~ladder_.places(a_, b_, notes_);
      return fmt::format(
          ".\n{}.\nIf the code had {} where the row does not, that would earn {} white",
          astray == 0
              ? "The code has no " + nth(b_, in(a_)[b_])
              : fmt::format("Its {} in hole {} is out of place", nth(b_, 0), lowest(astray) + 1),
          nth(b_, 0), white);
    }
    Values colors = 0;
    Copies present{};
    for (int color = 0; color < notes_.colors; ++color) {
      if (after_->sure_holes(color) != notes_.sure_holes(color) ||
          after_->copies(color) != notes_.copies(color)) {
        colors |= 1U << color;
        present[color] = std::min(in(a_)[color], least_[color]);
      }
    }
    if (technique == Technique::WhitesAbsent) {
      return fmt::format(".\nIts {} cannot be in place and would earn {} white",
                         listed(color_words(rules_, colors)), white);
    }
    return fmt::format(
        ".\nThe code has {}, which would earn {} white unless the row had {} in place",
        pegs(present), white, count(present) == 1 ? "it" : "them");
  }

  std::string lead(int margin, const std::string& noun) const {
    return fmt::format("Row {} has {} row {}", a_ + 1,
                       margin == 0  ? "as many " + noun + "s as"
                       : margin > 0 ? spelled(margin, "more " + noun) + " than"
                                    : spelled(-margin, noun) + " fewer than",
                       b_ + 1);
  }

  std::string compare_blacks() const {
    return fmt::format("{}, and they differ in {}.\nThere row {} can be right in {}{}",
                       lead(blacks(a_) - blacks(b_), "black"), holes_text(differing()), a_ + 1,
                       only_holes(hits(a_, false) & differing()),
                       unless_empty(fmt::format(", while row {} is right in ", b_ + 1),
                                    holes(hits(b_, true) & differing())));
  }

  /// What would upset a comparison of blacks.
  std::string shortfall() const {
    Words needs;
    Words bars;
    for (int hole = 0; hole < notes_.pegs; ++hole) {
      const Values gone = notes_.slots[hole] & ~after_->slots[hole];
      if (gone != 0)
        (gone == 1U << guess(b_)[hole] ? bars : needs).push_back(std::to_string(hole + 1));
    }
    return fmt::format(".\nRow {} would fall short{}{}", a_ + 1,
                       unless_empty(" if it were wrong in hole ", listed(needs, "or")),
                       unless_empty(fmt::format("{} if row {} were right in hole ",
                                                needs.empty() ? "" : ", or", b_ + 1),
                                    listed(bars, "or")));
  }

  std::string compare_marks() const {
    const auto own = [&](int row, int other) {
      const std::string words = pegs(in(row), in(other));
      return fmt::format("row {} has {}", row + 1, words.empty() ? "nothing" : words);
    };
    Words lacking;
    for (int c = 0; c < notes_.colors; ++c) {
      if (in(a_)[c] > std::max(in(b_)[c], most_[c])) lacking.push_back("no " + nth(c, most_[c]));
    }
    const int gains = count(common(in(a_), most_), in(b_));
    const Copies sure = common(in(b_), least_);
    return fmt::format(
        "{}.\nApart from any pegs that they share, {}, while {}.\nFor that row {} gets {}{}{}{}",
        lead(marks(a_) - marks(b_), "mark"), own(a_, b_), own(b_, a_), a_ + 1,
        gains > 0 ? "at most " : "", spelled(gains, "mark"),
        unless_empty(", as the code has ", listed(lacking)),
        unless_empty(fmt::format(", while row {} gets at least {}, as the code has ", b_ + 1,
                                 number_word(count(sure, in(a_)))),
                     pegs(sure, in(a_))));
  }

  std::string add_blacks() const {
    Words sources;
    const auto add = [&](const char* number, Values set) {
      if (set == 0) return;
      sources.push_back(
          fmt::format("{} {}from {}", number, is_single(set) ? "" : "each ", holes(set)));
    };
    add("two", hits(a_, false) & ~differing());
    add("one", (hits(a_, false) | hits(b_, false)) & differing());
    return needed(fmt::format("Rows {} and {} need {} between them", a_ + 1, b_ + 1,
                              spelled(blacks(a_) + blacks(b_), "black")),
                  "they can get", listed(sources), "none");
  }

  std::string add_marks(bool limits_outside) const {
    const int total = marks(a_) + marks(b_);
    const Copies both = common(common(in(a_), in(b_)), most_);
    Copies either{};
    std::ranges::transform(in(a_), in(b_), either.begin(), std::ranges::max);
    const std::string opening =
        fmt::format("Rows {} and {} have {} between them", a_ + 1, b_ + 1, spelled(total, "mark"));
    if (limits_outside) {
      const int left = notes_.pegs - total + count(both);
      return fmt::format(
          "{}, and {} can count for both.\nThat leaves {}{} of the code outside both rows{}",
          opening, count(both) == 0 ? "no peg" : "only " + pegs(both), left > 0 ? "at most " : "",
          spelled(left, "peg"), unless_empty(", counting its ", pegs(least_, either, "")));
    }
    const int inside = std::max(0, notes_.pegs - count(least_, either));
    return needed(fmt::format("{}, from at most {} of the code{}.\nAt least {} must count for both "
                              "rows",
                              opening, spelled(inside, "peg"),
                              unless_empty(", as neither matches its ", pegs(least_, either, "")),
                              spelled(total - inside, "peg")),
                  "that can be", pegs(both), "no peg");
  }

  const Rules& rules_;
  const Ladder& ladder_;
  const Notes& notes_;
  const std::optional<Notes>& after_;
  int a_;
  int b_;
  Copies least_{};  ///< The pegs that the code must have.
  Copies most_{};   ///< Those that it can draw on.
};

}  // namespace

std::string premise_text(const Rules& rules, const Ladder& ladder, Move move, const Notes& notes,
                         const std::optional<Notes>& after) {
  return Premise(rules, ladder, move, notes, after).text(move.technique);
}

}  // namespace mastermind::puzzle
