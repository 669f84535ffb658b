#include <algorithm>
#include <array>

#include "analysis/fit/solver.hpp"
#include "analysis/partition/splitter.hpp"
#include "analysis/puzzle/generate.hpp"
#include "analysis/puzzle/ladder.hpp"

namespace mastermind::puzzle {
namespace {

/// The nth root, by arithmetic that every platform rounds alike, which std::pow is not.
double nth_root(double value, int n) {
  double low = 1;
  double high = value;
  for (int round = 0; round < 32; ++round) {
    const double middle = (low + high) / 2;
    double power = 1;
    for (int i = 0; i < n && power <= value; ++i) power *= middle;
    (power > value ? high : low) = middle;
  }
  return low;
}

/// Whether the row tells so much, or so plainly, that it spoils a puzzle.
bool is_giveaway(const Rules& rules, Row row) {
  if (rules.pegs < 4) return false;  // Small boards have too few rows to choose from.
  unsigned colors = 0;
  for (int peg = 0; peg < rules.pegs; ++peg) colors |= 1U << row.guess[peg];
  const bool names_every_color =
      row.reply.black + row.reply.white == rules.pegs && rules.colors > rules.pegs + 1;
  return row.reply.black == rules.pegs - 1 || names_every_color ||
         (is_single(colors) && rules.colors > 2);
}

/// Adds rows one at a time, each cutting the codes that fit by about the factor that would bring
/// them to one on the last row. No secret is fixed beforehand: any reply that cuts well will do.
class Builder {
 public:
  Builder(const PuzzleRequest& request, int rows, Random random, const Deadline& deadline)
      : request_(request),
        rules_(request.rules),
        rows_(rows),
        random_(random),
        deadline_(deadline),
        splitter_(rules_, kernel::kernels_for(deadline.resources().kernel)),
        position_{request.rules},
        remaining_(static_cast<double>(count_secrets(request.rules))) {}

  std::optional<Puzzle> build() {
    for (int left = rows_; left > 1; --left) {
      if (!refill_pool() || !add_row(left)) return {};
    }
    return refill_pool() ? finish() : std::nullopt;
  }

 private:
  struct Choice {
    Row row;
    int size = 0;  ///< How many codes of the pool fit it.
    std::uint32_t label = 0;
  };

  static constexpr std::size_t sample_size = 200;
  static constexpr int guesses_for_a_row = 60;

  bool is_spent() const { return effort_ > 3'000'000 || deadline_.passed(); }

  /// Makes the pool all the codes that fit if they are few enough, else a fair sample of them.
  bool refill_pool() {
    if (is_spent()) return false;
    const bool is_last = std::ssize(position_.rows) + 1 == rows_;
    // Listing costs more as there are more codes to list, and sampling as there are fewer.
    const auto secrets = static_cast<double>(count_secrets(rules_));
    if (!is_whole_ && (remaining_ <= (is_last ? 50'000 : sample_size) ||
                       remaining_ * remaining_ <= secrets * 40)) {
      pool_ = list_secrets(position_);
      remaining_ = static_cast<double>(pool_.size());
      is_whole_ = true;
    }
    while (!is_whole_ && !is_last && pool_.size() < sample_size) {
      const Code secret = random_.secret(rules_);
      if (fits(position_, secret)) pool_.push_back(secret);
      if (++effort_ % 4096 == 0 && is_spent()) return false;
    }
    pool_planes_ = splitter_.transpose(pool_);
    return is_whole_ || !is_last;
  }

  /// The rows that a random guess could make, in random order.
  std::vector<Choice> draw_choices() {
    const Code guess = random_.guess(rules_);
    std::vector<Choice> choices;
    effort_ += std::ssize(pool_);
    for (const ReplyClass part : splitter_.classes(guess, pool_planes_)) {
      const Row row{guess, splitter_.reply_of(part)};
      if (is_win(rules_, row.reply) || part.size == pool_.size()) continue;
      if (!request_.giveaways && is_giveaway(rules_, row)) continue;
      choices.push_back({row, static_cast<int>(part.size), part.label});
    }
    random_.shuffle(choices);
    return choices;
  }

  /// Whether every row before the newest is needed. A row that is spare stays so as more are added.
  bool keeps_rows_needed() {
    const int older = static_cast<int>(position_.rows.size()) - 1;
    exceptions_.resize(older);
    for (int row = 0; row < older; ++row) {
      std::vector<Code>& known = exceptions_[row];
      const auto stands = [&](Code code) {
        for (int other = 0; other <= older; ++other) {
          const Row& given = position_.rows[other];
          if ((score(rules_, given.guess, code) == given.reply) == (other == row)) return false;
        }
        return true;
      };
      if (std::ranges::any_of(known, stands)) continue;
      const auto found = fit::find_exception(position_, row, deadline_).secret;
      if (!found) return false;
      known.push_back(*found);
    }
    return true;
  }

  bool wants(Difficulty grade) const { return request_.difficulty == grade; }

  Notes notes_after(Difficulty rung) const {
    Notes notes(rules_);
    Ladder(position_).climb(notes, rung, deadline_);
    return notes;
  }

  /// Few random puzzles are easy, and fewer are expert. For those, each row is the one of several
  /// guesses that tells the most at a glance, or the least. Up to three pegs, the rows that tell
  /// the least make expert puzzles rarer still.
  int guesses_to_compare() const {
    return wants(Difficulty::Easy) ? 6 : wants(Difficulty::Expert) && rules_.pegs > 3 ? 2 : 1;
  }

  /// Less is better.
  int misfit_of(Row row) {
    if (guesses_to_compare() == 1) return 0;
    position_.rows.push_back(row);
    const int doubt = notes_after(Difficulty::Easy).doubt();
    position_.rows.pop_back();
    return wants(Difficulty::Easy) ? doubt : -doubt;
  }

  bool add_row(int left) {
    const double wanted = static_cast<double>(pool_.size()) / nth_root(remaining_, left);
    // Nearly every try at an expert puzzle fails, so one that goes badly is best given up early.
    const int attempts = wants(Difficulty::Expert) ? 8 : guesses_for_a_row;
    for (int attempt = 0; attempt < attempts && !is_spent(); ++attempt) {
      const double tolerance = static_cast<double>(attempt + 16) / 8;
      std::optional<Choice> best;
      int least_misfit = 0;
      for (int draw = 0; draw < guesses_to_compare(); ++draw) {
        for (const Choice& choice : draw_choices()) {
          if (choice.size > wanted * tolerance || choice.size * tolerance < wanted ||
              (is_whole_ && choice.size < left)) {
            continue;
          }
          const int misfit = misfit_of(choice.row);
          if (!best || misfit < least_misfit)
            std::tie(best, least_misfit) = std::pair(choice, misfit);
        }
      }
      if (best && take(*best)) return true;
    }
    return false;
  }

  bool take(const Choice& choice) {
    position_.rows.push_back(choice.row);
    if (is_whole_ && choice.size <= 64 && !keeps_rows_needed()) {
      position_.rows.pop_back();
      return false;
    }
    remaining_ = remaining_ * choice.size / static_cast<double>(pool_.size());
    std::size_t kept = 0;
    const auto labels = splitter_.label(choice.row.guess, pool_planes_);
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (labels[i] == choice.label) pool_[kept++] = pool_[i];
    }
    pool_.resize(kept);
    return true;
  }

  std::optional<Puzzle> finish() {
    int audits = 0;
    int endings = 0;
    for (int attempt = 0; attempt < guesses_for_a_row && !is_spent(); ++attempt) {
      for (const Choice& choice : draw_choices()) {
        if (choice.size > 1) continue;
        if (++endings > 40 && wants(Difficulty::Expert)) return {};
        position_.rows.push_back(choice.row);
        if (suits_grade()) {
          if (auto puzzle = accept()) return puzzle;
          if (++audits == 12) return {};
        }
        position_.rows.pop_back();
      }
    }
    return {};
  }

  /// Whether the direct deductions go as far as the grade that was asked for has them go.
  bool suits_grade() const {
    if (!request_.difficulty) return true;
    if (notes_after(Difficulty::Easy).is_solved()) return wants(Difficulty::Easy);
    return !wants(Difficulty::Easy) &&
           notes_after(Difficulty::Medium).is_solved() == wants(Difficulty::Medium);
  }

  std::optional<Puzzle> accept() {
    // The test that is likelier to fail comes first.
    if (!wants(Difficulty::Expert) && !keeps_rows_needed()) return {};
    const auto grade = Ladder(position_).grade(deadline_);
    if (!grade || *grade != request_.difficulty.value_or(*grade)) return {};
    if (wants(Difficulty::Expert) && !keeps_rows_needed()) return {};
    Puzzle puzzle{position_, {}, *grade};
    puzzle.solution =
        *std::ranges::find_if(pool_, [&](Code code) { return fits(position_, code); });
    random_.shuffle(puzzle.position.rows);
    return puzzle;
  }

  const PuzzleRequest& request_;
  const Rules& rules_;
  int rows_;
  Random random_;
  const Deadline& deadline_;
  Splitter splitter_;
  Position position_;
  double remaining_;  ///< How many codes fit, which is an estimate unless the pool is whole.
  std::vector<Code> pool_;
  kernel::Planes pool_planes_{};
  bool is_whole_ = false;
  std::int64_t effort_ = 0;  ///< Codes drawn or scored.
  /// For each row, codes that at some time broke that row alone. They often save a search.
  std::vector<std::vector<Code>> exceptions_;
};

}  // namespace

std::optional<Puzzle> build_puzzle(const PuzzleRequest& request, int rows, Random random,
                                   const Deadline& deadline) {
  return Builder(request, rows, random, deadline).build();
}

}  // namespace mastermind::puzzle
