#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "cli/problem.hpp"
#include "cli/text.hpp"

namespace mastermind::cli {
namespace {

void print_certification(const api::CertifyAnswer& answer) {
  const Position& position = answer.position;
  const CertifyOptions& options = answer.options;
  const Certification& result = answer.result;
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
  fmt::print("Time         {}\n", duration_text(answer.seconds));
}

Report run_certify(Call& call) {
  const Position position = read_position(call);
  CertifyOptions options{read_problem_options(position.rules, call),
                         call.text("--output").value_or(""), read_checker(call)};
  if (options.folder.empty() || options.folder == "-") {
    throw Error("certify keeps its verdicts in a folder; name it with --output DIR");
  }
  options.on_progress = [&](const std::string& task) { call.show_progress(task); };
  return report_of(run(api::CertifyRequest{position, options}, read_context(call)),
                   print_certification);
}

}  // namespace

Command certify_command() {
  return {
      .name = "certify",
      .summary = "Prove a lower bound in pieces, each confirmed by mastermind-check",
      .operands = {board_operand(), rows_operand},
      .options = join({
          {{"--output", "DIR", "The folder for the verdicts; a run there is resumed", Use::Writes}},
          problem_options,
          {
              {"--time-limit", "SECONDS", "Stop then, and keep the pieces that are done"},
              memory_option,
              checker_option,
          },
          rule_options,
          row_options,
          common_options,
      }),
      .examples = {"mastermind certify classic --output classic",
                   "mastermind certify 4x7 --objective worst --output 4x7-worst"},
      .answer = run_certify};
}

}  // namespace mastermind::cli
