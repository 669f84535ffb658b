#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <future>
#include <limits>
#include <mutex>
#include <thread>

#include "analysis/runtime/deadline.hpp"

namespace mastermind::exact {

inline constexpr double forever = std::numeric_limits<double>::infinity();

/// A thread that watches the clock, so that the search only has to read a flag. It also runs a
/// chore a few times a second. A chore that throws ends the job.
class Watchdog {
 public:
  Watchdog(const Deadline& deadline, std::function<void()> chore = {});
  ~Watchdog() { close(); }

  /// Set when the slice or the job is over. Only start_slice() clears it.
  const std::atomic<bool>& stop() const { return stop_; }
  void start_slice(double seconds);
  /// Takes on another job.
  void restart(const Deadline& deadline);
  /// Ends the job now.
  void expire();

  /// Ends the job this much before its deadline.
  void reserve(double seconds);

  /// Whether the job is over. Throws what a chore threw.
  bool expired();

  /// Ends the thread, and so the chores. Throws what a chore threw.
  void finish();

 private:
  void close();
  void watch();
  void check();

  Deadline deadline_;
  std::function<void()> chore_;
  std::mutex mutex_;
  std::promise<void> closing_;
  std::future<void> closed_ = closing_.get_future();
  std::atomic<bool> stop_ = false;
  double slice_end_ = forever;
  double reserve_ = 0;
  bool expired_ = false;
  std::exception_ptr failure_;
  std::thread thread_;
};

}  // namespace mastermind::exact
