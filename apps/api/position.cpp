#include "api/position.hpp"

#include <mastermind/error.hpp>
#include <mastermind/rows.hpp>

#include "analysis/runtime/files.hpp"
#include "core/notation/typed_input.hpp"

namespace mastermind::api {

Position read_position(const Rules& rules, const RowsInput& input,
                       std::vector<std::string>& /*notes*/) {
  std::vector<Row> rows;
  if (input.history) {
    const std::string bytes = read_file(*input.history, notation::max_history_bytes);
    try {
      rows = parse_history(rules, bytes);
    } catch (const Error& error) {
      throw error.at(quote(*input.history) + ", ");
    }
  }
  const std::vector<Row> typed = notation::parse_rows(rules, input.rows, rows.size() + 1);
  rows.insert(rows.end(), typed.begin(), typed.end());
  return {rules, rows};
}

}  // namespace mastermind::api
