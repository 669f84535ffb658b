#pragma once

#include <optional>
#include <string>
#include <vector>

#include <mastermind/solve.hpp>

// One search shared among processes, over any transport. Rank 0 leads, and owns the checkpoint.
namespace mastermind::cluster {

struct Message {
  int kind = 0;  ///< A small number, not negative.
  std::string text;
};

/// Carries messages, in order, between rank 0 and each other rank. Any thread may call it.
class Network {
 public:
  virtual ~Network() = default;

  virtual int size() const = 0;
  /// How many ranks share this one's machine, itself included.
  virtual int neighbors() const = 0;
  virtual void send(int rank, const Message& message) = 0;
  /// The next message from a rank, if one comes within the time.
  virtual std::optional<Message> receive(int rank, double seconds) = 0;
};

struct SharedSolution {
  Solution solution;
  std::vector<std::int64_t> units;  ///< How many each of the other ranks finished.
};

/// As solve(), on rank 0. By default the ranks of one machine share its cores and memory.
SharedSolution lead(Network& network, const Position& position, const SolveOptions& options,
                    const Resources& resources);

/// What every other rank does, until rank 0 calls dismiss().
void follow(Network& network);
void dismiss(Network& network);

}  // namespace mastermind::cluster
