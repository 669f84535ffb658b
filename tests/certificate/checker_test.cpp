#include <gmock/gmock.h>

#include <fstream>
#include <map>
#include <sstream>

#include <mastermind/notation.hpp>

#include "analysis/certificate/certificate.hpp"
#include "tests/support/naive_solver.hpp"
#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

using ::testing::HasSubstr;

std::string head(const std::string& problem, const std::string& bound) {
  return "mastermind-certificate 1\nproblem " + problem + "\nat-least " + bound + "\n";
}

std::size_t count_lines(const std::string& text, const std::string& start) {
  std::size_t count = 0;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) count += line.starts_with(start) ? 1 : 0;
  return count;
}

/// A folder of claims that are true, and of claims that are just false.
class Claims {
 public:
  /// The naive solver's answers to random problems, each with four kinds of hints.
  void add_random(int first_seed, int count, int most_guesses, std::size_t least_secrets,
                  std::size_t most_secrets) {
    std::string previous;
    for (int seed = first_seed; seed < first_seed + count; ++seed) {
      std::mt19937_64 random(seed);
      Trial trial = random_trial(random, most_guesses, least_secrets, most_secrets);
      trial.options.certificate = true;
      const std::string own = hints_of(solve(trial.position, trial.options, {.threads = 1}));
      // Noise that names real sets, so that the checker acts on it.
      std::string noise = own;
      for (std::size_t i = 8; i < noise.size(); i += 12)
        noise[i + (random() % 8 == 0 ? 3 : 0)] = static_cast<char>(random());
      noise.append(random() % 30, static_cast<char>(random()));
      const checkpoint::Problem problem = checkpoint::problem_of(trial.position, trial.options);
      for (const std::string& hints : {own, std::string(), noise, previous}) {
        if (trial.answer < NaiveSolver::impossible) {
          add(true, problem, trial.answer, hints);
          add(false, problem, trial.answer + 1, hints);
        } else {
          add(true, problem, {}, hints);
        }
      }
      previous = own;
    }
  }

  /// The published totals of whole boards, with the solver's hints.
  void add_published(const std::vector<std::pair<std::string, int>>& totals) {
    for (const auto& [text, total] : totals) {
      const checkpoint::Problem problem = checkpoint::parse_problem(text);
      const std::string hints =
          hints_of(solve(problem.position, {.max_guesses = problem.max_guesses,
                                            .consistent = problem.consistent,
                                            .certificate = true}));
      add(true, problem, total, hints);
      add(false, problem, total + 1, hints);
    }
  }

  /// Falsely, that no strategy meets the cap. Hints may say the same of the secrets of each
  /// multiset.
  void add_unmet(const std::string& text, bool hints_at_anagrams) {
    const checkpoint::Problem problem = checkpoint::parse_problem(text);
    const Rules& rules = problem.position.rules;
    const std::vector<Code> secrets = list_secrets(problem.position);
    const exact::Game game(rules, secrets, problem.consistent, Kernel::Auto);
    std::map<kernel::ColorCounts, std::vector<Code>> groups;
    for (const Code code : secrets) groups[kernel::color_counts(code, rules.pegs)].push_back(code);
    std::vector<exact::Hint> hints;
    for (const auto& [counts, codes] : groups) {
      if (hints_at_anagrams)
        hints.push_back({fingerprint_of(game, codes, *problem.max_guesses), exact::infinite});
    }
    add(false, problem, {}, to_bytes(hints));
  }

  /// Tight caps. In the first three, the anagrams alone need more guesses than all the secrets do.
  void add_caps_that_are_met() {
    for (const std::string text :
         {"4x4 --consistent --max-guesses 5", "5x3 --consistent --max-guesses 4",
          "7x2 --consistent --max-guesses 6", "4x4 --max-guesses 4", "5x3 --max-guesses 4",
          "5x5 12345=1/4 --max-guesses 4", "6x4 112234=2/4 --max-guesses 4"}) {
      for (const bool hints : {false, true}) add_unmet(text, hints);
    }
  }

  void add(bool holds, const std::string& bytes) {
    scratch_.write(
        (holds ? "true-" : "false-") + std::to_string(1'000'000 + (holds ? trues : falses)++),
        bytes);
  }

  Outcome check(const std::string& command) const {
    return shell("cd " + scratch_.path("") + "; " + command);
  }

  std::size_t trues = 0;
  std::size_t falses = 0;

 private:
  static std::string hints_of(const Solution& solution) {
    return solution.certificate.substr(
        solution.certificate.find('\n', solution.certificate.find("at-least")) + 1);
  }

  void add(bool holds, const checkpoint::Problem& problem, std::optional<std::int64_t> bound,
           const std::string& hints) {
    add(holds, to_bytes(certificate::claim_of(problem, {.lower_bound = bound}), {}, {}) + hints);
  }

  Scratch scratch_;
};

void expect_tells_apart(const Claims& claims) {
  const Outcome accepted = claims.check("mastermind-check true-*");
  EXPECT_EQ(accepted.status, 0) << accepted.err
                                << claims.check("mastermind-check true-* | grep -v ^proven").out;
  EXPECT_EQ(count_lines(accepted.out, "proven: "), claims.trues);
  const Outcome rejected = claims.check("mastermind-check false-*");
  EXPECT_EQ(rejected.status, 1) << rejected.err;
  EXPECT_EQ(count_lines(rejected.out, "not proven: "), claims.falses)
      << claims.check("mastermind-check false-* | grep ^proven").out;
}

// Their sources are in tests/exact/reference-values.csv.
const std::vector<std::pair<std::string, int>> published{{"2x10", 517},
                                                         {"3x6", 854},
                                                         {"4x4", 905},
                                                         {"4x5", 2463},
                                                         {"5x3", 816},
                                                         {"6x2", 224},
                                                         {"6x3", 2649},
                                                         {"4x6", 5625},
                                                         {"4x6 --max-guesses 5", 5626},
                                                         {"4x6 --consistent", 5660},
                                                         {"4x7 --repeats none", 3639},
                                                         {"5x2 --blanks", 91},
                                                         {"3x4 --feedback exact", 280},
                                                         {"3x5 --feedback positional", 374},
                                                         {"4x4 --repeats guesses", 79}};

TEST(Checker, ProvesTheTrueValueAndNoMoreWhateverTheHints) {
  Claims claims;
  claims.add_random(0, 100, 130, 1, 30);
  claims.add_caps_that_are_met();
  expect_tells_apart(claims);
}

TEST(Checker, SlowDoesSoOnLargerSetsAndPublishedTotals) {
  Claims claims;
  claims.add_random(1000, 150, 300, 10, 70);
  claims.add_published(published);
  expect_tells_apart(claims);
}

TEST(Checker, SlowEveryPlantedFaultLetsAFalseClaimThrough) {
  Claims claims;
  claims.add(false, head("2x2 12=2/0", "1"));
  claims.add(false, head("2x3 11=0/0 --first 11", "13"));
  claims.add(false, head("2x3", "22") + "assume 22 2x3\n");
  claims.add(false, head("2x3", "22") + "assume 8 2x3 11=0/0\n");
  claims.add(false, head("2x3 11=0/0", "9") + "assume 9 2x3 11=0/0\n");
  claims.add(true, head("2x3", "21"));
  // Few problems need a guess outside the bags of a class, or one with a dead color.
  for (const std::string text :
       {"3x7 --repeats none 417=0/1", "4x8 --repeats none 5678=0/0", "4x3 3333=0/0"}) {
    const std::int64_t total = solve(checkpoint::parse_problem(text).position).cost.total();
    claims.add(false, head(text, std::to_string(total + 1)));
  }
  claims.add_caps_that_are_met();
  claims.add_random(0, 400, 300, 3, 40);
  claims.add_published(published);
  // The one true claim is there for false assumptions to be mistaken for.
  const auto lets_one_through = [&](int mutant) {
    return claims
               .check("export MUTANT=" + std::to_string(mutant) + R"(
      printf '%s\n' false-* | xargs -n 100 timeout 30 mutant-check true-1000000 |
        grep --line-buffered -v '^proven: 2x3 costs at least 21$' | grep -q ^proven)")
               .status == 0;
  };
  EXPECT_FALSE(lets_one_through(0));
  std::ifstream mutations(source_path("tests/certificate/mutations.txt"));
  int mutant = 0;
  for (std::string line; std::getline(mutations, line);) {
    if (line.find('@') == std::string::npos || line.starts_with('+')) continue;
    EXPECT_TRUE(lets_one_through(++mutant)) << line;
  }
  EXPECT_GE(mutant, 30);
}

TEST(Checker, SlowGivesUpWhereTheHintsDoNotHelp) {
  const Outcome outcome = shell("mastermind-check -", head("5x7", "85645"));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("the hints do not lead to a proof"));
}

TEST(Checker, SlowTakesBoardsUpToItsLimit) {
  // 8x4 has 44 replies that do not win, and 1 + 44 + 44 * 44 < 65,536.
  EXPECT_EQ(shell("mastermind-check -", head("8x4 --max-guesses 3", "inf")).status, 0);
  for (const std::string board : {"5x10", "8x4 --blanks", "10x15", "10x10 --repeats none"}) {
    const Outcome outcome = shell("mastermind-check -", head(board, "1"));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("65,536"));
  }
}

TEST(Checker, ProvesAnAssumptionOnlyFromAnotherFile) {
  const Scratch scratch;
  const std::string top =
      scratch.write("top", head("4x6 --first 1111", "6318") + "assume 2463 4x6 1111=0/0\n");
  const std::string piece = scratch.write("piece", head("4x6 1111=0/0", "2463"));
  const std::string circle =
      scratch.write("circle", head("4x6 1111=0/0", "2463") + "assume 2463 4x6 1111=0/0\n");
  const std::string weak = scratch.write("weak", head("4x6 1111=0/0", "2462"));
  const Outcome alone = shell("mastermind-check " + top);
  EXPECT_EQ(alone.status, 3);
  EXPECT_THAT(alone.out, HasSubstr("assumed: 4x6 1111=0/0 costs at least 2463\n"));
  EXPECT_EQ(shell("mastermind-check " + top + " " + circle).status, 3);
  EXPECT_EQ(shell("mastermind-check " + top + " " + weak).status, 3);
  EXPECT_EQ(shell("mastermind-check " + top + " " + piece).status, 0);
}

TEST(Checker, RefusesWhatItCannotRead) {
  for (const std::string& text :
       {std::string(), std::string("mastermind-certificate 2\n"), head("4x6", "-1"),
        head("4x6", "5e3"), head("classic", "1"), head("4x6 1127=0/0", "1"),
        head("4x6 112=0/0", "1"), head("4x6 1122=3/2", "1"), head("4x6 1122=1", "1"),
        head("4x6 --objective worst", "1"), head("4x6 --max-guesses 0", "1"),
        head("4x6 --max-guesses 4 --max-guesses 9", "inf"), head("4x6 --first", "1"),
        head("4x3 --repeats none", "1"), head("4x6 --repeats none 1122=0/0", "1"),
        head("4x6 \x1b[2J", "1"), head("4x6", "1") + "assume 1 4x5\n"}) {
    const Outcome outcome = shell("mastermind-check -", text);
    EXPECT_EQ(outcome.status, 2) << text;
    EXPECT_THAT(outcome.err, ::testing::MatchesRegex("mastermind-check: -: [ -~]+\n")) << text;
  }
  EXPECT_EQ(shell("mastermind-check").status, 2);
  EXPECT_EQ(shell("mastermind-check /no/such/file /").status, 2);
}

TEST(Checker, ReadsVersionOneAndEditedLineEnds) {
  EXPECT_EQ(shell("mastermind-check " + source_path("tests/certificate/samples/v1.cert")).out,
            "proven: 4x6 1122=1/0 --max-guesses 5 costs at least 898\n");
  EXPECT_EQ(shell("mastermind-check -", "mastermind-certificate 1\r\nproblem  2x3 \r\nat-least 21")
                .status,
            0);
}

}  // namespace
}  // namespace mastermind::testing
