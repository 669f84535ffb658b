#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <sstream>

#include <mastermind/error.hpp>

#include "analysis/atlas/formats.hpp"
#include "analysis/runtime/files.hpp"
#include "tests/support/program.hpp"

namespace mastermind::atlas {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const std::string short_header =
    "pegs,colors,repeats,blanks,feedback,total_lower,total_upper,worst_lower,worst_upper";

std::string source_text(const std::string& path) {
  return read_file(testing::source_path(path), 1 << 20);
}

std::string csv_of(const Atlas& atlas) {
  std::ostringstream out;
  write_csv(out, atlas);
  return out.str();
}

TEST(AtlasFile, ReadsAndWritesVersionOne) {
  const std::string bytes = source_text("tests/atlas/samples/v1.csv");
  const Atlas atlas = parse_csv(bytes);
  ASSERT_EQ(atlas.size(), 3U);
  EXPECT_TRUE(atlas[0].total.proven());
  EXPECT_EQ(range_text(atlas[1].total), "5000 to 5668");
  EXPECT_EQ(atlas[1].worst.lower->command, "mastermind solve 4x6 --objective worst --at-least 4");
  EXPECT_EQ(name_of(atlas[2].subject),
            "4x10 --repeats none --blanks --feedback exact --consistent");
  EXPECT_EQ(range_text(atlas[2].total), "5040 to ?");
  // Later columns come after the sample's.
  const std::string first_columns = testing::shell("cut -d, -f1-19", csv_of(atlas)).out;
  EXPECT_EQ(first_columns, bytes);
  EXPECT_FALSE(atlas[0].total.certified());
}

TEST(AtlasFile, KeepsWhatASpreadsheetAdds) {
  const Atlas atlas = parse_csv("\xef\xbb\xbfnote,first_guess," + short_header + "\r\n" +
                                "\"=a,\"\"b\"\"\",123,4,10,none,FALSE,counts,9,26274,,\r\n,,,\r\n");
  ASSERT_EQ(atlas.size(), 1U);
  EXPECT_EQ(atlas[0].first_guess, "0123");
  EXPECT_EQ(atlas[0].notes.at("note"), "=a,\"b\"");
  EXPECT_THAT(csv_of(atlas), HasSubstr(",\"'=a,\"\"b\"\"\"\n"));
}

TEST(AtlasFile, ReadsOtherSeparatorsAndSpellings) {
  for (const char separator : {',', ';', '\t'}) {
    std::string text =
        "P" + short_header.substr(1) + "\n  \n4, 6 ,all,0,counts,5000.0, \"5668\",,\n";
    std::ranges::replace(text, ',', separator);
    EXPECT_EQ(range_text(parse_csv(text).at(0).total), "5000 to 5668");
  }
}

TEST(AtlasFile, ReadsNumbersAsSpreadsheetsAndDataFramesWriteThem) {
  const auto parse = [](const std::string& cells) {
    std::string header = short_header + ",first_guess,seconds\n";
    std::ranges::replace(header, ',', ';');
    return parse_csv(header + "4;6;all;false;counts;;5625;;" + cells).at(0);
  };
  for (const char* cells : {"5;1123;12,5", "5.0;1123.0;12.50", "5,0;1123,0;12,50"}) {
    const Entry entry = parse(cells);
    EXPECT_EQ(range_text(entry.worst), "? to 5") << cells;
    EXPECT_EQ(entry.first_guess, "1123") << cells;
    EXPECT_EQ(entry.seconds, 12.5) << cells;
  }
  for (const char* cells : {"5;1123;1,250", "5;1123;1.250,5", "5,5;1123;1"}) {
    EXPECT_THROW(parse(cells), Error) << cells;
  }
}

TEST(AtlasFile, NamesTheLineOfAFault) {
  for (const char* line : {"4,6,all,false,counts,9,8,,", "4,6,all,false,counts,x,,,", "4,6,all",
                           "4,6,all,maybe,counts,,,,", "9,9,all,false,counts,,,,", "\"4,6",
                           "4,6,all,false,counts,,99999999999999999999,,"}) {
    EXPECT_THAT([&] { parse_csv(short_header + "\n" + line); },
                ThrowsMessage<Error>(HasSubstr("line 2")))
        << line;
  }
  EXPECT_THAT([] { parse_csv("a,b\n"); }, ThrowsMessage<Error>(HasSubstr("'pegs'")));
  EXPECT_THAT([] { parse_csv(short_header + ",version\n4,6,all,false,counts,,,,,2"); },
              ThrowsMessage<Error>(HasSubstr("later version")));
}

TEST(AtlasFile, DamageIsAnErrorOrStillAnAtlas) {
  const std::string bytes = source_text("tests/atlas/samples/v1.csv");
  std::mt19937_64 random(6);
  for (int round = 0; round < 300; ++round) {
    std::string damaged = bytes;
    damaged[random() % damaged.size()] = "\",\n0-9\xff"[random() % 8];
    Atlas atlas;
    try {
      atlas = parse_csv(damaged);
    } catch (const Error&) {
      continue;
    }
    EXPECT_EQ(parse_csv(csv_of(atlas)).size(), atlas.size());
  }
}

TEST(AtlasEntry, NeverWeakensABound) {
  Entry entry{.total = {Bound{10, "a"}, Bound{20, "b"}}, .first_guess = "1122"};
  entry.absorb({.total = {Bound{9, "c"}, Bound{20, "c"}}, .first_guess = "1111"});
  EXPECT_EQ(entry.command(), "b; a");
  EXPECT_EQ(entry.first_guess, "1122");
  entry.absorb({.total = {Bound{12, "d"}, Bound{21, "d"}}, .worst = {.upper = Bound{5, "d"}}});
  EXPECT_EQ(range_text(entry.total), "12 to 20");
  entry.absorb({.total = {Bound{20, "e"}, Bound{20, "e"}}, .first_guess = "1123"});
  EXPECT_EQ(entry.command(), "e; d");
  EXPECT_EQ(entry.first_guess, "1123");
  EXPECT_THROW(entry.absorb({.total = {.upper = Bound{19, "f"}}}), Error);
}

TEST(AtlasPage, TellsProofsFromBoundsAndRoundsThemOutward) {
  const Atlas atlas = parse_csv(source_text("tests/atlas/samples/v1.csv"));
  std::ostringstream page;
  write_markdown(page, atlas);
  EXPECT_THAT(page.str(), HasSubstr("| 2x2 | 4 | **8** | **2.000** | **3** |"));
  EXPECT_THAT(page.str(), HasSubstr("| 4x6 | 1296 | 5000 to 5668 | 3.858 to 4.374 | 4 to 6 |"));
  EXPECT_THAT(page.str(), HasSubstr("(worst-repeats-none-blanks-feedback-exact-consistent.svg)"));
  std::ostringstream plot;
  write_plot(plot, by_rule_set(atlas)[0], Objective::Average);
  EXPECT_THAT(plot.str(), HasSubstr(">2.000<"));
  EXPECT_THAT(plot.str(), HasSubstr(">≤ 4.374<"));
}

}  // namespace
}  // namespace mastermind::atlas
