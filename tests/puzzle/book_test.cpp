#include <gmock/gmock.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <sstream>

#include <mastermind/notation.hpp>
#include <mastermind/puzzle_book.hpp>

#include "tests/puzzle/replayer.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

TEST(PuzzleBook, RisesEvenlyOverBoardsWithSolutionsThatReplaySlow) {
  const PuzzleBookRequest request{{{.pegs = 4, .colors = 6}, {.pegs = 5, .colors = 4}}, 16, 1};
  const PuzzleBook book = make_puzzle_book(request, {.threads = 1});
  const PuzzleBook again = make_puzzle_book(request, {.threads = 3});
  ASSERT_EQ(book.puzzles.size(), 16);
  std::set<Row> rows(book.example->puzzle.position.rows.begin(),
                     book.example->puzzle.position.rows.end());
  for (int i = 0; i < 16; ++i) {
    const auto& [puzzle, steps, page] = book.puzzles[i];
    EXPECT_EQ(puzzle, again.puzzles[i].puzzle);
    EXPECT_EQ(puzzle.difficulty, static_cast<Difficulty>(i / 4));
    EXPECT_EQ(std::ranges::max(steps, {}, &Step::difficulty).difficulty, puzzle.difficulty);
    EXPECT_EQ(puzzle.position.rules.pegs, i % 4 < 2 ? 5 : 4);
    EXPECT_THAT(naive_secrets(puzzle.position), ::testing::ElementsAre(puzzle.solution));
    const auto is_old = [&](Row row) { return !rows.insert(row).second; };
    EXPECT_LE(std::ranges::count_if(puzzle.position.rows, is_old), 1);
    std::vector<std::string> texts(steps.size());
    std::ranges::transform(steps, texts.begin(), &Step::text);
    std::vector<std::uint16_t> left;
    ASSERT_EQ(replay_steps(puzzle.position, texts, left), "");
    for (int hole = 0; hole < std::ssize(left); ++hole) {
      EXPECT_EQ(left[hole], 1U << puzzle.solution[hole]);
    }
  }
}

TEST(PuzzleBook, MakesUpForMissingGradesAndSaysWhenItIsShort) {
  const Scratch scratch;
  const std::string output = " --seed 1 --json --output " + scratch.path("book.html");
  const Outcome filled = run("puzzle book 2x3 2x3 --count 2 --difficulty easy,expert" + output);
  EXPECT_EQ(filled.status, 0);
  EXPECT_EQ(filled.json()["puzzles"].size(), 2);
  EXPECT_THAT(filled.err, ::testing::HasSubstr("counts once"));
  EXPECT_THAT(filled.err, ::testing::HasSubstr("expert puzzles on 2x3"));
  const Outcome brief = run("puzzle book 2x3 --count 500 --difficulty easy" + output);
  EXPECT_EQ(brief.status, 1);
  EXPECT_THAT(brief.err, ::testing::HasSubstr("of 500 puzzles"));
}

TEST(PuzzleBook, RefusesBadUsageAndLosesNoPuzzleToAFailedWrite) {
  const Scratch scratch;
  const std::string output = " --output " + scratch.write("book.html", "old");
  for (const std::string& words :
       {output, std::string("4x6"), "4x6 16x15" + output, "4x6 --count 10001" + output,
        "4x6 --paper a5" + output, "4x6 --difficulty easy,cruel" + output,
        "4x6 --title " + std::string(201, 'x') + output, "4x6 --output " + scratch.path("b.PDF")}) {
    const Outcome outcome = run("puzzle book " + words);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_EQ(outcome.out, "") << words;
  }
  EXPECT_EQ(scratch.read("book.html"), "old");
  const Outcome full = run("puzzle book 4x6 --count 2 --json --output /dev/full");
  EXPECT_EQ(full.status, 2);
  EXPECT_EQ(full.json()["puzzles"].size(), 2);
}

/// A word of a PDF, in points from the top left of its page.
struct PrintedWord {
  std::string text;
  double left, top, right, bottom;
};

/// The pages of what `pdftotext -bbox` writes.
std::vector<std::vector<PrintedWord>> printed_pages(const std::string& listing) {
  std::vector<std::vector<PrintedWord>> pages;
  std::istringstream lines(listing);
  for (std::string line; std::getline(lines, line);) {
    if (line.find("<page ") != std::string::npos) pages.emplace_back();
    if (line.find("<word ") == std::string::npos) continue;
    const auto value = [&](const char* name) {
      return std::stod(line.substr(line.find(name) + 6));
    };
    const std::size_t start = line.find('>') + 1;
    pages.back().push_back({line.substr(start, line.rfind('<') - start), value("xMin"),
                            value("yMin"), value("xMax"), value("yMax")});
  }
  return pages;
}

void expect_printable(const std::string& arguments, double width, double height,
                      const std::string& title_word) {
  const Scratch scratch;
  const Outcome made =
      run("puzzle book --seed 1 --json --output " + scratch.path("book.html") + " " + arguments);
  ASSERT_EQ(made.status, 0) << made.err;
  const Outcome printed = shell(
      "cd " + scratch.path("") + " && HOME=$PWD chromium --headless --disable-gpu --disable-quic " +
      "--no-first-run --disable-background-networking --disable-component-update --disable-sync " +
      (geteuid() == 0 ? "--no-sandbox " : "") +
      "--user-data-dir=profile --print-to-pdf=book.pdf \"file://$PWD/book.html\" >&2 && " +
      "pdftotext -bbox book.pdf -");
  ASSERT_EQ(printed.status, 0) << printed.err;
  const auto pages = printed_pages(printed.out);

  // The margins are 14 mm, and 18 mm at the foot, where only the page's number may stand.
  constexpr double side = 38;
  constexpr double foot = 49;
  std::map<std::string, std::vector<int>> pages_with;
  for (int page = 1; page <= std::ssize(pages); ++page) {
    std::string footer;
    std::string last;
    for (const PrintedWord& word : pages[page - 1]) {
      EXPECT_TRUE(word.left > side && word.right < width - side && word.top > side - 4)
          << word.text << " on page " << page;
      if (word.bottom > height - foot) footer += word.text;
      pages_with[word.text].push_back(page);
      pages_with[last + " " + word.text].push_back(page);
      last = word.text;
    }
    EXPECT_EQ(footer, page == 1 ? "" : std::to_string(page));
  }

  // A card starts with its heading and ends with its ID. A page that overflowed would move them.
  const nlohmann::json puzzles = made.json()["puzzles"];
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    const int page = puzzles[i]["page"];
    EXPECT_THAT(pages_with["Puzzle " + std::to_string(i + 1)], ::testing::Contains(page));
    EXPECT_THAT(pages_with[puzzles[i]["id"]], ::testing::ElementsAre(page));
    EXPECT_THAT(pages_with["Solution " + std::to_string(i + 1)], ::testing::SizeIs(1));
  }
  EXPECT_THAT(pages_with["Answers"],
              ::testing::ElementsAre(1, puzzles.back()["page"].get<int>() + 1));
  EXPECT_THAT(pages_with[title_word], ::testing::Contains(1));
}

TEST(PuzzleBook, PrintsWithNoPageOverflowingAndNoPuzzleSplitSlow) {
  if (shell("command -v chromium && command -v pdftotext").status != 0) {
    ASSERT_EQ(std::getenv("MASTERMIND_CI"), nullptr) << "chromium or pdftotext is missing";
    GTEST_SKIP() << "it needs chromium and pdftotext";
  }
  expect_printable("classic hard --count 12", 595, 842, "Mastermind");
  expect_printable(
      "hard beginner 3x10 --count 9 --difficulty easy,medium --paper letter --title '<b>&amp; " +
          std::string(190, 'W') + "' --names '<i>,ultramarine-blue,WWWWWWWW,красный,e,f,g,h,j,k'",
      612, 792, "&lt;b&gt;&amp;amp;");
}

}  // namespace
}  // namespace mastermind::testing
