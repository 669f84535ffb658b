#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <locale>
#include <ostream>
#include <set>
#include <sstream>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "analysis/atlas/formats.hpp"
#include "core/notation/csv.hpp"
#include "core/notation/text.hpp"

namespace mastermind::atlas {
namespace {

constexpr int csv_version = 1;
constexpr std::size_t most_columns = 200;
/// The first nine must be in every file.
constexpr std::size_t needed_columns = 9;
constexpr std::array<std::string_view, 21> own_columns{
    "pegs",           "colors",         "repeats",        "blanks",      "feedback",
    "total_lower",    "total_upper",    "worst_lower",    "worst_upper", "first_guess",
    "seconds",        "command",        "consistent",     "effort",      "total_lower_by",
    "total_upper_by", "worst_lower_by", "worst_upper_by", "version",     "total_certified",
    "worst_certified"};

using Cells = std::map<std::string, std::string>;

/// Takes any titles off the front of the text, and counts their lines. Returns the header's
/// separator, since spreadsheets in some languages write semicolons or tabs.
char skip_to_header(std::string_view& text, std::size_t& line) {
  std::string_view rest = text;
  for (std::size_t titles = 0; titles < 100 && !rest.empty(); ++titles) {
    const std::string_view start = rest;
    const std::string names = notation::lowercase(notation::take_line(rest));
    const std::size_t separator = names.find_first_of(",;\t");
    if (separator == std::string::npos || names.find("total_lower") == std::string::npos) continue;
    text = start;
    line += titles;
    return names[separator];
  }
  return ',';
}

std::vector<std::string> parse_header(std::vector<std::string> header) {
  for (std::string& name : header) {
    if (std::ranges::count(own_columns, notation::lowercase(name)) > 0)
      name = notation::lowercase(name);
  }
  for (const std::string_view name : std::span(own_columns).first(needed_columns)) {
    if (std::ranges::count(header, name) == 0) {
      throw Error(fmt::format("it has no column '{}'; the header must name it", name));
    }
  }
  for (const std::string& name : header) {
    if (std::ranges::count(header, name) > 1) throw Error("it has two columns " + quote(name));
  }
  return header;
}

/// Data frames write `12.0` in a column of whole numbers that has gaps.
std::string_view without_point(std::string_view text) {
  if (text.size() > 2 && (text.ends_with(".0") || text.ends_with(",0"))) text.remove_suffix(2);
  return text;
}

std::optional<std::int64_t> whole_cell(Cells& cells, const std::string& name, std::int64_t most) {
  const std::string_view text = without_point(cells[name]);
  if (text.empty()) return {};
  if (const auto number = notation::number_in(text, 1, most)) return number;
  throw Error(fmt::format("{} is {}, not a whole number from 1 to {}", name, quote(text), most));
}

bool truth_cell(Cells& cells, const std::string& name) {
  const std::string text = notation::lowercase(cells[name]);
  if (text == "true" || text == "1") return true;
  if (text == "false" || text == "0" || text.empty()) return false;
  throw Error(fmt::format("{} is {}, not true or false", name, quote(cells[name])));
}

double seconds_cell(Cells& cells) {
  std::string digits = "0" + cells["seconds"];
  // The languages that write semicolons have a decimal comma. Before three digits, a comma could
  // also be a thousands separator, so that is refused.
  const std::size_t comma = digits.find(',');
  if (comma != std::string::npos && digits.size() - comma <= 3) digits[comma] = '.';
  std::istringstream text(digits);
  text.imbue(std::locale::classic());
  double seconds = 0;
  if (!(text >> seconds) || !text.eof() || seconds > 1e12) {
    throw Error(fmt::format("seconds is {}, not a time", quote(cells["seconds"])));
  }
  return seconds;
}

Entry parse_entry(Cells cells) {
  if (whole_cell(cells, "version", 1'000'000).value_or(1) > csv_version) {
    throw Error("a later version of mastermind wrote it");
  }
  const Rules rules{.pegs = static_cast<int>(whole_cell(cells, "pegs", max_pegs).value_or(0)),
                    .colors = static_cast<int>(whole_cell(cells, "colors", max_colors).value_or(0)),
                    .repeats = parse_repeats(cells["repeats"]),
                    .blanks = truth_cell(cells, "blanks"),
                    .feedback = parse_feedback(cells["feedback"])};
  check_listable(rules);
  const auto bound = [&](const std::string& name, std::int64_t most) -> std::optional<Bound> {
    const auto value = whole_cell(cells, name, most);
    if (!value) return {};
    return Bound{*value, cells[name + "_by"].empty() ? cells["command"] : cells[name + "_by"]};
  };
  constexpr std::int64_t longest = 1000;
  const auto most_total = static_cast<std::int64_t>(count_secrets(rules)) * longest;
  Entry entry{.subject = {rules, truth_cell(cells, "consistent")},
              .total = {bound("total_lower", most_total), bound("total_upper", most_total)},
              .worst = {bound("worst_lower", longest), bound("worst_upper", longest)},
              .seconds = seconds_cell(cells),
              .effort = static_cast<int>(whole_cell(cells, "effort", 100).value_or(0))};
  if (entry.total.lower) entry.total.lower->certified = truth_cell(cells, "total_certified");
  if (entry.worst.lower) entry.worst.lower->certified = truth_cell(cells, "worst_certified");
  if (std::string guess(without_point(cells["first_guess"])); !guess.empty()) {
    // A spreadsheet drops the zeros that start a code of ten colors or more.
    if (rules.colors >= 10 && std::ssize(guess) < rules.pegs)
      guess.insert(0, rules.pegs - guess.size(), '0');
    entry.first_guess = to_string(rules, parse_guess(rules, guess));
  }
  for (const std::string_view name : own_columns) cells.erase(std::string(name));
  entry.notes = std::move(cells);
  return entry;
}

/// A spreadsheet would run a cell that starts like a formula, so a quote goes before it.
std::string escaped(std::string text) {
  const bool number = text.find_first_not_of("+-.0123456789") == std::string::npos;
  if (!number && text.find_first_of("=+-@\t") == 0) text.insert(0, "'");
  return notation::csv_cell(text);
}

Cells cells_of(const Entry& entry) {
  const Rules& rules = entry.subject.rules;
  Cells cells{{"pegs", std::to_string(rules.pegs)},
              {"colors", std::to_string(rules.colors)},
              {"repeats", to_string(rules.repeats)},
              {"blanks", rules.blanks ? "true" : "false"},
              {"feedback", to_string(rules.feedback)},
              {"first_guess", entry.first_guess},
              {"seconds", fmt::format("{:.2f}", entry.seconds)},
              {"command", entry.command()},
              {"consistent", entry.subject.consistent ? "true" : "false"},
              {"effort", entry.effort > 0 ? std::to_string(entry.effort) : ""},
              {"version", std::to_string(csv_version)},
              {"total_certified", entry.total.certified() ? "true" : "false"},
              {"worst_certified", entry.worst.certified() ? "true" : "false"}};
  const auto add = [&](const std::string& name, const std::optional<Bound>& bound) {
    if (!bound) return;
    cells[name] = std::to_string(bound->value);
    cells[name + "_by"] = bound->command;
  };
  add("total_lower", entry.total.lower);
  add("total_upper", entry.total.upper);
  add("worst_lower", entry.worst.lower);
  add("worst_upper", entry.worst.upper);
  cells.insert(entry.notes.begin(), entry.notes.end());
  return cells;
}

}  // namespace

Atlas parse_csv(std::string_view bytes) {
  // Notes are written back, so a byte that is not UTF-8 is kept as an escape.
  const std::string decoded = notation::decode_text(bytes, notation::Decoder::Invalid::Escape);
  std::string_view text = decoded;
  std::size_t line = 1;
  const char separator = skip_to_header(text, line);
  Atlas atlas;
  std::vector<std::string> header;
  for (notation::Record taken; !text.empty(); line += taken.lines) {
    try {
      taken = notation::take_record(text, separator);
      const std::vector<std::string>& record = taken.cells;
      if (!taken.is_closed) throw Error("a quotation mark is never closed");
      if (record.size() > most_columns)
        throw Error(fmt::format("it has over {} cells", most_columns));
      if (std::ranges::all_of(record, &std::string::empty)) continue;
      if (header.empty()) {
        header = parse_header(record);
        continue;
      }
      if (record.size() != header.size()) {
        throw Error(fmt::format("it has {} cells for {} columns", record.size(), header.size()));
      }
      Cells cells;
      for (std::size_t i = 0; i < header.size(); ++i) cells[header[i]] = record[i];
      const Entry entry = parse_entry(std::move(cells));
      entry_for(atlas, entry.subject).absorb(entry);
    } catch (const Error& error) {
      throw error.at(fmt::format("line {}: ", line));
    }
  }
  return atlas;
}

void write_csv(std::ostream& out, const Atlas& atlas) {
  std::set<std::string> added;
  for (const Entry& entry : atlas) {
    for (const auto& [name, text] : entry.notes) added.insert(name);
  }
  std::vector<std::string> header(own_columns.begin(), own_columns.end());
  header.insert(header.end(), added.begin(), added.end());
  const auto write_line = [&](const auto& cell_of) {
    for (const std::string& name : header) {
      out << escaped(cell_of(name)) << (&name == &header.back() ? '\n' : ',');
    }
  };
  write_line([](const std::string& name) { return name; });
  for (const Entry& entry : atlas) {
    Cells cells = cells_of(entry);
    write_line([&](const std::string& name) { return cells[name]; });
  }
}

}  // namespace mastermind::atlas
