#include "mpi/world.hpp"

#include <mpi.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <mutex>
#include <thread>

namespace mastermind::mpi {
namespace {

/// Serializes MPI calls, which asks less of the library than full thread support.
std::mutex calls;

/// Tries `ready` with ever longer pauses, until it holds or the time is up.
template <typename Ready>
bool poll(double seconds, Ready ready) {
  using namespace std::chrono;
  const auto start = steady_clock::now();
  for (microseconds pause(20);; pause = std::min(pause * 3 / 2, microseconds(2000))) {
    if (const std::scoped_lock lock(calls); ready()) return true;
    if (duration<double>(steady_clock::now() - start).count() >= seconds) return false;
    std::this_thread::sleep_for(pause);
  }
}

}  // namespace

World::World(int& argc, char**& argv) {
  int support = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_SERIALIZED, &support);
  if (support < MPI_THREAD_SERIALIZED) {
    std::fputs("mastermind: this MPI library has no thread support; use a build that has\n",
               stderr);
    abort(2);
  }
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
  MPI_Comm machine{};
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_size(machine, &neighbors_);
  MPI_Comm_free(&machine);
}

World::~World() {
  MPI_Finalize();
}

void World::abort(int status) {
  MPI_Abort(MPI_COMM_WORLD, status);
  std::_Exit(status);
}

void World::send(int rank, const cluster::Message& message) {
  MPI_Request request{};
  {
    const std::scoped_lock lock(calls);
    MPI_Isend(message.text.data(), static_cast<int>(message.text.size()), MPI_CHAR, rank,
              message.kind, MPI_COMM_WORLD, &request);
  }
  poll(std::numeric_limits<double>::infinity(), [&] {
    int done = 0;
    MPI_Test(&request, &done, MPI_STATUS_IGNORE);
    return done != 0;
  });
}

std::optional<cluster::Message> World::receive(int rank, double seconds) {
  std::optional<cluster::Message> message;
  poll(seconds, [&] {
    int waiting = 0;
    MPI_Status status{};
    MPI_Iprobe(rank, MPI_ANY_TAG, MPI_COMM_WORLD, &waiting, &status);
    if (waiting == 0) return false;
    int length = 0;
    MPI_Get_count(&status, MPI_CHAR, &length);
    message = {status.MPI_TAG, std::string(length, '\0')};
    MPI_Recv(message->text.data(), length, MPI_CHAR, rank, status.MPI_TAG, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    return true;
  });
  return message;
}

}  // namespace mastermind::mpi
