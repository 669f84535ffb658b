#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>

#include <mastermind/position.hpp>
#include <mastermind/strategy.hpp>

// The pieces that answers share.
namespace mastermind::api {

using Json = nlohmann::ordered_json;

/// An answer's JSON. One list, which may have millions of items, is made an item at a time.
struct Document {
  Json fields;
  std::string list_name;
  std::size_t list_size = 0;
  std::function<Json(std::size_t index)> list_item;  ///< It may refer to the answer.
};

/// Writes one object, on one line without its end. It adds `version`, and the notes on the input.
void write_json(std::ostream& out, const Document& document, const std::vector<std::string>& notes);

/// On one line. Bytes that are not UTF-8, as in a file's name, are replaced.
std::string dump(const Json& json);

template <typename T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json(nullptr);
}

Json rules_json(const Rules& rules);
Json rows_json(const Rules& rules, std::span<const Row> rows);
Json code_json(const Rules& rules, std::optional<Code> code);
Json codes_json(const Rules& rules, std::span<const Code> codes);
/// Indices of rows, numbered from 1.
Json row_numbers_json(std::span<const int> rows);
/// `rules` and `rows`.
Json position_json(const Position& position);
/// The cost fields. Without a cost, all but `secrets` are null.
Json cost_json(const Rules& rules, std::int64_t secrets, const std::optional<Cost>& cost,
               std::optional<Code> first_guess);

}  // namespace mastermind::api
