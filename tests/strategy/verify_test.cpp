#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace mastermind::testing {
namespace {

using ::testing::HasSubstr;

std::string sample(const std::string& extension) {
  return "'" + source_path("tests/strategy/samples/v1." + extension) + "'";
}

std::string json_with_tree(const std::string& tree) {
  return R"({"format": "mastermind-strategy", "version": 1, "rules": {"pegs": 2, "colors": 2},
             "rows": [], "tree": )" +
         tree + "}";
}

TEST(Verify, ReadsEverySampleOfVersionOne) {
  for (const std::string& arguments :
       {sample("json"), sample("json.gz"), "- <" + sample("json.gz"),
        sample("paths") + " --board 2x2", sample("braces") + " --board 2x2"}) {
    const Outcome outcome = run("verify --json " + arguments);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const auto answer = outcome.json();
    EXPECT_EQ(answer["valid"], true);
    EXPECT_EQ(answer["total"], 8);
    EXPECT_EQ(answer["distribution"].dump(), "[1,2,1]");
    EXPECT_EQ(answer["first_guess"], "12");
  }
}

TEST(Verify, ReadsWhatOtherProgramsWrite) {
  for (const std::string text : {
           "\xef\xbb\xbf { AB : {\r\n 10:{AA:{00:BB,20:AA}}, 02:{BA:{}}, 20:AB } }",
           "# mine\r\n12=1/0 11=0/0\t22=2/0\r\n\r\n12=0/2 21=2/0\r\n12=2/0\r\n12=1/0 11=2/0",
           R"({"tree": {"replies": {"1/0": {"guess": "11", "replies": {"0/0": "22"}}, "0/2": "21"},
               "guess": "12"}, "by": [{"a": null}], "version": 1, "format": "mastermind-strategy"})",
       }) {
    const Outcome outcome = run("verify - --board 2x2 --json", text);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.json()["total"], 8);
  }
}

TEST(Verify, StartsFromTheRowsGiven) {
  EXPECT_EQ(run("verify - --board 2x2 12=1/0 --json", "{AA:{00:BB}}").json()["total"], 3);
  EXPECT_EQ(run("verify - --board 2x2 12=0/2 --json", "BA\n").json()["total"], 1);
  EXPECT_EQ(run("verify - --board 2x2", "{AA:{00:BB}}").status, 1);
}

TEST(Verify, NamesTheFirstLostSecret) {
  const std::string rest = "12=0/2 21=2/0\n12=1/0 11=2/0\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{AB:{10:AA}}", "secret 21 is lost: after 12=0/2 the strategy has no guess"},
      {json_with_tree(R"({"guess": "12", "replies": {"0/2": "21", "1/0": "11"}})"),
       "secret 22 is lost: after 12=1/0 11=0/0"},
      {rest + "12=1/0 11=0/0 22=2/0", "secret 12 is lost: no line"},
      {rest + "12=2/0\n12=1/0 11=0/0", "secret 22 is lost: no line"},
      {rest + "12=2/0\n12=2/0\n12=1/0 11=0/0 22=2/0", "secret 12 is lost: two lines"},
      {rest + "12=2/0\n12=0/0 22=2/0",
       "secret 22 is lost: line 4 has 12=0/0, but the reply is 1/0"},
      {rest + "12=2/0\n12=1/0 22=2/0", "secret 22 is lost: guess 2 of line 4 is 22"},
  };
  for (const auto& [text, error] : cases) {
    const Outcome outcome = run("verify - --board 2x2 --json", text);
    ASSERT_EQ(outcome.status, 1) << text << outcome.err;
    EXPECT_EQ(outcome.json()["valid"], false);
    EXPECT_EQ(outcome.json()["total"], nullptr);
    EXPECT_THAT(outcome.json()["error"].get<std::string>(), HasSubstr(error));
  }
}

TEST(Verify, RefusesMalformedFiles) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "no strategy"},
      {"{AB:{02:BA", "found the end of the file"},
      {"{AB:{02:BA,\n02:BA}}", "line 2: the reply 0/2 has two branches"},
      {"{AB:{02:BA}} x", "expected the end"},
      {"12=2/0 21=2/0", "after a win"},
      {"12=1/0 11", "no reply"},
      {"digraph {}", "dot is for drawing"},
      {"\x1f\x8b\x08", "cut short"},
      {"\x1b[2J", "\\x1b"},
      {json_with_tree("12"), "malformed"},
      {json_with_tree("[]"), "malformed"},
      {json_with_tree(R"({"replies": {}})"), "malformed"},
      {json_with_tree(R"({"guess": "12", "guess": "11"})"), "malformed"},
      {json_with_tree(R"("1_")"), "--blanks"},
      {json_with_tree(R"("12", "tree": "11")"), "twice"},
      {json_with_tree(R"("12")") + "{} ", "malformed"},
      {R"({"format": "mastermind-strategy", "version": 3, "tree": []})", "newer"},
      {R"({"total": 8})", "format"},
  };
  for (const auto& [text, error] : cases) {
    const Outcome outcome = run("verify - --board 2x2 --json", text);
    EXPECT_EQ(outcome.status, 2) << text;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(error));
  }
}

TEST(Verify, RefusesOptionsThatTheFileContradicts) {
  EXPECT_EQ(run("verify --board 2x2 --symbols 12 " + sample("json")).status, 0);
  for (const std::string extra : {"--board 2x3", "--blanks", "--symbols ab", "12=1/0"}) {
    EXPECT_EQ(run("verify " + sample("json") + " " + extra).status, 2) << extra;
  }
  EXPECT_THAT(run("verify " + sample("paths")).err, HasSubstr("--board"));
}

}  // namespace
}  // namespace mastermind::testing
