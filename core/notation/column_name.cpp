#include "core/notation/column_name.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/notation/text.hpp"
#include "core/notation/vocabulary.hpp"

namespace mastermind::notation {

Cells name_parts(std::string_view name) {
  Cells parts = split_pieces(name.substr(0, 200));
  std::erase_if(parts, [](const auto& part) { return is_ascii(part) && !is_letter(part[0]); });
  return parts;
}

std::string tags_of_name(const Cells& parts) {
  std::string tags;
  for (const std::string& part : parts) {
    if (tag_of(part) != '?' || part.size() > 30) {
      tags += part == "code" ? ' ' : tag_of(part);
      continue;
    }
    for (const char* word : {"black", "schwarz", "bulls", "white", "weiss", "cows"}) {
      if (contains(part, word)) tags += tag_of(word);
    }
    for (std::size_t cut = 1; cut < part.size(); ++cut) {
      const std::string halves[] = {part.substr(0, cut), part.substr(cut)};
      const auto is_known = [](const std::string& half) {
        return is_one_of(half, "n nb nr no anzahl stifte pions") ||
               (half.size() > 2 && tag_of(half) != '?');
      };
      if (std::ranges::all_of(halves, is_known)) tags += {tag_of(halves[0]), tag_of(halves[1])};
    }
  }
  return tags;
}

bool is_prose(std::string_view name) {
  return name_parts(name).size() > (contains(name, ". ") ? 4U : 6U);
}

Cells qualifiers(Cells parts) {
  std::erase_if(parts, [](const std::string& part) {
    return tag_of(part) == 'j' ||
           (part.size() > 1 && tag_of(part) == ' ' && !part.starts_with("col"));
  });
  return parts;
}

Role role_of(std::string_view name) {
  const Cells parts = name_parts(name);
  const std::string tags = tags_of_name(parts);
  const auto has = [&](auto means) { return std::ranges::any_of(parts, means); };
  const auto has_word = [&](std::string_view list) {
    return has([&](const std::string& part) { return is_one_of(part, list); });
  };
  const Cells rest = qualifiers(parts);
  const std::string letters = fmt::to_string(fmt::join(rest, ""));
  for (const std::string_view pair : count_initials) {
    if (rest.size() == 1 && pair != "bw") break;  // `Nb` is a number.
    if (letters == pair) return Role::BlackWhite;
    if (letters == std::string{pair[1], pair[0]}) return Role::WhiteBlack;
  }
  const std::size_t black = tags.find_first_of("br");
  const std::size_t white = tags.find('w');
  if (black != std::string::npos && white != std::string::npos) {
    return white < black ? Role::WhiteBlack : Role::BlackWhite;
  }
  if (black != std::string::npos) return has_any(tags, "b") ? Role::Black : Role::Red;
  if (white != std::string::npos) return Role::White;
  if (has_any(tags, "P") && has_any(tags, "XONEM")) return Role::White;
  if (has_any(tags, "P") && (has_any(tags, "R") || has_word("in placed"))) return Role::Black;
  if (has(means_reply)) return Role::Reply;
  if (has_any(tags, "T")) return Role::Total;
  if (has_any(tags, "R") && !has_word("guess")) return Role::Right;
  if (has(means_turn) || name == "#" || (has_word("guess") && has_any(name, "#"))) {
    return Role::Turn;
  }
  if (has(means_guess)) return Role::Guess;
  const bool ignored =
      name.empty() || has_word("note notes comment comments remark remarks player name time date");
  return ignored ? Role::Ignored : Role::Other;
}

Claim claim_of(const Cells& words, Claim otherwise) {
  const auto has = [&](auto means) { return std::ranges::any_of(words, means); };
  const auto names_guess = [](const auto& word) { return means_guess(word) && !means_code(word); };
  const auto is_aside = [](const auto& word) {
    return is_one_of(word,
                     "next previous prev last best optimal suggested recommended left remaining");
  };
  if (has(is_aside)) return Claim::Unknown;
  if (has(names_guess)) return has(means_turn) ? Claim::Attempt : Claim::Guess;
  if (has(means_attempt)) return Claim::Attempt;
  if (has(means_secret)) return Claim::Secret;
  return has(means_code) && otherwise != Claim::Turn ? Claim::Code : otherwise;
}

}  // namespace mastermind::notation
