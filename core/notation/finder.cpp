#include "core/notation/finder.hpp"

#include <algorithm>

#include <mastermind/error.hpp>

namespace mastermind::notation {

bool is_decimal(std::string_view word) {
  return is_digit(word[0]) && (word.ends_with(".0") || contains(word, "E+"));
}

std::optional<Span> GuessFinder::find_guess(std::size_t at, bool later) const {
  bool starts_run = true;
  for (std::size_t i = at; i < words_.size(); ++i) {
    const bool anchored = is_anchor(at, i);
    const bool is_peg = palette_.is_peg(words_[i]);
    if (const std::size_t size = is_peg && i > at ? legend_size(i) : 0; size > 0) {
      i += size - 1;
      continue;
    }
    const bool is_label = is_peg && is_row_number(i);
    const bool may_spread = !is_label && (starts_run || words_[i].after_break());
    starts_run = !is_peg || is_label;
    const std::size_t end = guess_end(i, may_spread);
    if (end > i && ((anchored && !later) || has_reply({i, end}, true))) return Span{i, end};
  }
  return {};
}

std::optional<Span> GuessFinder::find_stray(std::size_t at, std::optional<Span> next) const {
  const std::size_t stop = next ? next->begin : words_.size();
  for (std::size_t i = at; i < stop; ++i) {
    const bool is_named = i > at && means_guess(words_[i - 1].key);
    if (i > at + 40 && !is_named) continue;
    for (const std::size_t size : {pegs_, std::size_t{1}, pegs_ - 1, pegs_ + 1, pegs_ + 2}) {
      const Span span{i, i + size};
      if (size > 0 && span.end < stop && is_stray(span, is_named || is_anchor(at, i))) return span;
    }
  }
  return {};
}

Span GuessFinder::first_words(std::size_t at) const {
  for (std::size_t i = at + 1; i + 1 < std::min(words_.size(), at + 5); ++i) {
    if (has_any(words_[i].gap, ":") && is_letter(words_[at].text[0]) &&
        (means_guess(words_[at].key) || means_turn(words_[at].key))) {
      return first_words(i);
    }
  }

  std::size_t end = std::min(at + 1, words_.size());
  while (end < std::min(words_.size(), at + pegs_) && may_be_peg(words_[at]) &&
         may_be_peg(words_[end]) && !words_[end].after_break()) {
    ++end;
  }
  return {at, end};
}

bool GuessFinder::has_row_shape() const {
  const std::size_t size = words_.size();
  if (size == 0) return false;
  const Word& last = words_.back();
  if (last.text.size() == 3 && is_digit(last.text[0]) && last.text[1] == '/') return true;
  const std::string& first = words_[0].text;
  if (size == 2 && first.size() == 3 && first[1] == '/' && palette_.is_code(last)) return true;
  if ((size == 2 || size == 3) && std::ranges::any_of(words_[1].text, is_digit) &&
      (is_decimal(first) || (is_number(first) && first.size() <= pegs_ + 1))) {
    return true;
  }
  const bool time_of_day = size > 2 && last.after_break() && last.text.size() == 2 &&
                           is_number(last.text) && words_[size - 2].text.size() >= 2 &&
                           is_digit(words_[size - 2].text.back());
  if (time_of_day || has_any(last.text, ".!")) return false;
  for (std::size_t count = 1; count <= std::min<std::size_t>(size, max_pegs); ++count) {
    const auto reply = whole_spelling(rules_, from(size - count));
    if (reply && is_terse(*reply)) return true;
  }
  return false;
}

std::size_t GuessFinder::guess_end(std::size_t i, bool may_spread) const {
  const bool dashed = i + 1 < words_.size() && words_[i + 1].text == "-";
  const std::size_t step = dashed ? 2 : 1;
  const std::size_t end = i + step * (pegs_ - 1) + 1;
  bool spread = may_spread && pegs_ > 1 && end <= words_.size();
  for (std::size_t k = i; spread && k < end; ++k) {
    spread = (k - i) % step == 0 ? palette_.is_peg(words_[k]) : words_[k].text == "-";
  }
  if (!spread) return palette_.is_code(words_[i]) ? i + 1 : i;
  // Where a break marks the end of the guess, a peg too many or too few must not shift the reply.
  for (std::size_t k = i + 1; !dashed && k < std::min(words_.size(), end + max_pegs); ++k) {
    if (words_[k].after_break()) {
      const bool is_count_name = k > end && !is_digit(words_[k - 1].text[0]) && has_reply({i, end});
      const bool is_remark = k > end && has_any(words_[k].gap, "([") && !has_reply({i, k});
      return k == i + 1 || is_count_name || is_remark ? end : k;
    }
    if (!palette_.is_peg(words_[k])) break;
  }
  return end;
}

std::vector<Spelling> GuessFinder::replies_after(Span guess) const {
  return spellings_of(rules_, from(guess.end), guess.end - guess.begin > 1);
}

bool GuessFinder::may_be_peg(const Word& word) const {
  return word.text.size() == 1 || palette_.is_peg(word) || is_color_word(word.key);
}

bool GuessFinder::is_anchor(std::size_t at, std::size_t i) const {
  const bool after_bullet = i == at + 1 && is_one_of(words_[at].text, "- * ** + > • ·");
  if (i == at || after_bullet) return true;
  const std::string& label = words_[i - 1].key;
  const bool is_time = words_[i].gap == ":" && is_number(label) && words_[i].text.size() == 2;
  return has_any(words_[i].gap, ":") && !is_time &&
         !(is_one_of(label, "colors colours symbols") && palette_.is_peg(words_[i]));
}

bool GuessFinder::is_row_number(std::size_t i) const {
  return pegs_ > 2 && i + 2 < words_.size() && !words_[i + 2].after_break() &&
         (words_[i + 1].after_break() ||
          (i > 0 && !palette_.is_peg(words_[i - 1]) && !words_[i].after_break() &&
           is_number(words_[i].text) && words_[i + 1].gap != words_[i + 2].gap));
}

std::size_t GuessFinder::legend_size(std::size_t begin) const {
  std::size_t i = begin;
  bool has_and = false;
  for (int color = 0; color < rules_.colors; ++color, ++i) {
    if (i < words_.size() && words_[i].key == "and") has_and = ++i > 0;
    if (i == words_.size()) return 0;
    const std::string key(trimmed(words_[i].key, "."));
    const bool is_name = !palette_.names().empty() && key == fold(palette_.names()[color]);
    if (!is_name && key != lowercase(symbols_of(rules_).substr(color, 1))) return 0;
  }
  const bool goes_on = i < words_.size() && is_digit(words_[i].text[0]);
  return has_and || (i - begin > pegs_ && !goes_on) ? i - begin : 0;
}

bool GuessFinder::is_valid(const Spelling& reply) const {
  try {
    meaning_of(rules_, reply);
    return true;
  } catch (const Error&) {
    return false;
  }
}

bool GuessFinder::is_terse(const Spelling& reply) const {
  using enum Spelling::Form;
  const bool terse =
      reply.form == Nothing   ? is_one_of(lowercase(reply.text), "- none")
      : reply.form == Number  ? reply.text != "0" || rules_.feedback == Feedback::Exact
      : reply.form == Labeled ? is_digit(reply.text[0])
                              : reply.form != Sentence && !has_any(reply.marks, "rgy");
  return terse && (reply.form == Nothing || !reply.in_words) && is_valid(reply);
}

bool GuessFinder::has_reply(Span guess, bool or_weak) const {
  return std::ranges::any_of(replies_after(guess), [&](const Spelling& reply) {
    using enum Spelling::Form;
    if (reply.has_slash || reply.form == Labeled || reply.form == Sentence) return true;
    if (reply.form == Marks && reply.marks.size() >= std::min<std::size_t>(pegs_, 3)) return true;
    const Words rest = from(guess.end + reply.size);
    const bool is_time = reply.form == Pair && contains(reply.text, ":0");
    const bool stands_alone = rest.empty() || (reply.in_words && reply.text.ends_with('.')) ||
                              (or_weak && starts_another(rest));
    const bool is_brief =
        reply.is_weak() || (reply.form == Marks && (reply.in_words || reply.marks.size() < 2));
    return (stands_alone || !is_brief) && !is_time && is_valid(reply);
  });
}

bool GuessFinder::starts_another(Words rest) const {
  return has_any(rest[0].gap, "(") || palette_.is_code(rest[0]) || palette_.is_peg(rest[0]) ||
         means_guess(rest[0].key) || means_turn(rest[0].key);
}

bool GuessFinder::is_stray(Span span, bool anchored) const {
  const Words guess = between(span.begin, span.end);
  const std::string& text = guess[0].text;
  bool is_likely = false;
  bool is_possible = false;
  if (guess.size() == 1) {
    if (may_be_peg(guess[0]) && may_be_peg(words_[span.end]) && !is_digit(words_[span.end].text[0]))
      return false;
    const auto is_symbol = [](char c) { return is_digit(c) || (c >= 'A' && c <= 'Z') || c == '_'; };
    const bool near = text.size() > 1 && text.size() + 1 >= pegs_ && text.size() <= pegs_ + 1;
    is_likely =
        (near && is_number(text)) || (text.size() == pegs_ && std::ranges::all_of(text, is_symbol));
    is_possible =
        is_likely || text.size() == pegs_ || std::ranges::count(text, '-') + 1 == rules_.pegs;
  } else if (anchored && std::ranges::none_of(guess.subspan(1), &Word::after_break)) {
    const auto known =
        std::ranges::count_if(guess, [&](const Word& word) { return may_be_peg(word); });
    const auto is_prose = [&](const Word& word) {
      return !may_be_peg(word) && (is_digit(word.text[0]) || tag_of(word.key) == ' ');
    };
    is_likely = 2 * known >= std::ssize(guess);
    is_possible = (is_likely || guess.size() == pegs_) && std::ranges::none_of(guess, is_prose);
  }
  if (!is_possible || !has_reply(span)) return false;
  if (is_likely && anchored) return true;
  const Spelling reply = replies_after(span)[0];
  return span.end + reply.size == words_.size() && !reply.is_weak() &&
         (is_likely || is_terse(reply));
}

}  // namespace mastermind::notation
