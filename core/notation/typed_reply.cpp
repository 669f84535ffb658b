#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "core/notation/typed.hpp"

// Each spelling of a reply is turned into the project's own, which parse_reply() then checks.
namespace mastermind::notation {
namespace {

using Pieces = std::vector<std::string>;

/// Runs of digits, runs of letters, and other characters one by one, in lower case.
Pieces split_pieces(std::span<const Word> words) {
  Pieces pieces;
  for (const Word& word : words) {
    char last = ' ';
    for (const char c : lowercase(word.text)) {
      if (!(is_digit(c) && is_digit(last)) && !(is_letter(c) && is_letter(last))) {
        pieces.emplace_back();
      }
      pieces.back() += last = c;
    }
  }
  return pieces;
}

/// Marks such as `wbb-`, `XXO` or `● ● ○`, as b, w and -. Two kinds of mark are never mixed.
std::optional<std::string> as_marks(std::span<const Word> words) {
  std::string typed;
  for (const Word& word : words) typed += lowercase(word.text);
  for (const auto& [black, white] :
       {std::pair<std::string_view, std::string_view>{"b", "w"}, {"x", "o"}, {"●", "○"}}) {
    std::string marks;
    std::string_view rest = typed;
    while (rest.starts_with(black) || rest.starts_with(white) || rest.starts_with('-')) {
      marks += rest.starts_with(black) ? 'b' : rest.starts_with(white) ? 'w' : '-';
      rest.remove_prefix(marks.back() == '-' ? 1 : black.size());
    }
    if (rest.empty()) return marks;
  }
  return {};
}

/// What spreadsheets make of 1/2: `2-Jan`, `1/2/2026`, `2026-01-02`, `01/02` or a day's number.
bool looks_like_date(const Pieces& pieces) {
  const auto is_month = [](const std::string& piece) {
    return is_one_of(piece,
                     "jan feb mar apr may jun jul aug sep sept oct nov dec january february march "
                     "april june july august september october november december");
  };
  const auto is_year_or_day_number = [](const std::string& piece) {
    return is_number(piece) && (piece.size() == 4 || piece.size() == 5) && piece >= "19";
  };
  const auto is_padded = [](const std::string& piece) {
    return piece.size() == 2 && piece[0] == '0';
  };
  const auto joints = std::ranges::count_if(
      pieces, [](const std::string& piece) { return is_one_of(piece, "/ - ."); });
  const auto numbers = std::ranges::count_if(pieces, is_number);
  return (numbers > 0 && std::ranges::any_of(pieces, is_month)) || (numbers >= 3 && joints >= 2) ||
         std::ranges::any_of(pieces, is_year_or_day_number) ||
         (numbers == 2 && joints > 0 && std::ranges::any_of(pieces, is_padded));
}

/// The counts as they were typed. One that the reply does not mention is empty.
struct Counts {
  std::string black;
  std::string white;
};

class ReplyReader {
 public:
  ReplyReader(const Rules& rules, std::span<const Word> words)
      : rules_(rules), words_(words), pieces_(split_pieces(words)) {}

  Reply read(bool white_first) {
    if (pieces_ == Pieces{"-"} || pieces_ == Pieces{"none"}) return {};
    if (const auto marks = as_marks(words_)) return from_marks(*marks);
    if (rules_.feedback == Feedback::Positional) refuse_spelling();
    if (looks_like_date(pieces_)) {
      refuse(
          "looks like a date, which is what a spreadsheet makes of a reply such as 1/2; format "
          "the column as text, or give blacks and whites a column each");
    }
    if (words_.front().text == "-") pieces_.erase(pieces_.begin());  // As in `1122 - 2/1`.
    const bool labeled =
        std::ranges::any_of(pieces_, [](const auto& p) { return is_letter(p[0]); });
    return from_counts(labeled ? labeled_counts() : bare_counts(white_first));
  }

 private:
  Reply from_marks(const std::string& marks) const {
    if (rules_.feedback == Feedback::Positional) {
      const bool spread = words_.size() > 1 && words_.size() != marks.size();
      if (std::ssize(marks) != rules_.pegs || spread) refuse_spelling();
      return parse_reply(rules_, marks);
    }
    if (std::ssize(marks) > rules_.pegs) {
      refuse(fmt::format("is {} marks for {} pegs", marks.size(), rules_.pegs));
    }
    const auto whites = std::ranges::count(marks, 'w');
    return from_counts(
        {std::to_string(std::ranges::count(marks, 'b')), whites > 0 ? std::to_string(whites) : ""});
  }

  Counts bare_counts(bool white_first) const {
    if (!is_number(pieces_.front()) || !is_number(pieces_.back())) refuse_spelling();
    Counts counts{pieces_.front(), pieces_.back()};
    if (pieces_.size() == 1) {
      if (rules_.feedback == Feedback::Exact) return {.black = counts.black};
      if (counts.black.size() != 2 || rules_.pegs > 9) {
        refuse(
            "is one number; write blacks/whites, such as 2/0 (a spreadsheet makes 02 into 2), "
            "or use --feedback exact if only blacks are told");
      }
      counts = {counts.black.substr(0, 1), counts.black.substr(1)};
    } else if (pieces_.size() > 3 || (pieces_.size() == 3 && !is_joint())) {
      refuse_spelling();
    }
    if (white_first) std::swap(counts.black, counts.white);
    return counts;
  }

  /// Whether the second of three pieces joins the others. In `2 -1` it is a sign instead.
  bool is_joint() const {
    return pieces_[1] == "/" || (pieces_[1] == "-" && !words_.back().text.starts_with('-'));
  }

  Counts labeled_counts() {
    std::erase_if(pieces_, [](const std::string& p) { return is_one_of(p, "/ + & and peg pegs"); });
    if (pieces_.empty() || pieces_.size() % 2 != 0) refuse_spelling();
    const bool b_is_white = std::ranges::count(pieces_, "a") > 0;
    Counts counts;
    for (std::size_t i = 0; i < pieces_.size(); i += 2) {
      const std::string& label = pieces_[i + 1];
      const bool white =
          is_one_of(label, "w white whites c cow cows") || (label == "b" && b_is_white);
      std::string& count = white ? counts.white : counts.black;
      if (!is_number(pieces_[i]) || !count.empty() ||
          !(white || is_one_of(label, "a b black blacks bull bulls"))) {
        refuse_spelling();
      }
      count = pieces_[i];
    }
    if (pieces_.size() == 2 && pieces_[1] == "b" && rules_.feedback == Feedback::Counts) {
      refuse(
          fmt::format("is ambiguous: B may be black, or the cows of 0A{0}B; write {0}/0 or 0/{0}",
                      pieces_[0].substr(0, 2)));
    }
    return counts;
  }

  Reply from_counts(const Counts& counts) const {
    const std::string black = counts.black.empty() ? "0" : counts.black;
    if (rules_.feedback == Feedback::Counts) {
      return parse_reply(rules_, black + '/' + (counts.white.empty() ? "0" : counts.white));
    }
    if (!counts.white.empty()) {
      refuse("tells whites, and --feedback exact has blacks alone; drop one or the other");
    }
    return parse_reply(rules_, black);
  }

  [[noreturn]] void refuse_spelling() const {
    refuse(rules_.feedback == Feedback::Positional
               ? fmt::format("is not understood; give B, W or - for each of the {} holes, or use "
                             "--feedback counts",
                             rules_.pegs)
           : rules_.feedback == Feedback::Exact
               ? "is not understood; write the number of blacks"
               : "is not understood; write blacks/whites, such as 2/1");
  }

  [[noreturn]] void refuse(std::string_view why) const {
    std::string typed;
    for (const Word& word : words_) typed += (typed.empty() ? "" : " ") + word.text;
    throw Error(fmt::format("the reply {} {}", quote(typed), why));
  }

  const Rules& rules_;
  std::span<const Word> words_;
  Pieces pieces_;
};

}  // namespace

Reply read_reply(const Rules& rules, std::span<const Word> words, bool white_first) {
  if (words.empty()) throw Error("the reply is missing; write - if it has no marks");
  return ReplyReader(rules, words).read(white_first);
}

}  // namespace mastermind::notation
