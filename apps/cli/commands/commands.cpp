#include "cli/commands/commands.hpp"

namespace mastermind::cli {

std::vector<Command> answering_commands() {
  return {
      solve_command(),
      certify_command(),
      rank_command(),
      evaluate_command(),
      sweep_command(),
      verify_command(),
      audit_command(),
      improve_command(),
      hint_command(),
      review_command(),
      puzzle_generate_command(),
      puzzle_book_command(),
      puzzle_solve_command(),
      puzzle_static_command(),
      checkpoint_export_command(),
      checkpoint_import_command(),
  };
}

}  // namespace mastermind::cli
