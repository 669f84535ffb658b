#include <fmt/core.h>

#include <charconv>
#include <cstdio>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "analysis/atlas/formats.hpp"
#include "analysis/atlas/survey.hpp"
#include "apps/cli/options.hpp"
#include "apps/cli/problem_options.hpp"
#include "apps/cli/report.hpp"
#include "apps/cli/terminal.hpp"
#include "apps/commands/commands.hpp"

namespace mastermind::cli {
namespace {

/// Reads `4` or `2-8`.
std::pair<int, int> read_span(const Arguments& arguments, const std::string& name, int least,
                              int most) {
  const std::string text = arguments.text(name).value_or("2-8");
  const char* const end = text.data() + text.size();
  int first = 0;
  const char* at = std::from_chars(text.data(), end, first).ptr;
  int last = first;
  if (at != end && *at == '-') {
    last = 0;
    at = std::from_chars(at + 1, end, last).ptr;
  }
  if (at != end || first < least || last < first || last > most) {
    throw Error(fmt::format("{} is {}; give a number or a rising range within {}-{}", name,
                            quote(text), least, most));
  }
  return {first, last};
}

std::vector<atlas::Subject> read_subjects(const Arguments& arguments) {
  if (arguments.has("--symbols"))
    throw Error("an atlas is written in the default symbols; drop --symbols");
  const auto [least_pegs, most_pegs] = read_span(arguments, "--pegs", 1, max_pegs);
  const auto [least_colors, most_colors] = read_span(arguments, "--colors", 2, max_colors);
  std::vector<atlas::Subject> subjects;
  Rules rules = apply_rule_options({}, arguments);
  for (rules.pegs = least_pegs; rules.pegs <= most_pegs; ++rules.pegs) {
    for (rules.colors = least_colors; rules.colors <= most_colors; ++rules.colors) {
      if (rules.repeats != Repeats::All && rules.pegs > rules.colors) continue;
      check_searchable(rules);
      subjects.push_back({rules, arguments.has("--consistent")});
    }
  }
  return subjects;
}

/// Whether this run found all that is known of a range, and took none of it from atlas.csv.
bool is_own(const atlas::Range& known, const atlas::Range& found) {
  return atlas::range_text(known) == atlas::range_text(found) &&
         known.certified() == found.certified();
}

Json entry_json(const atlas::Entry& entry, const atlas::Entry& found) {
  const bool own = is_own(entry.total, found.total) && is_own(entry.worst, found.worst);
  const auto value = [](const std::optional<atlas::Bound>& bound) {
    return bound ? Json(bound->value) : Json();
  };
  return {{"rules", rules_json(entry.subject.rules)},
          {"consistent", entry.subject.consistent},
          {"total_lower", value(entry.total.lower)},
          {"total_upper", value(entry.total.upper)},
          {"worst_lower", value(entry.worst.lower)},
          {"worst_upper", value(entry.worst.upper)},
          {"total_certified", entry.total.certified()},
          {"worst_certified", entry.worst.certified()},
          {"basis", own ? "search" : "imported"},
          {"first_guess", entry.first_guess.empty() ? Json() : Json(entry.first_guess)},
          {"seconds", entry.seconds},
          {"command", entry.command()}};
}

void print_entry(const atlas::Entry& entry, const atlas::Entry& found) {
  const auto text = [](const atlas::Range& range, const atlas::Range& own) {
    const char* const remark = !is_own(range, own) ? " (from atlas.csv, not rechecked)"
                               : !range.proven()
                                   ? range.certified() ? " (lower bound certified)" : ""
                               : range.certified() ? " (optimal, certified)"
                                                   : " (optimal)";
    return atlas::range_text(range) + remark;
  };
  const Rules& rules = entry.subject.rules;
  fmt::print("{:<6} total {:<24} worst case {}\n", fmt::format("{}x{}", rules.pegs, rules.colors),
             text(entry.total, found.total), text(entry.worst, found.worst));
  std::fflush(stdout);
}

atlas::Entry survey_with_progress(atlas::Folder& folder, const atlas::Subject& subject,
                                  atlas::SurveyOptions options, const Resources& resources) {
  ProgressLine line;
  const std::string name = atlas::name_of(subject);
  options.on_progress = [&](const std::string& task, std::optional<double> share) {
    line.show(fmt::format("{}: {}{}", name, task,
                          share ? fmt::format(", {:.1f}% done", 100 * *share) : ""),
              share);
  };
  options.on_refusal = [&](const std::string& reason) {
    line.clear();
    fmt::print(stderr, "mastermind: left out a step on {}: {}\n", name, reason);
  };
  return atlas::survey(folder, subject, options, resources);
}

ExitStatus run_sweep(const Arguments& arguments) {
  const std::vector<atlas::Subject> subjects = read_subjects(arguments);
  atlas::SurveyOptions options{.effort = arguments.integer("--effort", 1, 10)};
  if (const auto chosen = arguments.choice("--objective", {"average", "worst"})) {
    options.objective = static_cast<Objective>(*chosen);
  }
  if (arguments.has("--certify")) options.checker = read_checker(arguments);
  const std::string path = arguments.text("--output").value_or("");
  if (path.empty() || path == "-")
    throw Error("a sweep writes several files; name their folder with --output DIR");
  const Resources resources = read_resources(arguments, 10);
  const bool json = arguments.has("--json");

  atlas::Folder folder(path);
  if (subjects.empty())
    fmt::print(stderr, "mastermind: every board has more pegs than colors, and is skipped\n");
  Json boards = Json::array();
  for (const atlas::Subject& subject : subjects) {
    if (was_interrupted()) break;
    const atlas::Entry found = survey_with_progress(folder, subject, options, resources);
    json ? boards.push_back(entry_json(folder.known(subject), found))
         : print_entry(folder.known(subject), found);
  }
  if (json) {
    print_json({{"output", path}, {"boards", boards}});
  } else if (!subjects.empty()) {
    fmt::print("The folder {} has atlas.csv, atlas.md and the plots.\n", quote(path));
  }
  return ExitStatus::Answered;
}

}  // namespace

Command sweep_command() {
  return {
      .name = "sweep",
      .summary = "Tabulate the best known totals and worst cases over many boards",
      .options = join({
          {
              {"--pegs", "RANGE", "The numbers of pegs, such as 4 or 2-8 (the default)"},
              {"--colors", "RANGE", "The numbers of colors, likewise"},
              {"--output", "DIR",
               "The folder for atlas.csv, atlas.md and the plots; an atlas there is improved"},
              {"--time-limit", "SECONDS", "The time for each board (default 10)"},
              {"--effort", "N", "Also play lookahead at this effort, however long it takes"},
              {"--objective", "average|worst", "Search for this one only (default both)"},
              {"--consistent", "", "Only guesses that could be the secret"},
              {"--certify", "", "Also certify the lower bounds, however long it takes"},
              checker_option(),
              {"--memory", "SIZE", "Memory to use, such as 512M (default half the machine's)"},
          },
          rule_options(),
          common_options(),
      }),
      .examples = {"mastermind sweep --pegs 2-4 --colors 2-6 --output atlas",
                   "mastermind sweep --pegs 4 --colors 4-8 --repeats none --output atlas",
                   "mastermind sweep --pegs 6 --colors 5 --objective worst --time-limit 600 "
                   "--output atlas"},
      .run = run_sweep,
  };
}

}  // namespace mastermind::cli
