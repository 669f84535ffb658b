#include "core/notation/csv.hpp"

#include <csv.h>

#include <memory>
#include <new>

#include "core/notation/text.hpp"

namespace mastermind::notation {

Record take_record(std::string_view& text, char separator) {
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> cleanup(&parser, csv_free);
  csv_set_delim(&parser, separator);
  csv_set_blk_size(&parser, 4096);
  const auto on_cell = [](void* bytes, std::size_t size, void* data) {
    auto& cells = static_cast<Record*>(data)->cells;
    if (cells.size() > Record::most_cells) return;
    cells.emplace_back(trimmed({static_cast<const char*>(bytes), size}));
  };
  const auto on_end = [](int, void* data) { static_cast<Record*>(data)->is_closed = true; };
  Record record{.is_closed = false};
  do {
    const std::string line = std::string(take_line(text)) + '\n';
    if (csv_parse(&parser, line.data(), line.size(), on_cell, on_end, &record) != line.size()) {
      throw std::bad_alloc();  // Short of strict mode, nothing else stops it.
    }
    ++record.lines;
  } while (!record.is_closed && !text.empty());
  csv_fini(&parser, on_cell, nullptr, &record);
  return record;
}

std::string csv_cell(const std::string& text) {
  if (!has_any(text, ",\"\r\n")) return text;
  std::string cell = "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

}  // namespace mastermind::notation
