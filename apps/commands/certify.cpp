#include <fmt/format.h>

#include <mastermind/certify.hpp>
#include <mastermind/error.hpp>

#include "analysis/runtime/deadline.hpp"
#include "apps/cli/no_fit.hpp"
#include "apps/cli/options.hpp"
#include "apps/cli/problem_options.hpp"
#include "apps/cli/terminal.hpp"
#include "apps/commands/commands.hpp"

namespace mastermind::cli {
namespace {

void print_certification(const Position& position, const CertifyOptions& options,
                         const Certification& result, double seconds) {
  print_position(position);
  const std::string restrictions = restrictions_text(position.rules, options.problem);
  if (!result.certified) {
    fmt::print("Result       not certified yet; the same command goes on from here\n");
  } else if (result.infeasible) {
    fmt::print("Result       certified: no strategy finds every secret{}\n", restrictions);
  } else {
    fmt::print("Result       certified: no strategy has a {} below {}{}\n",
               measure_of(options.problem), *result.lower_bound, restrictions);
  }
  fmt::print("Pieces       {} checked now, and {} taken from the verdicts in {}\n",
             result.pieces - result.resumed, result.resumed, quote(options.folder));
  fmt::print("Time         {}\n", duration_text(seconds));
}

ExitStatus run_certify(const Arguments& arguments) {
  const Position position = read_position(arguments);
  CertifyOptions options{read_problem_options(position.rules, arguments),
                         arguments.text("--output").value_or(""), read_checker(arguments)};
  if (options.folder.empty() || options.folder == "-") {
    throw Error("certify keeps its verdicts in a folder; name it with --output DIR");
  }
  const Resources resources = read_resources(arguments);
  const Deadline clock(resources);
  ProgressLine line;
  options.on_progress = [&](const std::string& task) {
    line.show(duration_text(clock.elapsed()) + ": " + task);
  };
  const Certification result = certify(position, options, resources);
  line.clear();

  Json json = problem_json(position, options.problem);
  json.update({{"certified", result.certified},
               {"infeasible", result.infeasible},
               {"lower_bound", or_null(result.lower_bound)},
               {"pieces", result.pieces},
               {"resumed", result.resumed},
               {"output", options.folder},
               {"seconds", clock.elapsed()}});
  if (list_secrets(position).empty()) {
    return report_no_fit(position, resources, arguments.has("--json"), json);
  }
  arguments.has("--json") ? print_json(json)
                          : print_certification(position, options, result, clock.elapsed());
  return result.infeasible ? ExitStatus::No : ExitStatus::Answered;
}

}  // namespace

Command certify_command() {
  return {.name = "certify",
          .summary = "Prove a lower bound in pieces, each confirmed by mastermind-check",
          .operands = {board_operand(), rows_operand()},
          .options = join({
              {{"--output", "DIR", "The folder for the verdicts; a run there is resumed"}},
              problem_options(),
              {
                  {"--time-limit", "SECONDS", "Stop then, and keep the pieces that are done"},
                  {"--memory", "SIZE",
                   "Memory to search with, such as 512M (default half the machine's)"},
                  checker_option(),
              },
              rule_options(),
              row_options(),
              common_options(),
          }),
          .examples = {"mastermind certify classic --output classic",
                       "mastermind certify 4x7 --objective worst --output 4x7-worst"},
          .run = run_certify};
}

}  // namespace mastermind::cli
