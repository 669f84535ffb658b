#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include <mastermind/strategy_file.hpp>

#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

TEST(Results, SlowEveryStrategyCostsWhatTheIndexSays) {
  const std::filesystem::path folder = source_path("results/strategies");
  std::set<std::string> unlisted;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".gz") unlisted.insert(entry.path().filename());
  }
  ASSERT_FALSE(unlisted.empty());

  std::ifstream index(folder / "index.csv");
  std::string line;
  std::getline(index, line);
  ASSERT_EQ(line, "file,total,worst,status,lower_bound,command");
  while (std::getline(index, line)) {
    SCOPED_TRACE(line);
    std::istringstream cells(line);
    const auto next_cell = [&] {
      std::string cell;
      std::getline(cells, cell, ',');
      return cell;
    };
    const std::string name = next_cell();
    ASSERT_EQ(unlisted.erase(name), 1U);
    const Verdict verdict = verify(load_strategy(folder / name));
    ASSERT_TRUE(verdict.valid());
    EXPECT_EQ(next_cell(), std::to_string(verdict.cost.total()));
    EXPECT_EQ(next_cell(), std::to_string(verdict.cost.worst()));
    const bool optimal = next_cell() == "optimal";
    const std::int64_t lower_bound = std::stoll(next_cell());
    const bool of_worst = line.find("--objective worst") != std::string::npos;
    const std::int64_t value = of_worst ? verdict.cost.worst() : verdict.cost.total();
    EXPECT_LE(lower_bound, value);
    EXPECT_EQ(optimal, lower_bound == value);
  }
  EXPECT_THAT(unlisted, ::testing::IsEmpty());
}

}  // namespace
}  // namespace mastermind::testing
