#pragma once

#include <vector>

#include "cli/options.hpp"

namespace mastermind::cli {

/// The cluster program passes a function that shares the search among its ranks.
Command solve_command(const api::SolveFunction& solve_function = solve);
Command certify_command();
Command rank_command();
/// Python passes a function of the user's, which is then played first, as `custom`.
Command evaluate_command(const ChooseGuess& custom = {});
Command sweep_command();
Command checkpoint_export_command();
Command checkpoint_import_command();
Command verify_command();
Command audit_command();
Command improve_command();
Command hint_command();
Command review_command();
Command puzzle_generate_command();
Command puzzle_book_command();
Command puzzle_solve_command();
Command puzzle_static_command();

Command batch_command();

/// The commands that answer, in the order that help lists them.
inline std::vector<Command> answering_commands() {
  return {solve_command(),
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
          checkpoint_import_command()};
}

}  // namespace mastermind::cli
