#include "api/puzzle.hpp"

#include <ostream>

#include "analysis/puzzle/sheet.hpp"
#include "analysis/runtime/files.hpp"
#include "api/files.hpp"

namespace mastermind::api {
namespace {

SheetFormat sheet_format_of(std::string_view path) {
  if (path.ends_with(".html") || path.ends_with(".htm")) return SheetFormat::Html;
  return path.ends_with(".jsonl") ? SheetFormat::Jsonl : SheetFormat::Text;
}

Json puzzle_json(const Puzzle& puzzle) {
  Json object = {{"id", puzzle_id(puzzle.position)}};
  object.update(position_json(puzzle.position));
  object["solution"] = code_json(puzzle.position.rules, puzzle.solution);
  object["difficulty"] = to_string(puzzle.difficulty);
  object["question"] = puzzle::question_text(puzzle.position);
  return object;
}

/// Whether just one code fits, if that was settled.
std::optional<bool> uniqueness(const PuzzleAnswer& answer) {
  if (answer.count <= 1 && !answer.is_complete && !answer.has_more) return {};
  return answer.is_unique();
}

}  // namespace

void write_sheet(std::ostream& out, const std::vector<Puzzle>& puzzles, SheetFormat format) {
  if (format == SheetFormat::Text) return puzzle::write_text_sheet(out, puzzles);
  if (format == SheetFormat::Html) return puzzle::write_html_sheet(out, puzzles);
  for (const Puzzle& puzzle : puzzles) {
    if (out) out << dump(puzzle_json(puzzle)) << '\n';
  }
}

GenerateAnswer run(const GenerateRequest& request, const Context& context) {
  if (request.output) check_output(*request.output);
  GenerateAnswer answer{{{request.puzzles.rules}},
                        request,
                        generate_puzzles(request.puzzles, context.rest()),
                        context.is_over()};
  const SheetFormat format = request.format.value_or(sheet_format_of(request.output.value_or("")));
  answer.request.format = format;
  answer.is_no = std::ssize(answer.puzzles) < request.puzzles.count &&
                 (!answer.out_of_time || answer.puzzles.empty());
  if (request.output && !answer.puzzles.empty()) {
    answer.save([&] {
      write_file(*request.output,
                 [&](std::ostream& out) { write_sheet(out, answer.puzzles, format); });
    });
  }
  return answer;
}

Document to_json(const GenerateAnswer& answer) {
  return {{{"rules", rules_json(answer.position.rules)}, {"seed", answer.request.puzzles.seed}},
          "puzzles",
          answer.puzzles.size(),
          [&](std::size_t i) { return puzzle_json(answer.puzzles[i]); }};
}

SolvePuzzleAnswer run(const SolvePuzzleRequest& request, const Context& context) {
  SolvePuzzleAnswer answer{{request.position},
                           request.query,
                           solve_puzzle(request.position, request.query, context.rest(60))};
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
  if (answer.query.audit) {
    json["spare_rows"] = result.spare_rows ? row_numbers_json(*result.spare_rows) : Json();
  }
  if (answer.query.explain) {
    json["steps"] = Json::array();
    json["step_difficulties"] = Json::array();
    for (const Step& step : result.steps) {
      json["steps"].push_back(step.text);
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
  return {{{request.rules}}, find_static_guesses(request.rules, resources), context.is_over(5)};
}

Document to_json(const StaticAnswer& answer) {
  const Rules& rules = answer.position.rules;
  return {{{"rules", rules_json(rules)},
           {"guesses", codes_json(rules, answer.found.guesses)},
           {"optimal", answer.found.optimal}}};
}

}  // namespace mastermind::api
