#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "cli/options.hpp"
#include "tests/limits/folder.hpp"

// Runs the scripts of docs/clusters.md as they are printed.
namespace mastermind::testing {
namespace {

class Recipes : public InFolder {
 protected:
  /// Saves the page's block of bash that has this word as the file `recipe`.
  void take(const std::string& word) const {
    const std::string page = shell("cat " + source_path("docs/clusters.md")).out;
    const std::size_t start = page.rfind("```bash\n", page.find(word)) + 8;
    scratch.write("recipe", page.substr(start, page.find("```", start) - start));
  }
};

TEST_F(Recipes, SlowRecheckHoldsOnEachKindOfLineOfTheCommittedLedgers) {
  take("recheck()");
  const Outcome outcome = sh("source recipe; ledgers=" + source_path("results/ledgers") + R"(
    grep -h '^inf .*5x8 --max-guesses 5$' "$ledgers"/* >lines
    grep -h '^inf .*--max-guesses 4$' "$ledgers"/* | tail -1 >>lines
    grep -hE '^0 [0-9]{1,4} ' "$ledgers"/* | tail -1 >>lines
    grep -hE '^[1-9][0-9]* - ' "$ledgers"/* | sort -n | head -1 >>lines
    grep -hE '^[1-9][0-9]* [0-9]+ ' "$ledgers"/* | sort -n | head -1 >>lines
    recheck lines | cut -d: -f1)");
  EXPECT_EQ(outcome.out, "holds\nholds\nholds\nholds\nholds\n") << scratch.read("lines");
}

TEST_F(Recipes, RecheckTellsTrueLinesFromFalse) {
  take("recheck()");
  // The least total of 3x4 is 206, and its least worst case 4 (Goddard 2004).
  scratch.write("lines",
                "mastermind-ledger 1\n206 - - 3x4\n0 206 112 3x4\ninf - - 3x4 --max-guesses 3\n"
                "207 - - 3x4\ninf - - 3x4 --max-guesses 4\n0 - - 3x\nend\n");
  EXPECT_EQ(sh("source recipe; recheck lines | cut -d: -f1").out,
            "holds\nholds\nholds\nFAILS\nFAILS\nFAILS\n");
}

TEST_F(Recipes, SolveTakesTheBoundOfEveryCommittedLine) {
  int lines = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("results/ledgers"))) {
    std::ifstream ledger(entry.path());
    for (std::string line; std::getline(ledger, line);) {
      const std::string lower = line.substr(0, line.find(' '));
      if (lower != "inf" && lower.find_first_not_of("0123456789") != std::string::npos) continue;
      cli::Arguments arguments;
      arguments.set("--at-least", {lower});
      EXPECT_NO_THROW(cli::read_problem_options({}, arguments)) << line;
      ++lines;
    }
  }
  EXPECT_GT(lines, 100);
}

TEST_F(Recipes, TheSlurmJobRequeuesItselfOnlyWhenItsTimeIsUp) {
  take("#SBATCH");
  for (const int status : {0, 1, 2, 130}) {
    const Outcome outcome =
        sh(fmt::format("SLURM_JOB_ID=7; srun() {{ echo $1; return {}; }}; scontrol() {{ echo $*; "
                       "}}; source recipe",
                       status));
    EXPECT_EQ(outcome.out, status == 130 ? "--mpi=pmix\nrequeue 7\n" : "--mpi=pmix\n");
    EXPECT_EQ(outcome.status, status);
  }
}

}  // namespace
}  // namespace mastermind::testing
