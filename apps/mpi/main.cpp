#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <numeric>

#include "cli/commands/commands.hpp"
#include "cli/program.hpp"
#include "mpi/world.hpp"

namespace mastermind::mpi {
namespace {

/// Shows whether the job had work for all the ranks that it was given.
void report_units(const std::vector<std::int64_t>& finished) {
  if (finished.empty()) return;
  const auto [fewest, most] = std::ranges::minmax(finished);
  cli::warn(fmt::format("units finished by the other ranks: {} ({} to {} each)",
                        std::accumulate(finished.begin(), finished.end(), std::int64_t{0}), fewest,
                        most));
}

int lead(World& world, const std::vector<std::string>& words) {
  std::vector<std::int64_t> finished;
  const auto solve_together = [&](const Position& position, const SolveOptions& options,
                                  const Resources& resources) {
    cluster::SharedSolution shared = cluster::lead(world, position, options, resources);
    finished = shared.units;
    return std::move(shared.solution);
  };
  const int status = cli::run_program({cli::solve_command(solve_together)}, words);
  cluster::dismiss(world);
  if (status != static_cast<int>(cli::ExitStatus::BadUsage)) report_units(finished);
  return status;
}

int follow(World& world) {
  // Rank 0 gets these too, and ends the job once it has saved.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGTERM, SIG_IGN);
  try {
    cluster::follow(world);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "mastermind: rank %d: %s\n", world.rank(), error.what());
    World::abort(static_cast<int>(cli::ExitStatus::BadUsage));
  }
}

}  // namespace
}  // namespace mastermind::mpi

int main(int argc, char** argv) {
  mastermind::mpi::World world(argc, argv);
  return world.rank() == 0 ? mastermind::mpi::lead(world, {argv + 1, argv + argc})
                           : mastermind::mpi::follow(world);
}
