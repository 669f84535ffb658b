#pragma once

#include <string_view>

// The words of replies and of column names. Each has a tag, so that a phrase is a short string.
namespace mastermind::notation {

/// The tag of a folded word or sign:
///
///     #  digits              b  black                R  right, or in the code
///     n  a number in words   r  black, on some sets  X  wrong
///     L  all, both           w  white                P  place
///     M  another             T  total                O  out of, different
///     E  the rest            /  a joint              N  not
///     Q  of them, only       j  leads up to a reply  .  ends a sentence
///     ?  unknown                a space: it adds nothing
char tag_of(std::string_view word);

/// The value of a word whose tag is `#` or `n`.
int value_of(std::string_view word);

/// What a number counts. `Right` is the right colors, with no word of their places.
enum class Count { Unknown, Black, White, Total, Right, Wrong };

/// What a phrase of these tags counts, as `RXP` (right, in the wrong place) counts whites.
Count count_of(std::string_view tags);

/// Whether the word is a color that some sets have.
bool is_color_word(std::string_view key);

/// Whether the word names the guess, as a label or a column would.
bool means_guess(std::string_view word);
/// Whether it names a code, which may be the guess or the secret.
bool means_code(std::string_view word);
/// Whether it names the secret.
bool means_secret(std::string_view word);
/// Whether it names a try, which may be the guess or its number.
bool means_attempt(std::string_view word);
/// Whether it names the number of a row.
bool means_turn(std::string_view word);
/// Whether it names the whole reply.
bool means_reply(std::string_view word);

}  // namespace mastermind::notation
