#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>

namespace mastermind::game {

/// Runs analysis away from the thread that reads the keys. Jobs run one at a time, so that
/// abandoned ones cannot pile up in memory.
class Worker {
 public:
  /// What a job wants done with its answer, on the thread that calls collect().
  using Delivery = std::function<void()>;
  /// It must not throw, and should return soon once its flag is set.
  using Job = std::function<Delivery(const std::atomic<bool>& cancelled)>;

  Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  void start(Job job);
  /// Abandons every job without waiting for it. None of them will be delivered.
  void cancel();
  /// Whether a job is yet to be delivered.
  bool busy() const { return !awaited_.empty(); }
  /// Delivers the finished jobs in order, after waiting up to `seconds` for the first.
  void collect(double seconds);

 private:
  using Task = std::packaged_task<Delivery()>;

  void run();

  // Only the owner's thread touches these two. The jobs since the last cancel() share the flag.
  std::deque<std::future<Delivery>> awaited_;
  std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>(false);

  std::mutex mutex_;  ///< Guards what follows.
  std::condition_variable changed_;
  std::deque<Task> queue_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace mastermind::game
