#include <gmock/gmock.h>

#include <sstream>

#include "analysis/atlas/formats.hpp"
#include "analysis/runtime/files.hpp"
#include "tests/support/program.hpp"

namespace mastermind::atlas {
namespace {

std::string result_file(const std::string& name) {
  return read_file(testing::source_path("results/" + name), 1 << 20);
}

// results/README.md gives the source of published.csv.
TEST(CommittedAtlas, IsNoWorseThanThePublishedFigures) {
  const Atlas atlas = parse_csv(result_file("atlas.csv"));
  ASSERT_EQ(atlas.size(), 49U);
  std::istringstream published(result_file("published.csv"));
  published.ignore(100, '\n');
  for (const Entry& entry : atlas) {
    SCOPED_TRACE(name_of(entry.subject));
    Subject subject;
    std::int64_t total = 0;
    std::int64_t worst = 0;
    char comma = 0;
    published >> subject.rules.pegs >> comma >> subject.rules.colors >> comma >> total >> comma >>
        worst;
    ASSERT_EQ(subject, entry.subject);
    ASSERT_TRUE(entry.total.lower && entry.total.upper && entry.worst.lower && entry.worst.upper);
    EXPECT_LE(entry.total.upper->value, total);
    EXPECT_LE(entry.worst.upper->value, worst);
  }
}

TEST(CommittedAtlas, HasPagesThatMatchItsFigures) {
  for (const std::string folder : {"", "variants/"}) {
    const Atlas atlas = parse_csv(result_file(folder + "atlas.csv"));
    std::ostringstream page;
    write_markdown(page, atlas);
    EXPECT_EQ(page.str(), result_file(folder + "atlas.md"));
    std::ostringstream latex;
    write_latex(latex, atlas);
    EXPECT_EQ(latex.str(), result_file(folder + "atlas.tex"));
    for (const std::span<const Entry> entries : by_rule_set(atlas)) {
      for (const Objective objective : {Objective::Average, Objective::Worst}) {
        std::ostringstream plot;
        write_plot(plot, entries, objective);
        EXPECT_EQ(plot.str(), result_file(folder + plot_name(entries.front().subject, objective)));
      }
    }
  }
}

}  // namespace
}  // namespace mastermind::atlas
