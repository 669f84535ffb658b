#pragma once

#include <string>
#include <vector>

#include "core/notation/palette.hpp"

// Names alone do not find a table's guess: `Attempt` may hold it or count the rows, and `Code` may
// hold it or the secret. The first row tells.
namespace mastermind::notation {

/// How strongly a column's name claims the guess, strongest first.
enum class Claim { Guess, Attempt, Code, Unknown, Turn, Ignored, Secret, Reply };

/// The claim of a name with these words, which is `otherwise` if they make none.
Claim claim_of(const std::vector<std::string>& words, Claim otherwise);

struct Column {
  std::string name;
  Claim claim = Claim::Reply;
  std::string cell;  ///< In the first row.
};

struct GuessColumns {
  std::vector<std::size_t> indexes;  ///< Empty if the row does not tell.
  std::string note;                  ///< If the names left a choice.
};

/// Throws Error if two columns could equally hold the guess.
GuessColumns find_guess_columns(const Palette& palette, const std::vector<Column>& columns);

}  // namespace mastermind::notation
