#include "analysis/puzzle/wording.hpp"

#include <algorithm>

namespace mastermind::puzzle {
namespace {

/// As in `hole 2` or `holes 1 and 3`.
std::string named(const std::string& noun, const Words& items) {
  return noun + (items.size() == 1 ? " " : "s ") + listed(items);
}

/// The bound that changed in a color's copies, as the end of `color 3 ...` or `colors 3 and 4 ...`.
std::string copies_text(Values before, Values after, bool several) {
  if (after == 1) return several ? "are absent" : "is absent";
  const std::string verb = several ? "each appear " : "appears ";
  Words bounds;
  if (lowest(after) > lowest(before)) bounds.push_back("at least " + times_text(lowest(after)));
  if (highest(after) < highest(before)) bounds.push_back("at most " + times_text(highest(after)));
  if (bounds.size() == 2 && is_single(after)) return verb + "exactly " + times_text(lowest(after));
  return verb + listed(bounds);
}

}  // namespace

std::string number_word(int count) {
  constexpr std::array words{"no",     "one",      "two",      "three",   "four",   "five",
                             "six",    "seven",    "eight",    "nine",    "ten",    "eleven",
                             "twelve", "thirteen", "fourteen", "fifteen", "sixteen"};
  return count < std::ssize(words) ? words.at(count) : std::to_string(count);
}

std::string spelled(int count, const std::string& noun) {
  return number_word(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string times_text(int count) {
  return count == 1 ? "once" : count == 2 ? "twice" : spelled(count, "time");
}

std::string holes_text(Values holes) {
  Words words;
  for (; holes != 0; holes &= holes - 1) words.push_back(std::to_string(lowest(holes) + 1));
  return words.empty() ? "no hole" : named("hole", words);
}

std::string only_holes(Values holes) {
  return (holes == 0 ? "" : "only ") + holes_text(holes);
}

Words color_words(const Rules& rules, Values colors) {
  Words words;
  for (; colors != 0; colors &= colors - 1) words.push_back(spell_color(rules, lowest(colors)));
  return words;
}

std::string colors_subject(const Rules& rules, Values colors) {
  return named(rules.names.empty() ? "Color" : "The color", color_words(rules, colors));
}

std::string changes_text(const Rules& rules, const Notes& before, const Notes& after,
                         Values affirmed) {
  // Slots that changed alike share a phrase.
  std::vector<std::pair<std::string, Values>> groups;
  const auto group = [&](const std::string& phrase, int member) {
    auto found = std::ranges::find_if(groups, [&](const auto& one) { return one.first == phrase; });
    if (found == groups.end()) found = groups.insert(found, {phrase, 0});
    found->second |= 1U << member;
  };
  Words clauses;
  for (int color = 0; color < rules.colors; ++color) {
    if (after.copies(color) == before.copies(color)) continue;
    group(copies_text(before.copies(color), after.copies(color), false), color);
  }
  for (const auto& [phrase, colors] : groups) {
    const int color = lowest(colors);
    const Words words = color_words(rules, colors);
    clauses.push_back((rules.names.empty() ? named("color", words) : listed(words)) + " " +
                      copies_text(before.copies(color), after.copies(color), !is_single(colors)));
  }
  groups.clear();
  for (int hole = 0; hole < rules.pegs; ++hole) {
    const Values left = after.slots[hole];
    const Values gone = before.slots[hole] & ~left;
    if (gone == 0) continue;
    const bool affirms = (affirmed >> hole & 1) != 0;
    group((affirms ? "" : "not ") + listed(color_words(rules, affirms ? left : gone), "or"), hole);
  }
  for (const auto& [phrase, holes] : groups) {
    clauses.push_back(holes_text(holes) + (is_single(holes) ? " is " : " are ") + phrase);
  }
  return listed(clauses);
}

}  // namespace mastermind::puzzle
