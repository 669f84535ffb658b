#pragma once

#include <mastermind/cluster.hpp>

namespace mastermind::mpi {

/// MPI, from start to end. No call keeps a core busy while it waits, as MPI's blocking ones do.
class World final : public cluster::Network {
 public:
  World(int& argc, char**& argv);
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World() override;

  int rank() const { return rank_; }
  int size() const override { return size_; }
  int neighbors() const override { return neighbors_; }
  void send(int rank, const cluster::Message& message) override;
  std::optional<cluster::Message> receive(int rank, double seconds) override;

  /// Ends every rank.
  [[noreturn]] static void abort(int status);

 private:
  int rank_ = 0;
  int size_ = 1;
  int neighbors_ = 1;
};

}  // namespace mastermind::mpi
