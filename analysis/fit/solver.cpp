#include "analysis/fit/solver.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "analysis/fit/cardinality.hpp"
#include "analysis/fit/weighted_sum.hpp"

namespace mastermind::fit {
namespace {

/// Rows as cardinality constraints, on two kinds of variable: "this peg has this color", and "this
/// color appears more than n times". A row's blacks count the first kind. Its blacks plus whites
/// are the sum over colors of min(copies in the guess, copies in the secret), which counts the
/// second kind: one variable for each peg of the guess.
class Encoding {
 public:
  Encoding(const Rules& rules, std::span<const Row> rows)
      : rules_(rules),
        rows_(rows),
        most_copies_(rules.repeats != Repeats::All       ? 1
                     : rules.feedback != Feedback::Exact ? rules.pegs
                                                         : 0),
        solver_((rules.pegs + most_copies_) * rules.colors),
        sum_(rules.pegs, rows) {
    for (int peg = 0; peg < rules.pegs; ++peg) {
      for (int color = 0; color < rules.colors; ++color) terms_.push_back(has(peg, color));
      require(1);
    }
    if (most_copies_ > 0) tie_copies_to_pegs();
    for (const Row& row : rows) add(row);
  }

  bool search(const Deadline& deadline, const std::function<bool(Code)>& visit) {
    return solver_.search([&] { return visit(decode()); }, [&] { return infer(); }, deadline);
  }

 private:
  void add(Row row) {
    if (rules_.feedback == Feedback::Positional) return add_marks(row);
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      if (row.guess[peg] != blank) terms_.push_back(has(peg, row.guess[peg]));
    }
    require(row.reply.black);
    if (rules_.feedback == Feedback::Exact) return;
    std::array<int, 16> seen{};
    for (int peg = 0; peg < rules_.pegs; ++peg) add_copy(row.guess[peg], seen[row.guess[peg]]++);
    // Settling the colors before their places splits one large search into two small ones.
    require(row.reply.black + row.reply.white, true);
  }

  Literal has(int peg, int color) const { return literal_of(peg * rules_.colors + color); }
  Literal more_than(int copies, int color) const { return has(rules_.pegs + copies, color); }

  /// Adds the term "more than this many copies", unless the rules make it false.
  void add_copy(int color, int copies) {
    if (color != blank && copies < most_copies_) terms_.push_back(more_than(copies, color));
  }

  /// Exactly this many of the terms gathered since the last call are true.
  void require(int count, bool urgent = false) {
    solver_.exactly(count, terms_, urgent);
    terms_.clear();
  }

  void tie_copies_to_pegs() {
    for (int color = 0; color < rules_.colors; ++color) {
      for (int peg = 0; peg < rules_.pegs; ++peg) terms_.push_back(has(peg, color));
      for (int copies = 0; copies < most_copies_; ++copies) {
        terms_.push_back(negation(more_than(copies, color)));
        if (copies > 0) solver_.implies(more_than(copies, color), more_than(copies - 1, color));
      }
      require(most_copies_);
    }
    // This follows from the rest, but propagation alone would not find it.
    for (int color = 0; color < rules_.colors; ++color) {
      for (int copies = 0; copies < most_copies_; ++copies) add_copy(color, copies);
    }
    require(rules_.pegs, true);
  }

  /// Blacks claim their copies first. Each other hole, from the left, is then white exactly if the
  /// secret has one more copy of its color.
  void add_marks(Row row) {
    std::array<int, 16> seen{};
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      const int black = row.reply.black_holes >> peg & 1;
      if (row.guess[peg] != blank) terms_.push_back(has(peg, row.guess[peg]));
      require(black);
      seen[row.guess[peg]] += black;
    }
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      if ((row.reply.black_holes >> peg & 1) != 0) continue;
      add_copy(row.guess[peg], seen[row.guess[peg]]++);
      require(row.reply.white_holes >> peg & 1);
    }
  }

  /// Whether the copies of each color leave room for each row's blacks: no more than there are
  /// copies, and no fewer than the copies that have no other hole to go to. A search would try
  /// every arrangement to learn that.
  bool copies_allow_blacks(const PegColors& open) const {
    std::array<int, 16> least{};
    std::array<int, 16> most{};
    std::array<int, 16> holes{};
    for (int color = 0; color < rules_.colors; ++color) {
      for (int copies = 0; copies < most_copies_; ++copies) {
        least[color] += solver_.holds(more_than(copies, color)) ? 1 : 0;
        most[color] += solver_.holds(negation(more_than(copies, color))) ? 0 : 1;
      }
      for (int peg = 0; peg < rules_.pegs; ++peg) holes[color] += open[peg] >> color & 1;
    }
    return std::ranges::all_of(rows_, [&](const Row& row) {
      std::array<int, 16> hits{};
      for (int peg = 0; peg < rules_.pegs; ++peg) {
        hits[row.guess[peg]] += open[peg] >> row.guess[peg] & 1;
      }
      int fewest_blacks = 0;
      int most_blacks = 0;
      for (int color = 0; color < rules_.colors; ++color) {
        fewest_blacks += std::max(0, least[color] - (holes[color] - hits[color]));
        most_blacks += std::min(hits[color], most[color]);
      }
      return fewest_blacks <= row.reply.black && row.reply.black <= most_blacks;
    });
  }

  bool force(Literal literal) {
    return solver_.holds(literal) || (!solver_.holds(negation(literal)) && solver_.assign(literal));
  }

  /// The constraint that ties a color's copies to its pegs cannot see that copies come in order.
  bool bound_copies(int color) {
    int sure = 0;
    int possible = 0;
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      sure += solver_.holds(has(peg, color)) ? 1 : 0;
      possible += solver_.holds(negation(has(peg, color))) ? 0 : 1;
    }
    return (sure == 0 || sure > most_copies_ || force(more_than(sure - 1, color))) &&
           (possible >= most_copies_ || force(negation(more_than(possible, color))));
  }

  bool infer() {
    for (int color = 0; color < rules_.colors; ++color) {
      if (!bound_copies(color)) return false;
    }
    PegColors open{};
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      for (int color = 0; color < rules_.colors; ++color) {
        open[peg] |= (solver_.holds(negation(has(peg, color))) ? 0 : 1) << color;
      }
    }
    if (most_copies_ > 0 && !copies_allow_blacks(open)) return false;
    PegColors left = open;
    if (!sum_.narrow(left)) return false;
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      for (unsigned gone = open[peg] ^ left[peg]; gone != 0; gone &= gone - 1) {
        if (!solver_.assign(negation(has(peg, std::countr_zero(gone))))) return false;
      }
    }
    return true;
  }

  Code decode() const {
    Code code;
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      int color = 0;
      while (!solver_.holds(has(peg, color))) ++color;
      code = code.with(peg, color);
    }
    return code;
  }

  const Rules& rules_;
  std::span<const Row> rows_;
  int most_copies_;  ///< 0 if neither the rules nor the replies speak of copies.
  CardinalitySolver solver_;
  WeightedSum sum_;
  std::vector<Literal> terms_;
};

}  // namespace

bool for_each_secret(const Rules& rules, std::span<const Row> rows, const Deadline& deadline,
                     const std::function<bool(Code)>& visit) {
  return Encoding(rules, rows).search(deadline, visit);
}

Finding find_secret(const Rules& rules, std::span<const Row> rows, const Deadline& deadline) {
  Finding finding;
  finding.none_fits = for_each_secret(rules, rows, deadline, [&](Code secret) {
    finding.secret = secret;
    return false;
  });
  return finding;
}

Finding find_exception(const Position& position, int row, const Deadline& deadline) {
  const Rules& rules = position.rules;
  const Code guess = position.rows[row].guess;
  const Reply reply = position.rows[row].reply;
  std::vector<Row> others = position.rows;
  others.erase(others.begin() + row);
  Finding finding;
  int visits = 0;
  const auto visit = [&](Code secret) {
    if (score(rules, guess, secret) != reply) finding.secret = secret;
    return !finding.secret && (++visits < 1000 || rules.feedback == Feedback::Positional);
  };
  finding.none_fits = for_each_secret(rules, others, deadline, visit);
  if (!finding.is_unknown() || deadline.passed()) return finding;

  // Too many secrets fit to visit them all, so ask about each other reply.
  for (const Reply other : counted_replies(rules)) {
    if (other == reply) continue;
    others.push_back({guess, other});
    finding = find_secret(rules, others, deadline);
    if (!finding.none_fits) break;
    others.pop_back();
  }
  return finding;
}

std::vector<Reply> counted_replies(const Rules& rules) {
  std::vector<Reply> replies;
  for (int black = 0; black <= rules.pegs; ++black) {
    const int most_white = rules.feedback == Feedback::Counts ? rules.pegs - black : 0;
    for (int white = 0; white <= most_white; ++white) {
      replies.push_back({static_cast<std::uint8_t>(black), static_cast<std::uint8_t>(white)});
    }
  }
  return replies;
}

}  // namespace mastermind::fit
