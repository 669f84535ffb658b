#pragma once

#include <string>
#include <vector>

#include <mastermind/rows.hpp>

#include "core/notation/column_name.hpp"
#include "core/notation/palette.hpp"

// Names alone do not find a table's guess: `Attempt` may hold it or count the rows, and `Code` may
// hold it or the secret. The first row tells.
namespace mastermind::notation {

struct Column {
  std::string name;
  Claim claim = Claim::Reply;
  std::string cell;  ///< In the first row.
};

/// The indexes of the guess's columns, or none if the row does not tell. It adds a note if the
/// names left a choice, and throws Error if two columns could equally hold the guess.
std::vector<std::size_t> find_guess_columns(const Palette& palette,
                                            const std::vector<Column>& columns,
                                            std::vector<Note>& notes);

}  // namespace mastermind::notation
