#include <csignal>
#include <cstdio>

#include "analysis/exact/solve.hpp"
#include "apps/cli/program.hpp"
#include "apps/commands/commands.hpp"
#include "apps/mpi/ranks.hpp"

namespace mastermind::mpi {
namespace {

int lead(const World& world, const std::vector<std::string>& words) {
  const auto solve_together = [&](const Position& position, const SolveOptions& options,
                                  const Resources& resources) {
    Ranks ranks(world, checkpoint::problem_of(position, options), resources);
    return exact::solve(position, options, share_of(world, resources), {.crew = &ranks});
  };
  const int status = cli::run_program({cli::solve_command(solve_together)}, words);
  for (int rank = 1; rank < world.size(); ++rank) send(rank, {Kind::Quit});
  return status;
}

int follow(const World& world) {
  // Rank 0 gets these too, and ends the job once it has saved.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGTERM, SIG_IGN);
  try {
    serve(world);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "mastermind: rank %d: %s\n", world.rank(), error.what());
    World::abort(static_cast<int>(cli::ExitStatus::BadUsage));
  }
}

}  // namespace
}  // namespace mastermind::mpi

int main(int argc, char** argv) {
  const mastermind::mpi::World world(argc, argv);
  return world.rank() == 0 ? mastermind::mpi::lead(world, {argv + 1, argv + argc})
                           : mastermind::mpi::follow(world);
}
