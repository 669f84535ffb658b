#include "tests/puzzle/replayer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <optional>
#include <sstream>

#include "tests/support/naive.hpp"

// It shares nothing with the ladder. A sentence is checked by trying every code against those
// pencil marks that its kind may use: one about marks may not look at the holes, nor one about
// blacks at the counts, so neither can lean on a link between them that was never stated.
namespace mastermind::testing {
namespace {

using Counts = std::array<int, 16>;

struct Pencil {
  std::array<unsigned, 16> holes{};
  Counts least{};
  Counts most{};
  unsigned solved = 0;  ///< The holes that were said to be one color.

  friend bool operator==(const Pencil&, const Pencil&) = default;
};

struct Candidate {
  Code code;
  Counts copies{};
  std::vector<Reply> replies;
};

bool says(const std::string& text, const char* words) {
  return text.find(words) != std::string::npos;
}

std::vector<std::string> words_of(std::string text) {
  std::erase_if(text, [](char c) { return c == ',' || c == '.'; });
  std::istringstream in(text);
  std::vector<std::string> words;
  for (std::string word; in >> word;) words.push_back(word);
  return words;
}

class Replayer {
 public:
  explicit Replayer(const Position& position)
      : rules_(position.rules), rows_(position.rows), symbols_(symbols_of(rules_)) {
    for (const Code code : naive_secrets({rules_})) {
      Candidate& one = all_.emplace_back(Candidate{code});
      for (int hole = 0; hole < rules_.pegs; ++hole) ++one.copies[code[hole]];
      for (const Row& row : rows_) one.replies.push_back(score(rules_, row.guess, code));
    }
    std::fill_n(pencil.holes.begin(), rules_.pegs, (1U << rules_.colors) - 1);
    std::fill_n(pencil.most.begin(), rules_.colors,
                rules_.repeats == Repeats::All ? rules_.pegs : 1);
  }

  /// Returns the sentence that fails, if any.
  std::string follow(std::string step) {
    std::optional<Pencil> outside;  // Before the supposition.
    std::optional<Pencil> trunk;    // Before its cases.
    std::vector<Pencil> failed;     // The suppositions or cases that have ended in a contradiction.
    Pencil supposed;
    std::string reason;
    for (step += ' '; !step.empty();) {
      const std::string sentence = step.substr(0, step.find(". ") + 2);
      step.erase(0, sentence.size());
      const auto so = sentence.find(", so ");
      const std::string conclusion = so == std::string::npos ? "" : sentence.substr(so + 5);
      bool holds = true;
      if (sentence.starts_with("Suppose that ")) {
        outside = pencil;
        pencil = supposed = with(sentence);
      } else if (sentence.starts_with("In one case") || sentence.starts_with("In another case")) {
        holds = !trunk || fails(reason, supposed, failed);
        if (!trunk) trunk = pencil;
        pencil = *trunk;
        pencil = supposed = with(sentence);
      } else if (sentence.starts_with("That cannot be") || sentence.starts_with("Every case")) {
        holds = outside && fails(reason, supposed, failed);
        if (trunk) holds = holds && covers(*trunk, failed);
        if (trunk) failed = {opening_};
        pencil = outside.value_or(pencil);
        failed.push_back(with(conclusion));
        holds = holds && covers(pencil, failed) && failed.back() != pencil;
        pencil = failed.back();
      } else if (sentence.starts_with("No short argument")) {
        pencil = with(sentence);
      } else {
        reason += sentence.substr(0, so) + " ";
        if (conclusion.empty()) continue;
        const Pencil after = with(conclusion);
        holds = after != pencil && is_one_idea(reason, after) && cites_the_pencil(reason) &&
                implies(reason, after);
        pencil = after;
      }
      if (!holds) return (reason + "| ").append(sentence);
      if (sentence.starts_with("Suppose")) opening_ = supposed;
      reason.clear();
    }
    return reason;
  }

  Pencil pencil;

 private:
  int color_of(const std::string& word) const {
    return word.size() == 1 ? static_cast<int>(symbols_.find(word[0])) : -1;
  }

  /// The pencil marks with the facts of a clause such as `color 1 is absent and hole 2 is not 3`.
  Pencil with(const std::string& clause) const {
    Pencil after = pencil;
    const std::vector<std::string> words = words_of(clause + " end");
    const auto starts_fact = [&](std::size_t i) {
      return words[i].starts_with("hole") || words[i].starts_with("color") || words[i] == "end";
    };
    for (std::size_t i = 0; words[i] != "end";) {
      if (!starts_fact(i++)) continue;
      const bool of_holes = words[i - 1].starts_with("hole");
      std::vector<int> subjects;
      for (; words[i].size() == 1 || words[i] == "and"; ++i) {
        if (words[i] == "and") continue;
        subjects.push_back(of_holes ? std::stoi(words[i]) - 1 : color_of(words[i]));
      }
      std::vector<std::string> fact;
      while (!starts_fact(i)) fact.push_back(words[i++]);
      for (const int subject : subjects) {
        of_holes ? note_hole(subject, fact, after) : note_color(subject, fact, after);
      }
    }
    return after;
  }

  void note_hole(int hole, const std::vector<std::string>& fact, Pencil& after) const {
    unsigned colors = 0;
    for (const std::string& word : fact) colors |= color_of(word) < 0 ? 0 : 1U << color_of(word);
    after.holes[hole] &= fact[1] == "not" ? ~colors : colors;
    if (fact[1] == "not" || !std::has_single_bit(colors)) return;
    after.solved |= 1U << hole;
    int placed = 0;
    for (int other = 0; other < rules_.pegs; ++other) {
      placed += (after.solved >> other & 1) != 0 && after.holes[other] == colors ? 1 : 0;
    }
    int& least = after.least[std::countr_zero(colors)];
    least = std::max(least, placed);
  }

  static void note_color(int color, const std::vector<std::string>& fact, Pencil& after) {
    static const auto times = words_of("absent once twice three four five six seven eight");
    for (std::size_t i = 1; i < fact.size(); ++i) {
      const auto count = static_cast<int>(std::ranges::find(times, fact[i]) - times.begin());
      if (count == std::ssize(times)) continue;
      if (fact[i - 1] != "most") after.least[color] = std::max(after.least[color], count);
      if (fact[i - 1] != "least") after.most[color] = std::min(after.most[color], count);
    }
    for (unsigned& colors : after.holes) colors &= after.most[color] == 0 ? ~(1U << color) : ~0U;
  }

  bool obeys(const Candidate& one, const Pencil& marks, bool holes = true,
             bool counts = true) const {
    for (int hole = 0; holes && hole < rules_.pegs; ++hole) {
      if ((marks.holes[hole] >> one.code[hole] & 1) == 0) return false;
    }
    for (int c = 0; counts && c < rules_.colors; ++c) {
      if (one.copies[c] < marks.least[c] || one.copies[c] > marks.most[c]) return false;
    }
    return true;
  }

  /// Whether every code that obeys the marks obeys one of the cases.
  bool covers(const Pencil& marks, const std::vector<Pencil>& cases) const {
    return std::ranges::all_of(all_, [&](const Candidate& one) {
      return !obeys(one, marks) ||
             std::ranges::any_of(cases, [&](const Pencil& part) { return obeys(one, part); });
    });
  }

  std::vector<int> rows_named(const std::string& reason) const {
    const std::vector<std::string> words = words_of(reason);
    std::vector<int> named;
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
      const bool is_number = std::isdigit(static_cast<unsigned char>(words[i + 1][0])) != 0;
      if (is_number && (words[i] == "Row" || words[i] == "row" || words[i] == "Rows")) {
        named.push_back(std::stoi(words[i + 1]) - 1);
      }
      if (words[i] == "Rows") named.push_back(std::stoi(words[i + 3]) - 1);
    }
    std::ranges::sort(named);
    named.erase(std::unique(named.begin(), named.end()), named.end());
    return named;
  }

  /// Whether the reason leaves only codes that obey `after`, or with none, no code at all.
  bool implies(const std::string& reason, const std::optional<Pencil>& after) const {
    const std::vector<int> named = rows_named(reason);
    const bool whole =
        says(reason, "white") || says(reason, "marked hole") || says(reason, "other marks");
    const bool blacks = !whole && (says(reason, "black") || says(reason, "is left for") ||
                                   says(reason, "no color for"));
    const bool marks = !whole && (says(reason, "mark") || reason.starts_with("The code"));
    return std::ranges::all_of(all_, [&](const Candidate& one) {
      if (!obeys(one, pencil, !marks, !blacks)) return true;
      for (const int row : named) {
        const Reply got = one.replies[row];
        const Reply given = rows_[row].reply;
        if (blacks  ? got.black != given.black
            : marks ? got.black + got.white != given.black + given.white
                    : got != given) {
          return true;
        }
      }
      return after && obeys(one, *after, !marks, !blacks);
    });
  }

  bool fails(const std::string& reason, const Pencil& supposed, std::vector<Pencil>& failed) const {
    failed.push_back(supposed);
    return !reason.empty() && cites_the_pencil(reason) && implies(reason, {});
  }

  /// A reason has two rows at most. One that can only cross out must not skip to what is left.
  bool is_one_idea(const std::string& reason, const Pencil& after) const {
    const bool crosses_out = says(reason, "has no blacks") || says(reason, "it is right in") ||
                             says(reason, "is already in") || says(reason, "the row does not");
    return rows_named(reason).size() <= 2 && (!crosses_out || after.solved == pencil.solved);
  }

  /// The single digits that directly follow the words.
  static std::string digits_after(const std::string& reason, const std::string& words) {
    std::string digits;
    for (const std::string& word : words_of(reason.substr(reason.find(words) + words.size()))) {
      if (word.size() == 1) {
        digits += word;
      } else if (word != "and" && word != "only" && !word.starts_with("hole")) {
        break;
      }
    }
    return digits;
  }

  /// Whether the pegs and holes that a reason lists are just those that the pencil marks show.
  bool cites_the_pencil(const std::string& reason) const {
    const std::vector<int> named = rows_named(reason);
    const auto lists_holes = [&](const char* words, auto is_listed) {
      if (!says(reason, words)) return true;
      std::string shown;
      for (int hole = 0; hole < rules_.pegs; ++hole) {
        if (is_listed(hole)) shown += std::to_string(hole + 1);
      }
      return digits_after(reason, words) == shown;
    };
    const auto lists_pegs = [&](const char* words, const Counts& bound) {
      if (!says(reason, words) || says(reason, "white")) return true;
      std::string shown;
      for (int color = 0; color < rules_.colors; ++color) {
        int guessed = named.empty() ? rules_.pegs : 0;
        for (int hole = 0; hole < rules_.pegs && !named.empty(); ++hole) {
          guessed += rows_[named[0]].guess[hole] == color ? 1 : 0;
        }
        shown.append(std::min(guessed, bound[color]), symbols_[color]);
      }
      return digits_after(reason, words) == shown;
    };
    const auto is_open = [&](int hole) {
      const int color = named.empty() ? color_of(words_of(reason)[1]) : rows_[named[0]].guess[hole];
      return (pencil.holes[hole] >> color & 1) != 0;
    };
    const auto is_sure = [&](int hole) {
      return is_open(hole) && (pencil.solved >> hole & 1) != 0;
    };
    if (reason.starts_with("Color ")) {
      // As in `Color 3 must appear twice`, or `Color 3 appears at most once`.
      std::vector<std::string> words = words_of(reason);
      std::ranges::replace(words, std::string("appear"), std::string("least"));
      Pencil cited = pencil;
      note_color(color_of(words[1]), words, cited);
      if (cited != pencil) return false;
    }
    return lists_holes("it can be right in", is_open) && lists_holes("it is right in", is_sure) &&
           lists_holes("fits only", is_open) && lists_holes("is already in", is_sure) &&
           lists_pegs("it can earn marks with", pencil.most) &&
           lists_pegs("it can draw on", pencil.most) &&
           lists_pegs("it matches the code's", pencil.least) &&
           lists_pegs("it includes", pencil.least);
  }

  const Rules& rules_;
  const std::vector<Row>& rows_;
  std::string symbols_;
  std::vector<Candidate> all_;
  Pencil opening_;  ///< The marks at the start of the latest supposition.
};

}  // namespace

std::string replay_steps(const Position& position, const std::vector<std::string>& steps,
                         std::vector<std::uint16_t>& colors) {
  Replayer replayer(position);
  for (const std::string& step : steps) {
    if (std::string fault = replayer.follow(step); !fault.empty()) return fault;
  }
  colors.assign(replayer.pencil.holes.begin(), replayer.pencil.holes.begin() + position.rules.pegs);
  return "";
}

}  // namespace mastermind::testing
