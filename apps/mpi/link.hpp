#pragma once

#include <optional>
#include <string>

// Text messages between ranks. Any thread may call these, and none keeps a core busy while it
// waits, as MPI's own blocking calls do.
namespace mastermind::mpi {

/// MPI, from start to end.
class World {
 public:
  World(int& argc, char**& argv);
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  int rank() const { return rank_; }
  int size() const { return size_; }
  /// How many ranks share this machine's memory.
  int neighbors() const { return neighbors_; }

  /// Ends every rank.
  [[noreturn]] static void abort(int status);

 private:
  int rank_ = 0;
  int size_ = 1;
  int neighbors_ = 1;
};

enum class Kind { Problem, Unit, Hints, Notes, Bounds, Cancel, Quit };

struct Message {
  Kind kind;
  std::string text;
};

void send(int rank, const Message& message);

/// The next message from a rank, if one comes within the time.
std::optional<Message> receive(int rank, double seconds);

}  // namespace mastermind::mpi
