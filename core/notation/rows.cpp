#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

namespace mastermind {

void check_row_count(std::size_t rows) {
  if (rows > max_rows) throw Error("there are more than 10,000 rows; check that it is one game");
}

Row parse_row(const Rules& rules, std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    throw Error(quote(text) + " has no reply; write a row as GUESS=REPLY");
  }
  return {parse_guess(rules, text.substr(0, equals)), parse_reply(rules, text.substr(equals + 1))};
}

std::vector<Row> parse_history(const Rules& rules, std::string_view bytes) {
  std::vector<Row> rows;
  for (int number = 1; !bytes.empty(); ++number) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    bytes.remove_prefix(std::min(bytes.size(), line.size() + 1));
    try {
      if (!line.empty()) rows.push_back(parse_row(rules, line));
    } catch (const Error& error) {
      throw Error("line " + std::to_string(number) + ": " + error.what());
    }
  }
  return rows;
}

}  // namespace mastermind
