#include <gmock/gmock.h>

#include <map>
#include <sstream>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/strategy_file.hpp>

#include "analysis/runtime/files.hpp"
#include "analysis/runtime/parallel.hpp"
#include "analysis/strategy/gzip.hpp"
#include "analysis/strategy/referee.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

/// A tree of random legal guesses, with its cost counted as it is built.
Strategy random_tree(std::mt19937_64& random, const Rules& rules, const std::vector<Code>& guesses,
                     const std::vector<Code>& secrets, int depth, Cost& cost) {
  const auto& pool = secrets.size() == 1 || random() % 2 == 0 ? secrets : guesses;
  Strategy node{.guess = pool[random() % pool.size()]};
  std::map<Reply, std::vector<Code>> classes;
  for (const Code secret : secrets) {
    if (secret == node.guess) cost.add(depth);
    if (secret != node.guess) classes[naive_score(rules, node.guess, secret)].push_back(secret);
  }
  for (const auto& [reply, members] : classes) {
    node.branches.push_back({reply, random_tree(random, rules, guesses, members, depth + 1, cost)});
  }
  return node;
}

PositionSource always(const Position& position) {
  return [&position](const std::optional<Rules>& /*stated*/) { return position; };
}

TEST(Referee, AgreesWithTheNaiveRules) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const Position position = random_position(random, random_rules(random, 200), 2);
    std::vector<Code> listed;
    referee::for_each_secret(position, [&](Code secret) { listed.push_back(secret); });
    ASSERT_EQ(listed, naive_secrets(position));
    for (const Code guess : naive_guesses(position.rules)) {
      const Code secret = listed[random() % listed.size()];
      ASSERT_TRUE(referee::allows_guess(position.rules, guess));
      ASSERT_EQ(referee::reply_to(position.rules, guess, secret),
                naive_score(position.rules, guess, secret));
    }
  }
}

TEST(StrategyFiles, RandomTreesSurviveEveryFormat) {
  std::mt19937_64 random(2);
  for (int trial = 0; trial < 60; ++trial) {
    const Position position = random_position(random, random_rules(random, 200), 1);
    const Rules& rules = position.rules;
    Cost cost;
    const Strategy tree =
        random_tree(random, rules, naive_guesses(rules), naive_secrets(position), 1, cost);
    for (const auto format :
         {StrategyFormat::Json, StrategyFormat::Paths, StrategyFormat::Braces}) {
      std::stringstream text;
      if (format == StrategyFormat::Braces &&
          (rules.blanks || rules.feedback != Feedback::Counts)) {
        EXPECT_THROW(write_strategy(text, position, tree, format), Error);
        continue;
      }
      write_strategy(text, position, tree, format);
      const StrategyFile file = format == StrategyFormat::Json
                                    ? read_strategy(text)
                                    : read_strategy(text, always(position));
      ASSERT_TRUE(file.strategy == tree) << text.str();
      ASSERT_EQ(to_string(file.position.rules), to_string(rules));
      ASSERT_EQ(file.position.rows, position.rows);
      ASSERT_TRUE(verify(file).valid());
      ASSERT_EQ(verify(file).cost, cost);
    }
  }
}

TEST(StrategyFiles, VersionOneIsWrittenAsItsSamples) {
  const std::string samples = source_path("tests/strategy/samples/v1.");
  const StrategyFile file = load_strategy(samples + "json");
  for (const auto& [name, format] : {std::pair{"json", StrategyFormat::Json},
                                     {"paths", StrategyFormat::Paths},
                                     {"dot", StrategyFormat::Dot},
                                     {"braces", StrategyFormat::Braces}}) {
    std::ostringstream text;
    write_strategy(text, file.position, file.strategy, format);
    EXPECT_EQ(text.str(), read_file(samples + name, 1 << 20));
  }
}

TEST(StrategyFiles, GzipSpansManyBuffersAndHoldsNoDate) {
  std::mt19937_64 random(3);
  const Position position{.rules = {.pegs = 4, .colors = 7}};
  const std::vector<Code> codes = list_secrets(position);
  Cost cost;
  const Strategy tree = random_tree(random, position.rules, codes, codes, 1, cost);
  const Scratch scratch;
  save_strategy(scratch.path("a"), position, tree, StrategyFormat::Paths);
  save_strategy(scratch.path("a.gz"), position, tree, StrategyFormat::Paths);
  ASSERT_GT(scratch.read("a").size(), 65536U);
  EXPECT_EQ(shell("gzip -dc " + scratch.path("a.gz")).out, scratch.read("a"));
  EXPECT_EQ(scratch.read("a.gz").substr(3, 7), std::string("\0\0\0\0\0\0\xff", 7));
  const auto source = always(position);
  EXPECT_TRUE(load_strategy(scratch.path("a.gz"), source).strategy == tree);
}

TEST(StrategyFiles, GzipOfManyBlocksIsTheSameOnAnyThreads) {
  std::string text;
  for (int line = 0; text.size() < 17 << 20; ++line) {
    text += std::to_string(line) + std::string(line % 999, 'x');
  }
  for (const std::size_t size : {0UL, 2UL << 20, text.size()}) {
    const auto packed = [&](int threads) {
      std::ostringstream out;
      run_with_threads({.threads = threads}, [&] {
        strategy_io::write_gzip(
            out, [&](const auto& sink) { sink(std::string_view(text).substr(0, size)); });
      });
      return out.str();
    };
    const std::string bytes = packed(1);
    const Outcome unpacked = shell("gzip -dc", bytes);
    EXPECT_EQ(unpacked.status, 0) << unpacked.err;
    EXPECT_TRUE(unpacked.out == text.substr(0, size)) << size;
    EXPECT_TRUE(bytes == packed(3)) << size;
  }
}

TEST(StrategyFiles, GzipMayBePaddedWithZerosButNotCutShort) {
  const std::string sample = source_path("tests/strategy/samples/v1.json");
  const std::string packed = read_file(sample + ".gz", 1 << 20);
  const auto read = [](const std::string& bytes) {
    std::istringstream in(bytes);
    return read_strategy(in).strategy;
  };
  for (const std::size_t zeros : {1, 2, 512, 65536, 2 << 20}) {
    EXPECT_TRUE(read(packed + std::string(zeros, '\0')) == load_strategy(sample).strategy) << zeros;
  }
  EXPECT_THROW(read(packed + std::string("\0\0junk", 6)), Error);
  EXPECT_THROW(read(packed.substr(0, packed.size() - 6) + std::string(512, '\0')), Error);
}

TEST(StrategyFiles, SlowAFullDiskIsReportedBeforeTheWork) {
  for (const std::string command : {"solve 5x8", "evaluate 7x7 --strategy knuth"}) {
    const Scratch scratch;
    // The message goes through a pipe, since the limit would keep it out of a file.
    const Outcome outcome =
        shell("cd " + scratch.path("") + "; (ulimit -f 0; timeout -s KILL 10 mastermind " +
              command + " --output tree.json 2>&1; echo status $?; ls -A) | cat");
    EXPECT_THAT(outcome.out, ::testing::EndsWith("make room\nstatus 2\n")) << command;
  }
}

TEST(Replay, RefusesAGuessThatTheRulesForbid) {
  const Rules rules{.pegs = 2, .colors = 2, .repeats = Repeats::None};
  const Strategy rest{parse_guess(rules, "12"), {{{.white = 2}, {parse_guess(rules, "21")}}}};
  EXPECT_TRUE(verify({rules}, rest).valid());
  EXPECT_FALSE(verify({rules}, {Code{}, {{{.black = 1}, rest}}}).valid());
}

}  // namespace
}  // namespace mastermind::testing
