#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace mastermind::heuristics {

/// Workers that tasks borrow. They are not tied to threads, because a thread that waits in one task
/// runs others meanwhile.
template <typename Worker>
class Pool {
 public:
  explicit Pool(std::function<std::unique_ptr<Worker>()> make) : make_(std::move(make)) {}

  /// Runs the job with a worker that no other has. If it throws, the worker is dropped.
  template <typename Job>
  void borrow(const Job& job) {
    std::unique_ptr<Worker> worker = take();
    job(*worker);
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(worker));
  }

 private:
  std::unique_ptr<Worker> take() {
    std::unique_lock lock(mutex_);
    if (idle_.empty()) {
      lock.unlock();
      return make_();
    }
    std::unique_ptr<Worker> worker = std::move(idle_.back());
    idle_.pop_back();
    return worker;
  }

  std::function<std::unique_ptr<Worker>()> make_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Worker>> idle_;
};

}  // namespace mastermind::heuristics
