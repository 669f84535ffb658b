#include "core/notation/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include <mastermind/error.hpp>

namespace mastermind::notation {
namespace {

using Form = Spelling::Form;

/// More than any reply has.
constexpr std::size_t most_reply_words = 48;

constexpr std::array<std::pair<char, std::string_view>, 10> mark_words{{
    {'B', "● ⚫ ⬤ black"},
    {'W', "○ ⚪ ◯ white"},
    {'K', "⬛ ■ ◼"},
    {'L', "⬜ □ ◻"},
    {'R', "🔴 red"},
    {'G', "🟩 🟢 green"},
    {'Y', "🟨 🟡 yellow"},
    {'F', "fermi"},
    {'P', "pico pica"},
    {'-', "_ · none empty blank gray grey absent bagel bagels"},
}};

/// The marks that go together. No reply mixes two kinds.
constexpr std::array mark_kinds{"bw-.",  "xo-.", "rw-.",   "BKWL-.",
                                "RWL-.", "FP-.", "gyxb-.", "GYKLBW-."};

/// The marks of one word, or nothing if it is not marks.
std::string marks_in(const Word& word) {
  std::string marks;
  if (word.key.size() > 5 * max_pegs) return marks;
  for (const std::string& piece : split_pieces(word.text)) {
    const auto* const found = std::ranges::find_if(
        mark_words, [&](const auto& entry) { return is_one_of(piece, entry.second); });
    if (found == mark_words.end() && !has_only(piece, "bwxorgy-.")) return {};
    marks += found == mark_words.end() ? piece : std::string(1, found->first);
  }
  return marks;
}

std::optional<Spelling> as_marks(const Rules& rules, Words words, std::string marks) {
  const auto in_words = [](const Word& word) {
    return is_letter(word.key[0]) && !has_any(marks_in(word), "bwxorgy");
  };
  Spelling reply{.form = Form::Marks, .in_words = std::ranges::any_of(words, in_words)};
  // In `black: none, white: none`, the words are not all marks.
  const auto is_uneven = [&](const Word& word) { return word.gap != words.back().gap; };
  if (reply.in_words && !has_any(marks, "FP") &&
      std::ranges::any_of(words.subspan(words[0].text == "-" && words.size() > 1 ? 2 : 1),
                          is_uneven))
    return {};
  // A sentence may end after the marks, and a dash may lead up to them.
  const bool too_many = std::ssize(marks) > rules.pegs;
  if (marks.ends_with('.') && (too_many || reply.in_words)) marks.pop_back();
  if (std::ssize(marks) > rules.pegs && words.size() > 1 && words[0].text == "-") {
    marks.erase(0, 1);
    words = words.subspan(1);
  }
  const auto holds = [&](const char* kind) { return has_only(marks, kind); };
  if (std::ranges::none_of(mark_kinds, holds)) return {};
  const bool per_hole = std::ssize(marks) == rules.pegs;
  if (marks == "-" || (marks == "--" && !per_hole)) return Spelling{.in_words = reply.in_words};
  const bool is_spread = words.size() > 1 && words.size() != marks.size();
  if (rules.feedback == Feedback::Positional && is_spread) return {};
  const bool needs_holes =
      has_only(marks, ".") || has_any(marks, "gy") || (has_any(marks, "x") && has_any(marks, "b"));
  if (needs_holes && !per_hole) return {};
  reply.marks = marks;
  return reply;
}

struct Token {
  char tag = '?';
  std::string text;
};

using Tokens = std::span<const Token>;

void add_tokens(const Word& word, std::vector<Token>& tokens) {
  const bool negative = word.key.size() > 1 && word.key[0] == '-' && is_digit(word.key[1]);
  if (negative || word.key.size() > 100) return tokens.push_back({});
  for (std::string& piece : split_pieces(word.text)) {
    const bool is_initial = is_one_of(piece, "a b c r w");
    tokens.push_back({is_initial ? 'i' : tag_of(piece), std::move(piece)});
  }
}

std::optional<Spelling> as_numbers(Tokens tokens) {
  while (!tokens.empty() && (tokens.back().tag == '.' || tokens.back().text == "*")) {
    tokens = tokens.first(tokens.size() - 1);
  }
  while (!tokens.empty() && is_one_of(tokens[0].text, "- *")) tokens = tokens.subspan(1);
  std::string tags;
  Spelling reply;
  bool padded = false;
  for (const Token& token : tokens) {
    tags += token.tag;
    if (token.tag == '/') reply.has_slash = token.text == "/";
    if (token.tag != '/') reply.counts.emplace_back(Count::Unknown, value_of(token.text));
    padded |= token.text.size() > 1 && token.text[0] == '0';
  }
  if (tags == "#" || (tags == "n" && tokens[0].text != "no")) {
    reply.in_words = tags == "n";
    reply.form = reply.in_words && reply.counts[0].second == 0 ? Form::Nothing : Form::Number;
    reply.marks = tokens[0].text;
    return reply;
  }
  reply.form = Form::Pair;
  // 01/02 is what a spreadsheet makes of 1/2 when it takes it for a date.
  if (tags == "##" || (tags == "#/#" && !padded)) return reply;
  return {};
}

/// A number and the tags of the words that say what it counts.
struct Clause {
  std::optional<int> number;
  std::string tags;
  char lead = '#';  ///< The tag of the number.
};

/// Settles the words whose tag depends on their neighbors, and drops those that add nothing.
std::vector<Token> significant(Tokens tokens, Spelling& reply) {
  const auto tag_at = [&](std::size_t i) { return i < tokens.size() ? tokens[i].tag : ' '; };
  const auto is_bulls = [&](std::size_t i) {
    return tokens[i].text == "a" && (tag_at(i - 1) == '#' || tag_at(i + 1) == '#');
  };
  bool has_bulls = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) has_bulls |= is_bulls(i);
  std::vector<Token> kept;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    auto [tag, text] = tokens[i];
    const bool before_number = tag_at(i + 1) == '#' || tag_at(i + 1) == 'n';
    if (text == "a" && !is_bulls(i)) {
      tag = kept.empty() && !before_number ? 'n' : ' ';
      text = "one";
    } else if (tag == 'i') {
      tag = is_one_of(text, "w c") || (text == "b" && has_bulls) ? 'w' : 'b';
      reply.b_may_be_cows = text == "b" && !has_bulls && kept.size() <= 1;
    }
    if ((tag == 'E' || tag == 'M') && tag_at(i + 1) == 'P') tag = 'O';
    if ((tag == 'L' || text == "one") && tag_at(i + 1) == 'n') tag = ' ';  // As in `one single`.
    if (tag == 'L' && before_number) tag = ' ';
    // `The 2 is right` and `4 is well placed` point at a digit, and count nothing.
    const bool is_named =
        i > 0 && kept.empty() && is_one_of(tokens[i - 1].text, "the number digit");
    const bool is_subject = i + 1 < tokens.size() && tokens[i + 1].text == "is";
    if (tag == '#' && (is_named || (is_subject && value_of(text) > 1))) tag = '?';
    reply.has_part |= (tag == 'Q' || tag == 'L' || tag == 'E') && kept.size() > 1;
    reply.has_verb |= is_one_of(text, "is are belong belongs but");
    reply.in_words |= tag == 'n';
    if (!has_any(" j./Q", {&tag, 1})) kept.push_back({tag, text});
  }
  return kept;
}

/// The numbers all stand before their words, or all after.
std::vector<Clause> clauses_of(const Rules& rules, Tokens tokens) {
  const auto is_amount = [](const Token& token) { return has_any("#nLME", {&token.tag, 1}); };
  const bool number_first = is_amount(tokens[0]);
  std::vector<Clause> clauses(1);
  for (const Token& token : tokens) {
    if (clauses.back().number && (is_amount(token) || !number_first)) clauses.emplace_back();
    Clause& clause = clauses.back();
    if (!is_amount(token)) {
      clause.tags += token.tag;
      continue;
    }
    const int all = clauses.size() > 1 ? clauses[0].number.value_or(0) : rules.pegs;
    clause.lead = token.tag;
    clause.number = token.text == "both" ? 2
                    : token.tag == 'L'   ? all
                    : token.tag == 'M'   ? 1
                                         : value_of(token.text);
  }
  return clauses;
}

std::optional<Spelling> as_clauses(const Rules& rules, Tokens all_tokens) {
  Spelling reply{.form = Form::Labeled};
  const std::vector<Token> tokens = significant(all_tokens, reply);
  if (tokens.empty()) return {};
  if (tokens.size() == 1 && tokens[0].tag == 'n' && value_of(tokens[0].text) == 0 &&
      is_one_of(all_tokens.back().text, "pegs pins marks")) {
    return Spelling{};
  }
  const std::vector<Clause> clauses = clauses_of(rules, tokens);
  const bool has_total = count_of(clauses[0].tags) == Count::Right;
  for (const Clause& clause : clauses) {
    const Count count = count_of(clause.tags);
    const auto is_taken = [&](const auto& other) { return other.first == count; };
    if (!clause.number || count == Count::Unknown || std::ranges::any_of(reply.counts, is_taken)) {
      return {};
    }
    if (!has_any(clause.tags, "brw") || has_any(clause.tags, "RPX")) reply.form = Form::Sentence;
    const std::size_t index = reply.counts.size();
    int number = *clause.number;
    if (clause.lead == 'E' && count == Count::Wrong && index > 0) continue;
    if (clause.lead == 'E') {  // As in `two are right, one in place and the other misplaced`.
      if (!has_total || index != 2) return {};
      number = reply.counts[0].second - reply.counts[1].second;
    }
    if ((clause.lead == 'L' && index > 0 && !has_total) || number < 0) return {};
    if (clause.lead == 'M' && (index == 0 || (has_total && index == 1))) return {};
    reply.counts.emplace_back(count, number);
  }
  reply.b_may_be_cows &= reply.counts.size() == 1;
  return reply;
}

/// What spreadsheets make of 1/2: `2-Jan`, `1/2/2026`, `2026-01-02`, `01/02` or a day's number.
bool looks_like_date(const std::vector<std::string>& pieces) {
  const auto is_month = [](const std::string& piece) {
    return is_one_of(piece,
                     "jan feb mar apr may jun jul aug sep sept oct nov dec january february march "
                     "april june july august september october november december");
  };
  const auto is_year_or_day_number = [](const std::string& piece) {
    return is_number(piece) && (piece.size() == 4 || piece.size() == 5) && piece >= "19";
  };
  const auto is_padded = [](const auto& piece) { return piece.size() == 2 && piece[0] == '0'; };
  const auto joints = std::ranges::count_if(
      pieces, [](const std::string& piece) { return is_one_of(piece, "/ - ."); });
  const auto numbers = std::ranges::count_if(pieces, is_number);
  return (numbers > 0 && std::ranges::any_of(pieces, is_month)) || (numbers >= 3 && joints >= 2) ||
         std::ranges::any_of(pieces, is_year_or_day_number) ||
         (numbers == 2 && joints > 0 && std::ranges::any_of(pieces, is_padded));
}

}  // namespace

std::vector<Spelling> spellings_of(const Rules& rules, Words words, bool after_pegs) {
  words = words.first(std::min(words.size(), most_reply_words));
  const auto leads_up = [&](std::size_t i) {
    return i + 1 < words.size() &&
           (tag_of(words[i].key) == 'j' || is_one_of(words[i].key, "is and"));
  };
  std::size_t start = 0;
  while (leads_up(start) || (leads_up(start + 1) && words[start].text == "-")) ++start;
  after_pegs &= start == 0 && !words.empty() && !words[0].after_break();

  std::vector<Spelling> found;
  std::vector<Token> tokens;
  std::string marks;
  bool all_marks = true;
  bool all_known = true;
  for (std::size_t end = start + 1; end <= words.size() && (all_marks || all_known); ++end) {
    const Word& word = words[end - 1];
    const Words typed = words.subspan(start, end - start);
    const std::string more = all_marks ? marks_in(word) : "";
    marks += more;
    all_marks =
        !more.empty() && !(after_pegs && is_one_of(word.key, "black white red green yellow"));
    add_tokens(word, tokens);
    all_known = std::ranges::count(tokens, '?', &Token::tag) == 0 &&
                std::ranges::count(tokens, '#', &Token::tag) <= 4;
    std::optional<Spelling> reply = all_marks ? as_marks(rules, typed, marks) : std::nullopt;
    if (!reply && all_known) reply = as_numbers(tokens);
    const bool dangles = is_one_of(word.key, "the and but an");
    if (!reply && all_known && !dangles) reply = as_clauses(rules, tokens);
    if (!reply) continue;
    reply->size = end;
    reply->text = text_of(typed.subspan(typed.size() > 1 && typed[0].text == "-" ? 1 : 0));
    found.push_back(*std::move(reply));
  }
  std::ranges::reverse(found);
  return found;
}

std::optional<Spelling> whole_spelling(const Rules& rules, Words words) {
  const std::vector<Spelling> replies = spellings_of(rules, words);
  if (replies.empty() || replies[0].size < words.size()) return {};
  return replies[0];
}

void refuse_reply(const Rules& rules, Words words) {
  if (words.empty()) throw Error("the reply is missing; write - if it has no marks");
  const std::string text = text_of(words.first(std::min(words.size(), most_reply_words)));
  const std::vector<std::string> pieces = split_pieces(text.substr(0, 1000));
  const auto unknown = std::ranges::find_if(pieces, [](const std::string& piece) {
    return piece.size() > 1 && tag_of(piece) == '?' && marks_in({piece, piece}).empty();
  });
  std::string why = "is not understood";
  if (words.size() > 2 && unknown != pieces.end()) why += ", because of " + quote(*unknown);
  why += rules.feedback == Feedback::Positional
             ? fmt::format("; give B, W or - for each of the {} holes", rules.pegs)
         : rules.feedback == Feedback::Exact ? "; write the number of blacks"
                                             : "; write blacks/whites, such as 2/1";
  if (words.size() <= 3 && looks_like_date(pieces) &&
      (words.size() == 1 || !has_any(words[0].text, "/") || words[0].text.size() > 3)) {
    why =
        "looks like a date, which is what a spreadsheet makes of a reply such as 1/2; format the "
        "column as text, or give blacks and whites a column each";
  }
  throw Error(fmt::format("the reply {} {}", quote(text), why));
}

}  // namespace mastermind::notation
