#include "cli/commands/puzzle_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <sstream>

#include "cli/phrases.hpp"

namespace mastermind::cli {
namespace {

/// Each grade once, in the order given.
std::vector<Difficulty> read_grades(const Call& call) {
  auto list = call.text("--difficulty");
  if (!list) return {};
  std::vector<std::string> words;
  std::ranges::replace(*list, ',', ' ');
  std::istringstream in(*list);
  for (std::string word; in >> word;) words.push_back(word);
  if (words.empty()) words.emplace_back();
  std::vector<Difficulty> grades;
  for (const std::string& word : words) {
    Arguments one;
    one.set("--difficulty", {word});
    const int choice = *one.choice("--difficulty", {"easy", "medium", "hard", "expert", "all"});
    for (int rung = 0; rung < 4; ++rung) {
      const auto grade = static_cast<Difficulty>(rung);
      if ((choice == rung || choice == 4) && std::ranges::count(grades, grade) == 0) {
        grades.push_back(grade);
      }
    }
  }
  return grades;
}

}  // namespace

PuzzleRequest read_puzzle_options(Call& call, int default_count, int most_count) {
  const auto seed = call.seed("--seed");
  const int count = call.integer("--count", 1, most_count).value_or(default_count);
  const auto show = [&call, count](int found) {
    call.progress.show(fmt::format("{} of {} puzzles", with_commas(found), with_commas(count)),
                       static_cast<double>(found) / count);
  };
  return {.rows = call.integer("--rows", 1, max_puzzle_rows),
          .count = count,
          .seed = seed ? *seed : std::random_device()(),
          .giveaways = call.has("--giveaways"),
          .on_progress = show,
          .difficulties = read_grades(call)};
}

std::string shortfall_text(const PuzzleRequest& request, std::int64_t found, bool out_of_time) {
  const std::string result = found == 0
                                 ? "found no puzzle"
                                 : fmt::format("found only {} of {} puzzles", with_commas(found),
                                               with_commas(request.count));
  if (out_of_time) return result + (was_interrupted() ? "" : " in the time; raise --time-limit");
  std::string mends = found > 0 ? "a lower --count, " : "";
  mends += request.rows ? "another number of --rows (or none), " : "a number of --rows, ";
  if (!request.difficulties.empty()) mends += "another --difficulty, ";
  if (!request.giveaways) mends += "--giveaways, ";
  return fmt::format("{} in a bounded search; try {}or another board", result, mends);
}

}  // namespace mastermind::cli
