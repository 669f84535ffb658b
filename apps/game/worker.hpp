#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <future>
#include <memory>

namespace mastermind::game {

/// Runs analysis away from the thread that reads the keys. Jobs run one at a time, so that
/// abandoned ones cannot pile up in memory.
class Worker {
 public:
  /// What a job wants done with its answer, on the thread that calls collect().
  using Delivery = std::function<void()>;
  /// It must not throw, and should return soon once its flag is set.
  using Job = std::function<Delivery(const std::atomic<bool>& cancelled)>;

  ~Worker() { cancel(); }

  /// Throws std::system_error if there is no thread for the job, which is then not awaited.
  void start(Job job);
  /// Abandons every job without waiting for it. None of them will be delivered.
  void cancel();
  /// Whether a job is yet to be delivered.
  bool busy() const { return !awaited_.empty(); }
  /// Delivers the finished jobs in order, after waiting up to `seconds` for the first.
  void collect(double seconds);

 private:
  std::deque<std::future<Delivery>> awaited_;
  /// The jobs since the last cancel() share it.
  std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>(false);
  std::future<void> latest_;  ///< Each job waits for the one before, and the destructor for this.
};

}  // namespace mastermind::game
