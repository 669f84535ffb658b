#include "core/notation/remark.hpp"

#include <algorithm>
#include <string>

namespace mastermind::notation {
namespace {

/// The tags of the words, in which a number too long to be a count is unknown.
std::string tags_in(Words words) {
  std::string tags;
  for (const Word& word : words) {
    for (const std::string& piece : split_pieces(word.text)) tags += tag_of(piece);
  }
  std::erase(tags, ' ');
  return tags;
}

}  // namespace

bool is_remark(const Rules& rules, const Spelling& reply, const Word& last, Words remark,
               std::optional<Spelling>& restated) {
  using enum Spelling::Form;
  restated.reset();
  if (remark.empty()) return true;
  const Word& first = remark[0];
  const bool in_brackets = has_any(first.gap, "([");
  // In `BW - nice`, the dash belongs to the remark.
  if (last.text == "-" && !in_brackets) return false;
  const bool after_dash = is_one_of(first.text, "- -- // <-") || has_any(first.gap, "=");
  const bool after_stop = last.text.ends_with('.') || last.text.ends_with('!');
  const bool apart = in_brackets || after_dash || after_stop || has_any(first.gap, ",;|\t\"");
  // It may be a reply itself, as the second of `1122 BW | 1 black, 1 white` is.
  if (apart && !reply.is_weak()) restated = whole_spelling(rules, remark);
  if (restated && restated->is_weak()) restated.reset();
  if (restated && !in_brackets && reply.is_whole() && !restated->is_whole() &&
      restated->marks.size() < 2)
    restated.reset();
  if (restated) return true;

  const std::string text = text_of(remark);
  const std::string tags = tags_in(remark);
  const auto has = [&](const char* part) { return contains(tags, part); };
  const auto is_control = [](unsigned char c) { return (c < ' ' && c != '\t') || c == 0x7f; };
  const bool has_letters = std::ranges::any_of(text, is_letter);
  if (std::ranges::any_of(text, is_control) || holds_pair(rules, remark) ||
      (!has_letters && is_ascii(text) && has_any(text, "0123456789+-/?"))) {
    return false;
  }
  if (after_stop && text.ends_with('?') && !has_any(tags, "#n")) return true;
  if (is_digit(first.text[0]) && !in_brackets && !(apart && has_letters && reply.is_whole())) {
    return false;
  }
  if (reply.is_whole()) {
    const bool names_order = reply.form == Pair &&
                             (is_one_of(first.key, "w/b c/b w/r") ||
                              (has("w") && (has_any(tags.substr(tags.find('w')), "br") || !apart)));
    const bool goes_on =
        !apart && has_any(tags.substr(0, 1), "brwRPX") && reply.form == Pair && !reply.has_slash;
    const bool counts = has("#b") || has("#w") || has("#r") || has("#R");
    return !names_order && !goes_on && (!counts || in_brackets || after_dash);
  }
  const bool is_drawn = reply.form == Marks && !reply.in_words;
  if (has_any(tags, is_drawn ? "bwPM" : "#nbwPM") ||
      (is_drawn && !apart && has_any(tags.substr(0, 1), "n")) || has("#R") || has("nR"))
    return false;
  if (reply.form == Sentence) return in_brackets && !has_any(tags, "RXN");
  const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
  // A number and a word may be a date, or a count with its name misspelled.
  if (reply.is_weak())
    return apart || (reply.marks.size() == 1 && is_small(text[0]) && tags.starts_with('?') &&
                     first.text.size() > 3);
  if (reply.form == Marks && reply.in_words) return in_brackets || after_dash || after_stop;
  // Marks with a slip in them, as in `BB WQ`, are no remark.
  return apart || (first.text.size() > 1 && std::ranges::any_of(first.text, is_small) &&
                   !has_any(tags.substr(0, 1), "r/"));
}

std::size_t label_start(Words words) {
  const auto is_lead = [](const Word& word) {
    return means_guess(word.key) || means_turn(word.key) ||
           is_one_of(word.key, "the and then next hint clue - *");
  };
  const auto is_index = [](const Word& word) { return is_number(trimmed(word.text, "#.")); };
  std::size_t start = words.size() - 1;
  const bool has_colon = has_any(words.back().gap, ":");
  if (start > 0 && is_index(words[start - 1])) {
    const bool is_marked =
        has_colon || words[start - 1].text.ends_with('.') || has_any(words.back().gap, ")");
    if (is_marked || (start > 1 && is_lead(words[start - 2]))) --start;
  } else if (start > 0 && has_colon && !has_any(words[start - 1].gap, "(")) {
    --start;
  }
  while (start > 0 && is_lead(words[start - 1]) && !has_any(words[start - 1].gap, "(")) --start;
  return start;
}

bool holds_pair(const Rules& rules, Words words) {
  return std::ranges::any_of(words, [&](const Word& word) {
    if (!has_any(word.text, "/")) return false;
    const auto reply = whole_spelling(rules, {&word, 1});
    return reply && reply->has_slash && reply->counts[1].second <= rules.pegs;
  });
}

}  // namespace mastermind::notation
