#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

// What the name of a column says by itself, before its neighbors are looked at.
namespace mastermind::notation {

using Cells = std::vector<std::string>;

/// Those after `Guess` hold the reply, or a part of it.
enum class Role {
  Other,
  Ignored,
  Turn,
  Guess,
  Black,
  Red,
  White,
  Total,
  Right,
  Reply,
  BlackWhite,
  WhiteBlack
};

/// The initials of blacks and then whites.
inline constexpr std::array<std::string_view, 7> count_initials{"bw", "ab", "bc", "rw",
                                                                "sw", "nb", "xo"};

/// The words in a column's name.
Cells name_parts(std::string_view name);

/// The tags of a name, whose words may be run together, as in `whitepegs`.
std::string tags_of_name(const Cells& parts);

/// The words of a reply's name that say more than that it is one.
Cells qualifiers(Cells parts);

bool is_prose(std::string_view name);
Role role_of(std::string_view name);

/// How strongly a column's name claims the guess, strongest first.
enum class Claim { Guess, Attempt, Code, Unknown, Turn, Ignored, Secret, Reply };

/// The claim of a name with these words, which is `otherwise` if they make none.
Claim claim_of(const Cells& words, Claim otherwise);

}  // namespace mastermind::notation
