#include <gmock/gmock.h>

#include <sstream>

#include <mastermind/puzzle_sheet.hpp>

#include "tests/puzzle/positions.hpp"
#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

/// The lock puzzle whose answer, 042, a spreadsheet would take for a number.
Puzzle lock_puzzle(const std::vector<std::string>& names) {
  Position position = position_of({.pegs = 3, .colors = 10}, "682=1/0 614=0/1 206=0/2");
  const Code solution = parse_secret(position.rules, "042");
  position.rules.names = names;
  return {position, solution};
}

std::string sheet_of(void (*write)(std::ostream&, std::span<const Puzzle>), const Puzzle& puzzle) {
  std::ostringstream out;
  write(out, {&puzzle, 1});
  return out.str();
}

TEST(Sheet, HasNoCsvCellThatASpreadsheetWouldChange) {
  const Puzzle plain = lock_puzzle({});
  EXPECT_EQ(sheet_of(write_csv_sheet, plain),
            "puzzle,id,board,difficulty,solution,guess_1,reply_1,guess_2,reply_2,guess_3,reply_3,"
            "question\n1," +
                puzzle_id(plain.position) +
                R"(,3x10,easy,[0 4 2],[6 8 2],"1 black, 0 white",[6 1 4],"0 black, 1 white",)"
                R"([2 0 6],"0 black, 2 white",")" +
                question_text(plain.position) + "\"\n");
  const std::string named = sheet_of(
      write_csv_sheet, lock_puzzle({"=1+1", "b", "a\"b", "d", "青", "f", "@g", "h", "i", "j"}));
  EXPECT_THAT(named, ::testing::StartsWith("\xEF\xBB\xBFpuzzle,"));
  EXPECT_THAT(named, ::testing::HasSubstr(R"(,"[=1+1 青 a""b]","[@g i a""b]",)"));
}

TEST(Sheet, KeepsNamesAsText) {
  const std::string wide(100, 'w');
  const Puzzle puzzle = lock_puzzle({"<script>", "b", "a&b", "d", "青", "f", wide, "h", "i", "j"});
  const std::string html = sheet_of(write_html_sheet, puzzle);
  EXPECT_THAT(html, ::testing::HasSubstr(">&lt;script&gt;</text>"));
  EXPECT_THAT(html, ::testing::Not(::testing::ContainsRegex("<script|a&b")));
  EXPECT_THAT(sheet_of(write_text_sheet, puzzle), ::testing::EndsWith("1. <script> 青 a&b\n"));
}

TEST(Sheet, TakesItsFormatFromTheFilesEnding) {
  const Scratch scratch;
  for (const auto& [name, start] : {std::pair{"p.csv", "puzzle,id,"},
                                    {"P.CSV", "puzzle,id,"},
                                    {"p.json", "{\"rules\""},
                                    {"p.jsonl", "{\"id\""},
                                    {"p.HTM", "<!DOCTYPE"},
                                    {"p.xlsx", "The secret"}}) {
    const Outcome outcome = run("puzzle generate 3x4 --output " + scratch.path(name));
    EXPECT_THAT(scratch.read(name), ::testing::StartsWith(start));
    EXPECT_EQ(outcome.err.empty(), std::string(name) != "p.xlsx") << name;
  }
}

TEST(PuzzleCommands, ShowNamesAndKeepSymbolsInJson) {
  const std::string names = " --names red,orange,pink,brown,teal,gold";
  const std::string solve = "puzzle solve --explain --id p1-6r19g02xd0chc1s4a20s93";
  const std::string text = run(solve + names).out;
  EXPECT_THAT(text, ::testing::HasSubstr("gold teal teal orange, and no other"));
  EXPECT_THAT(text, ::testing::HasSubstr("red, pink and brown are absent"));
  for (const std::string& command :
       {solve + " --json", std::string("puzzle generate 4x6 --seed 1 --json")}) {
    EXPECT_EQ(run(command + names).json(), run(command).json());
  }
}

}  // namespace
}  // namespace mastermind::testing
