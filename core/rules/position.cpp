#include <algorithm>
#include <array>

#include <mastermind/position.hpp>

namespace mastermind {
namespace {

/// Lists codes peg by peg, and abandons a prefix as soon as a row rules it out.
class CodeLister {
 public:
  CodeLister(const Position& position, bool repeats, bool blanks)
      : position_(position), repeats_(repeats), blanks_(blanks) {
    for (const Row& row : position.rows) {
      Tally& tally = tallies_.emplace_back(Tally{.row = row});
      for (int peg = 0; peg < position.rules.pegs; ++peg) ++tally.colors[row.guess[peg]];
    }
  }

  std::vector<Code> list(std::uint64_t expected) {
    codes_.reserve(expected);
    extend({}, 0);
    return std::move(codes_);
  }

 private:
  /// A row, and how the prefix matches its guess.
  struct Tally {
    Row row;
    std::array<std::uint8_t, 16> colors{};
    std::array<std::uint8_t, max_pegs + 1> black{};  ///< By the length of the prefix.
    std::array<std::uint8_t, max_pegs + 1> total{};
  };

  /// Each later peg adds at most one to the blacks and to the total, and takes none away.
  bool admits(int peg, int color) {
    const Rules& rules = position_.rules;
    const int left = rules.pegs - peg - 1;
    for (Tally& tally : tallies_) {
      const Reply reply = tally.row.reply;
      const bool exact = tally.row.guess[peg] == color;
      const int black = tally.black[peg] + (exact ? 1 : 0);
      const int total = tally.total[peg] + (used_[color] < tally.colors[color] ? 1 : 0);
      if (black > reply.black || black + left < reply.black) return false;
      const int wanted = reply.black + reply.white;
      if (rules.feedback != Feedback::Exact && (total > wanted || total + left < wanted)) {
        return false;
      }
      tally.black[peg + 1] = static_cast<std::uint8_t>(black);
      tally.total[peg + 1] = static_cast<std::uint8_t>(total);
    }
    return true;
  }

  void extend(Code prefix, int peg) {
    const Rules& rules = position_.rules;
    if (peg == rules.pegs) {
      // The tallies settle counts, but not where the marks stand.
      if (rules.feedback != Feedback::Positional || fits(position_, prefix)) {
        codes_.push_back(prefix);
      }
      return;
    }
    for (int color = 0; color < rules.colors; ++color) {
      if ((!repeats_ && used_[color] > 0) || !admits(peg, color)) continue;
      ++used_[color];
      extend(prefix.with(peg, color), peg + 1);
      --used_[color];
    }
    if (blanks_) extend(prefix.with(peg, blank), peg + 1);
  }

  const Position& position_;
  bool repeats_;
  bool blanks_;
  std::vector<Tally> tallies_;
  std::array<std::uint8_t, 16> used_{};
  std::vector<Code> codes_;
};

}  // namespace

Codebook::Codebook(std::vector<Code> codes) {
  std::ranges::sort(codes);
  codes.erase(std::unique(codes.begin(), codes.end()), codes.end());
  codes_ = std::make_shared<const std::vector<Code>>(std::move(codes));
}

bool Codebook::allows(Code code) const {
  return !codes_ || std::ranges::binary_search(*codes_, code);
}

bool Codebook::operator==(const Codebook& other) const {
  return codes_ == other.codes_ || (codes_ && other.codes_ && *codes_ == *other.codes_);
}

bool fits(const Position& position, Code secret) {
  return position.codebook.allows(secret) &&
         std::ranges::all_of(position.rows, [&](const Row& row) {
           return score(position.rules, row.guess, secret) == row.reply;
         });
}

bool is_won(const Position& position) {
  return std::ranges::any_of(position.rows,
                             [&](const Row& row) { return is_win(position.rules, row.reply); });
}

std::vector<Code> list_secrets(const Position& position) {
  check_listable(position.rules);
  // Repeated rows tell nothing more, and would each cost a test for every prefix.
  Position distinct = position;
  std::ranges::sort(distinct.rows);
  distinct.rows.erase(std::unique(distinct.rows.begin(), distinct.rows.end()), distinct.rows.end());
  if (position.codebook.is_restricted()) {
    distinct.codebook = {};
    std::vector<Code> secrets;
    for (const Code code : position.codebook.codes()) {
      if (is_secret(position.rules, code) && fits(distinct, code)) secrets.push_back(code);
    }
    return secrets;
  }
  return CodeLister(distinct, position.rules.repeats == Repeats::All, false)
      .list(position.rows.empty() ? count_secrets(position.rules) : 0);
}

std::uint64_t count_fitting(const Position& position) {
  check_listable(position.rules);
  const bool is_whole = position.rows.empty() && !position.codebook.is_restricted();
  return is_whole ? count_secrets(position.rules) : list_secrets(position).size();
}

std::vector<Code> list_guesses(const Rules& rules) {
  check_listable(rules);
  const Position start{.rules = rules};
  return CodeLister(start, rules.repeats != Repeats::None, rules.blanks).list(count_guesses(rules));
}

}  // namespace mastermind
