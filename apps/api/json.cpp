#include "api/json.hpp"

#include <ostream>

#include <mastermind/notation.hpp>
#include <mastermind/strategy_file.hpp>

namespace mastermind::api {

void write_json(std::ostream& out, const Document& document,
                const std::vector<std::string>& notes) {
  Json fields = document.fields;
  fields["version"] = MASTERMIND_VERSION;
  fields["notes"] = notes;
  const std::string text = dump(fields);
  out << std::string_view(text).substr(0, text.size() - 1);
  if (document.list_item) {
    out << ",\"" << document.list_name << "\":[";
    for (std::size_t i = 0; i < document.list_size && out; ++i) {
      out << (i > 0 ? "," : "") << dump(document.list_item(i));
    }
    out << ']';
  }
  out << '}';
}

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json rules_json(const Rules& rules) {
  return Json::parse(rules_to_json(rules));
}

Json codes_json(const Rules& rules, std::span<const Code> codes) {
  Json list = Json::array();
  for (const Code code : codes) list.push_back(to_string(rules, code));
  return list;
}

Json row_numbers_json(std::span<const int> rows) {
  Json list = Json::array();
  for (const int row : rows) list.push_back(row + 1);
  return list;
}

Json rows_json(const Rules& rules, std::span<const Row> rows) {
  Json list = Json::array();
  for (const Row& row : rows) {
    list.push_back(
        {{"guess", to_string(rules, row.guess)}, {"reply", to_string(rules, row.reply)}});
  }
  return list;
}

Json code_json(const Rules& rules, std::optional<Code> code) {
  return code ? Json(to_string(rules, *code)) : Json(nullptr);
}

Json position_json(const Position& position) {
  Json json{{"rules", rules_json(position.rules)},
            {"rows", rows_json(position.rules, position.rows)}};
  if (position.codebook.is_restricted()) json["only_secrets"] = position.codebook.codes().size();
  return json;
}

Json cost_json(const Rules& rules, std::int64_t secrets, const std::optional<Cost>& cost,
               std::optional<Code> first_guess) {
  return {{"secrets", secrets},
          {"total", cost ? Json(cost->total()) : Json()},
          {"average", cost ? Json(cost->average()) : Json()},
          {"worst", cost ? Json(cost->worst()) : Json()},
          {"distribution", cost ? Json(cost->distribution) : Json()},
          {"first_guess", code_json(rules, first_guess)}};
}

}  // namespace mastermind::api
