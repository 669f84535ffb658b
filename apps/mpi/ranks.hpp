#pragma once

#include "analysis/checkpoint/problem.hpp"
#include "analysis/exact/crew.hpp"
#include "apps/mpi/link.hpp"

// Rank 0 runs the solver, and owns the checkpoint. It tells each other rank the Problem, then sends
// it one Unit at a time with the ledger of what is known below that unit. The rank sends Notes as
// it goes, so that a job that dies loses no more than a lone process would, and then the unit's
// Bounds. For a certificate, Hints come before the Notes that rest on them.
namespace mastermind::mpi {

/// The other ranks, as rank 0 sees them.
class Ranks final : public exact::Crew {
 public:
  Ranks(const World& world, checkpoint::Problem problem, const Resources& resources);

  int size() const override { return size_; }
  exact::Bounds attempt(int member, const exact::Unit& unit, exact::Journal& journal,
                        exact::Hints* hints, const std::function<bool()>& stop) override;

  /// How many units each member has searched to their end.
  const std::vector<std::int64_t>& finished() const { return finished_; }

 private:
  int size_;
  checkpoint::Problem problem_;
  std::string briefing_;
  std::vector<char> briefed_;
  std::vector<std::int64_t> finished_;
};

/// The resources for one of the ranks on this machine, which share its cores and memory by default.
Resources resources_of_rank(const World& world, Resources resources);

/// What every rank but 0 does, until it is told to quit.
void serve(const World& world);

}  // namespace mastermind::mpi
