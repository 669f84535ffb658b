#include <fmt/format.h>

#include <algorithm>
#include <map>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "core/notation/spelling.hpp"

// Each spelling of a reply is turned into the project's own, which parse_reply() then checks.
namespace mastermind::notation {
namespace {

const Mend white_black{"replies", "white-black"};
const Mend black_white{"replies", "black-white"};
const Mend total_black{"replies", "total-black"};
const Mend wordle_marks{"replies", "wordle"};

class Interpreter {
 public:
  Interpreter(const Rules& rules, const Spelling& reply, const Dialect& dialect,
              std::vector<Note>& notes)
      : rules_(rules), reply_(reply), dialect_(dialect), notes_(notes) {}

  Reply read() {
    using enum Spelling::Form;
    if (reply_.form == Nothing) return {};
    if (reply_.form == Marks) return read_marks();
    if (reply_.form == Number) return read_number();
    if (reply_.form == Pair) return read_pair(reply_.counts[0].second, reply_.counts[1].second);
    if (reply_.b_may_be_cows && rules_.feedback == Feedback::Counts) {
      refuse(
          fmt::format("is ambiguous: B may be black, or the cows of 0A{0}B; write {0}/0 or 0/{0}",
                      reply_.counts[0].second));
    }
    const Reply result = read_counts({reply_.counts.begin(), reply_.counts.end()});
    // In `1 yellow, 3 black`, the blacks may be Wordle's absent colors.
    const std::string text = lowercase(reply_.text);
    const auto says = [&](const char* word) { return contains(text, word); };
    const bool mixes_sets = (says("green") || says("yellow")) && (says("black") || says("white"));
    if (reply_.form == Sentence || mixes_sets) {
      notes_.push_back(
          {fmt::format("{} was read as {}", quote(reply_.text), to_string(rules_, result))});
    }
    return result;
  }

 private:
  using Counts = std::map<Count, int>;

  Reply read_marks() {
    const std::string& typed = reply_.marks;
    const auto only = [&](const char* kind) { return has_only(typed, kind); };
    const bool is_told = dialect_.replies == Replies::Wordle;
    const bool wordle = reply_.is_wordle() || (dialect_.wordle_letters && only("xb-.")) ||
                        (dialect_.wordle_squares && only("KL-.")) ||
                        ((is_told || dialect_.wordle_dots) && only("KLBW-.") && !reply_.in_words);
    const bool per_hole = std::ssize(typed) == rules_.pegs;
    if (wordle && !is_told && !per_hole && has_any(typed, "KLBWxb") &&
        rules_.feedback != Feedback::Positional) {
      refuse(
          "is ambiguous: Wordle's colors are in use, but it has no mark for each hole; write "
          "blacks/whites, such as 2/1");
    }
    if (!wordle && (only(".") || (has_any(typed, "x") && has_any(typed, "b")))) {
      refuse("is not understood, unless its marks are Wordle's", {wordle_marks});
    }
    std::string marks;
    for (const char mark : typed) {
      marks += has_any(wordle ? "gG" : "bxrBKRF", {&mark, 1}) ? 'B'
               : has_any(wordle ? "yY" : "woWLP", {&mark, 1}) ? 'W'
                                                              : '-';
    }
    if (!wordle && per_hole && only("KL") && !dialect_.replies) {
      notes_.push_back(
          {"black and white squares were read as black and white marks, and not as "
           "Wordle's absent colors",
           {wordle_marks}});
    }
    if (rules_.feedback == Feedback::Positional) {
      if (per_hole && !has_any(typed, "FP")) return parse_reply(rules_, marks);
      refuse_as_counts();
    }
    if (std::ssize(marks) > rules_.pegs) {
      refuse(fmt::format("is {} marks for {} pegs", marks.size(), rules_.pegs));
    }
    if (wordle && per_hole && rules_.feedback == Feedback::Counts) {
      notes_.push_back({"Wordle's marks were only counted, though they tell each hole",
                        {{"feedback", "positional"}}});
    }
    Counts counts{{Count::Black, static_cast<int>(std::ranges::count(marks, 'B'))}};
    if (has_any(marks, "W"))
      counts[Count::White] = static_cast<int>(std::ranges::count(marks, 'W'));
    return read_counts(counts);
  }

  Reply read_number() {
    const int number = reply_.counts[0].second;
    if (rules_.feedback == Feedback::Exact) return read_counts({{Count::Black, number}});
    if (reply_.marks.size() == 2 && rules_.pegs <= 9) return read_pair(number / 10, number % 10);
    if (number == 0 && !dialect_.has_count_columns) return {};
    if (rules_.feedback == Feedback::Positional) refuse_as_counts();
    if (dialect_.has_count_columns && dialect_.order)
      refuse("is one number, and the header names two; fill in both");
    refuse("is one number; write blacks/whites, such as 2/0 (a spreadsheet makes 02 into 2)",
           {{"feedback", "exact"}});
  }

  Reply read_pair(int first, int second) {
    using enum Count;
    const auto order = dialect_.order                            ? *dialect_.order
                       : dialect_.replies == Replies::WhiteBlack ? std::array{White, Black}
                       : dialect_.replies == Replies::TotalBlack ? std::array{Total, Black}
                                                                 : std::array{Black, White};
    const bool assumed = !dialect_.order && !dialect_.sets_order();
    if (assumed && first + second > 0 && (!reply_.has_slash || dialect_.doubts_slash)) {
      notes_.push_back({"of two counts, blacks were taken to come first, and then whites",
                        {white_black, total_black}});
    }
    if (assumed && first + second > rules_.pegs && rules_.feedback == Feedback::Counts) {
      refuse(fmt::format("is {} marks for {} pegs", first + second, rules_.pegs), {total_black});
    }
    return read_counts({{order[0], first}, {order[1], second}});
  }

  /// What `right` counts beside these, where nothing is said of its places.
  Count role_of_right(const Counts& counts, int right) const {
    using enum Count;
    const bool has_black = counts.contains(Black);
    if (has_black == counts.contains(White)) {
      if (has_black || right == 0 || rules_.feedback == Feedback::Exact) return Total;
      refuse("does not say how many are in the right place", {{"feedback", "exact"}});
    }
    const Count other_role = has_black ? White : Black;
    const int other = counts.at(has_black ? Black : White);
    if (reply_.has_part || dialect_.replies == Replies::TotalBlack) return Total;
    if (dialect_.sets_order()) return other_role;
    // `3 right, 1 in place` counts the one twice. `2 right, 1 misplaced` does not.
    const bool comes_first = reply_.counts[0].first == Right;
    if (has_black && (other == 0 || (comes_first && right >= other))) return Total;
    if (!has_black && (other == 0 || !reply_.has_verb)) return Black;
    refuse("is ambiguous: the right ones may or may not include the others it counts",
           {black_white, total_black});
  }

  Reply read_counts(Counts counts) const {
    using enum Count;
    const auto take = [&](Count count) {
      const auto node = counts.extract(count);
      return node ? std::optional(node.mapped()) : std::nullopt;
    };
    const auto wrong = take(Wrong);
    if (wrong == rules_.pegs && counts.empty()) return {};
    if (const auto right = take(Right)) {
      if (!counts.emplace(role_of_right(counts, *right), *right).second) refuse("has two totals");
    }
    const auto total = take(Total);
    auto black = take(Black);
    auto white = take(White);
    const bool is_exact = rules_.feedback == Feedback::Exact;
    if (total && !black && (white || is_exact || total == 0)) black = *total - white.value_or(0);
    if (total && black && !white && !(is_exact && total == black)) white = *total - *black;
    const int marks = black.value_or(0) + white.value_or(0);
    if (!total && !wrong && !is_exact && reply_.form == Spelling::Form::Sentence && marks == 0 &&
        !(black && white)) {
      refuse("does not say how many are right; write blacks/whites, such as 0/1");
    }
    if (black.value_or(0) < 0 || white.value_or(0) < 0 || total.value_or(marks) != marks ||
        (wrong && *wrong + marks != rules_.pegs)) {
      refuse("does not add up; write blacks/whites, such as 2/1");
    }
    if (rules_.feedback == Feedback::Positional) {
      if (marks > 0) refuse_as_counts();
      return {};
    }
    if (!is_exact) {
      return parse_reply(rules_, fmt::format("{}/{}", black.value_or(0), white.value_or(0)));
    }
    if (white)
      refuse("tells whites, and exact feedback has blacks alone", {{"feedback", "counts"}});
    return parse_reply(rules_, std::to_string(marks));
  }

  [[noreturn]] void refuse_as_counts() const {
    refuse(fmt::format("is not a mark for each hole; give B, W or - for each of the {} holes",
                       rules_.pegs),
           {{"feedback", "counts"}});
  }

  [[noreturn]] void refuse(std::string_view why, std::vector<Mend> mends = {}) const {
    throw Error(fmt::format("the reply {} {}", quote(reply_.text), why), std::move(mends));
  }

  const Rules& rules_;
  const Spelling& reply_;
  const Dialect& dialect_;
  std::vector<Note>& notes_;
};

}  // namespace

Reply meaning_of(const Rules& rules, const Spelling& spelling, const Dialect& dialect,
                 std::vector<Note>* notes) {
  std::vector<Note> unwanted;
  return Interpreter(rules, spelling, dialect, notes != nullptr ? *notes : unwanted).read();
}

}  // namespace mastermind::notation
