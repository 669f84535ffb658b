#include <gmock/gmock.h>

#include <sstream>

#include <mastermind/advice.hpp>
#include <mastermind/cache.hpp>

#include "tests/study/trials.hpp"

namespace mastermind::testing {
namespace {

using nlohmann::json;

std::vector<json> batch(const std::string& input) {
  const Outcome outcome = run("batch", input);
  EXPECT_EQ(outcome.status, 0);
  std::vector<json> lines;
  std::istringstream out(outcome.out);
  for (std::string line; std::getline(out, line);) lines.push_back(json::parse(line));
  return lines;
}

// Sets of equal codes under other rules must not be taken for each other, however small the cache.
TEST(Cache, ChangesNoAnswer) {
  for (const std::uint64_t bytes : {1 << 12, 1 << 24}) {
    Cache cache(bytes);
    for (int seed = 0; seed < 150; ++seed) {
      SCOPED_TRACE(seed);
      const Study study(seed);
      const Solution alone = solve(study.position, study.options);
      const Solution cached = solve(study.position, study.options, {.cache = &cache});
      EXPECT_EQ(cached.lower_bound, alone.lower_bound);
      EXPECT_TRUE(cached.strategy == alone.strategy);
      EXPECT_EQ(hint(study.position, {.cache = &cache}).total,
                NaiveSolver(study.position.rules, false).total(study.secrets));
    }
  }
}

TEST(Batch, AnswersAsSeparateRunsDo) {
  const std::vector<std::string> commands{"review 3x5 112=1/0 345=0/1 143=2/0",
                                          "hint 4x4 1122=1/0 --all",
                                          "hint 4x4 1122=1/0 --blanks",
                                          "rank 3x3 --top 2",
                                          "solve 3x4 --consistent",
                                          "solve 3x4",
                                          "solve 3x4 --max-guesses 2",
                                          "puzzle generate 3x4 --seed 1",
                                          "hint 4x6 1122=0/0 1122=1/0"};
  std::string input;
  for (const std::string& command : commands) {
    std::istringstream words(command);
    const std::vector<std::string> args{std::istream_iterator<std::string>(words), {}};
    input += json{{"id", {{"text", command}}}, {"args", args}}.dump() + "\r\n";
  }
  std::vector<json> lines = batch("\xef\xbb\xbf" + input + "\n");
  ASSERT_EQ(lines.size(), commands.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Outcome alone = run(commands[i] + " --json");
    json answer = alone.json();
    answer.erase("seconds");
    lines[i]["answer"].erase("seconds");
    EXPECT_EQ(lines[i],
              (json{{"id", {{"text", commands[i]}}}, {"exit", alone.status}, {"answer", answer}}));
  }
}

TEST(Batch, GivesABadLineAnErrorAndGoesOn) {
  const std::vector<std::string> bad{
      "hint 4x6",
      "[]",
      "{}",
      R"({"args": []})",
      R"({"args": [null]})",
      R"({"args": ["play"]})",
      R"({"args": ["batch"]})",
      R"({"args": ["hint", "--help"]})",
      R"({"args": ["hint", "0x0"]})",
      R"({"args": ["hint", "4x6", "--history", "-"]})",
      R"({"args": ["verify", "/dev/stdin"]})",
      R"({"args": ["solve", "2x2", "--output", "/dev/stdout"]})",
      "\xff",
      R"({"id":)" + std::string(5000, '[') + std::string(5000, ']') + "}",
      std::string(2 << 20, 'x')};
  std::string input;
  for (const std::string& line : bad) input += line + '\n';
  const std::vector<json> lines =
      batch(input + R"({"id": null, "args": ["solve", "2x2", "--max-guesses", 3]})");
  ASSERT_EQ(lines.size(), bad.size() + 1);
  for (std::size_t i = 0; i < bad.size(); ++i) {
    EXPECT_EQ(lines[i]["exit"], 2) << i;
    EXPECT_TRUE(lines[i].contains("error") && !lines[i].contains("id")) << i;
  }
  EXPECT_EQ(lines.back()["answer"]["total"], 8);
  EXPECT_TRUE(lines.back().contains("id"));
}

TEST(Batch, GivesTheAnswerAndTheErrorOfAFailedWrite) {
  const json line = batch(R"({"args": ["solve", "2x2", "--output", "/dev/full"]})").at(0);
  EXPECT_EQ(line["exit"], 2);
  EXPECT_EQ(line["answer"]["total"], 8);
  EXPECT_TRUE(line.contains("error"));
}

TEST(Batch, AnswersEachLineBeforeTheNextComes) {
  const Outcome outcome = shell(R"(coproc mastermind batch
    for board in 2x2 2x3; do
      echo "{\"args\": [\"solve\", \"$board\"]}" >&"${COPROC[1]}"
      read -r -t 60 line <&"${COPROC[0]}" && echo "$line"
    done)");
  EXPECT_THAT(outcome.out, ::testing::ContainsRegex("\"total\":8,.*\"total\":21,"));
}

TEST(Papers, GetTheDistributionsAsCsvAndAsAPlot) {
  const Scratch folder;
  const Outcome outcome =
      run("evaluate 4x6 --strategy knuth,simple --csv --plot " + folder.path("p.svg"));
  // Knuth (1977).
  EXPECT_THAT(outcome.out,
              ::testing::ContainsRegex(
                  "knuth,1296,5801,4.476[0-9]*,5,1122,[0-9.]*,1,6,62,533,694,0,0,0,0"));
  EXPECT_THAT(folder.read("p.svg"), ::testing::ContainsRegex(">knuth<.*>694<.*>simple<"));
}

}  // namespace
}  // namespace mastermind::testing
