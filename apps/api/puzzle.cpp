#include <strings.h>

#include <ostream>
#include <utility>

#include <mastermind/puzzle_sheet.hpp>

#include "api/jobs.hpp"

namespace mastermind::api {
namespace {

/// Whether just one code fits, if that was settled.
std::optional<bool> uniqueness(const PuzzleAnswer& answer) {
  if (answer.count <= 1 && !answer.is_complete && !answer.has_more) return {};
  return answer.is_unique();
}

/// Whether the path ends so, in any letter case.
bool has_ending(const std::string& path, const std::string& ending) {
  return path.size() >= ending.size() &&
         strcasecmp(path.c_str() + (path.size() - ending.size()), ending.c_str()) == 0;
}

Json puzzle_json(const Puzzle& puzzle) {
  Position position = puzzle.position;
  position.rules.names.clear();
  Json object = {{"id", puzzle_id(position)}};
  object.update(position_json(position));
  object["solution"] = code_json(position.rules, puzzle.solution);
  object["difficulty"] = to_string(puzzle.difficulty);
  object["question"] = question_text(position);
  return object;
}

/// Having too few puzzles is a no, unless time ran out after the first.
void judge_count(Answer& answer, std::size_t found, int wanted, const Context& context) {
  answer.out_of_time = context.is_over();
  answer.is_no = std::cmp_less(found, wanted) && (!answer.out_of_time || found == 0);
}

}  // namespace

std::optional<SheetFormat> sheet_format_of(const std::string& path) {
  using enum SheetFormat;
  for (const auto& [ending, format] : {std::pair{".txt", Text},
                                       {".jsonl", Jsonl},
                                       {".ndjson", Jsonl},
                                       {".html", Html},
                                       {".htm", Html},
                                       {".csv", Csv},
                                       {".json", Object}}) {
    if (has_ending(path, ending)) return format;
  }
  return {};
}

void write_sheet(std::ostream& out, const GenerateAnswer& answer) {
  const SheetFormat format = *answer.request.format;
  if (format == SheetFormat::Text) return write_text_sheet(out, answer.result);
  if (format == SheetFormat::Html) return write_html_sheet(out, answer.result);
  if (format == SheetFormat::Csv) return write_csv_sheet(out, answer.result);
  if (format == SheetFormat::Object) {
    write_json(out, to_json(answer), {});
    out << '\n';
    return;
  }
  for (const Puzzle& puzzle : answer.result) {
    if (out) out << dump(puzzle_json(puzzle)) << '\n';
  }
}

GenerateAnswer run(const GenerateRequest& request, const Context& context) {
  if (request.output) check_output(*request.output);
  GenerateAnswer answer{
      {{request.puzzles.rules}}, request, generate_puzzles(request.puzzles, context.rest())};
  answer.request.format = request.format.value_or(
      sheet_format_of(request.output.value_or("")).value_or(SheetFormat::Text));
  judge_count(answer, answer.result.size(), request.puzzles.count, context);
  if (request.output && !answer.result.empty()) {
    answer.save(*request.output, [&](std::ostream& out) { write_sheet(out, answer); });
  }
  return answer;
}

Document to_json(const GenerateAnswer& answer) {
  return {{{"rules", rules_json(answer.position.rules)}, {"seed", answer.request.puzzles.seed}},
          "puzzles",
          answer.result.size(),
          [&](std::size_t i) { return puzzle_json(answer.result[i]); }};
}

SolvePuzzleAnswer run(const SolvePuzzleRequest& request, const Context& context) {
  SolvePuzzleAnswer answer{
      {request.position}, request, solve_puzzle(request.position, request.query, context.rest(60))};
  answer.is_no = !uniqueness(answer.result).value_or(true);
  if (answer.result.count == 0 && answer.result.is_complete) answer.diagnose(context);
  return answer;
}

Document to_json(const SolvePuzzleAnswer& answer) {
  const Position& position = answer.position;
  const PuzzleAnswer& result = answer.result;
  Json json{
      {"id", std::ssize(position.rows) <= max_puzzle_rows ? Json(puzzle_id(position)) : Json()},
      {"count", result.count},
      {"complete", result.is_complete},
      {"unique", or_null(uniqueness(result))},
      {"solutions", codes_json(position.rules, result.solutions)},
      {"difficulty", result.difficulty ? Json(to_string(*result.difficulty)) : Json()}};
  if (answer.request.query.audit) {
    json["spare_rows"] = result.spare_rows ? row_numbers_json(*result.spare_rows) : Json();
  }
  if (answer.request.query.explain) {
    json["steps"] = Json::array();
    json["step_difficulties"] = Json::array();
    for (const Step& step : result.steps) {
      json["steps"].push_back(step.text_in_symbols);
      json["step_difficulties"].push_back(to_string(step.difficulty));
    }
    json["steps_complete"] = result.is_explained;
  }
  return {answer.json_with(json)};
}

StaticAnswer run(const StaticRequest& request, const Context& context) {
  // The limit sets how hard it searches, so it is passed on whole, to keep the answer repeatable.
  Resources resources = context.resources;
  resources.seconds = resources.seconds.value_or(5);
  StaticAnswer answer{{{request.rules}}, request, find_static_guesses(request.rules, resources)};
  answer.out_of_time = context.is_over(5);
  return answer;
}

Document to_json(const StaticAnswer& answer) {
  const Rules& rules = answer.position.rules;
  return {{{"rules", rules_json(rules)},
           {"guesses", codes_json(rules, answer.result.guesses)},
           {"optimal", answer.result.optimal}}};
}

BookAnswer run(const BookRequest& request, const Context& context) {
  if (sheet_format_of(request.output).value_or(SheetFormat::Html) != SheetFormat::Html ||
      has_ending(request.output, ".pdf")) {
    throw Error("a book is HTML, which a browser prints to PDF; end " + quote(request.output) +
                " in .html");
  }
  check_output(request.output);
  BookAnswer answer{{}, request, make_puzzle_book(request.book, context.rest())};
  judge_count(answer, answer.result.puzzles.size(), request.book.count, context);
  if (!answer.result.puzzles.empty()) {
    answer.save(request.output, [&](std::ostream& out) { write_puzzle_book(out, answer.result); });
  }
  return answer;
}

Document to_json(const BookAnswer& answer) {
  const PuzzleBook& book = answer.result;
  return {{{"title", book.title},
           {"paper", book.paper == Paper::A4 ? "a4" : "letter"},
           {"seed", book.seed}},
          "puzzles",
          book.puzzles.size(),
          [&](std::size_t i) {
            Json json = puzzle_json(book.puzzles[i].puzzle);
            json["page"] = book.puzzles[i].page;
            return json;
          }};
}

}  // namespace mastermind::api
