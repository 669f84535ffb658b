#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include <mastermind/error.hpp>
#include <mastermind/evaluate.hpp>
#include <mastermind/rules.hpp>

#include "analysis/runtime/deadline.hpp"
#include "core/kernel/kernels.hpp"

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
    std::unique_lock lock(mutex_);
    if (idle_.empty()) idle_.emplace_back();
    std::unique_ptr<Worker> worker = std::move(idle_.back());
    idle_.pop_back();
    lock.unlock();
    if (!worker) worker = make_();
    job(*worker);
    lock.lock();
    idle_.push_back(std::move(worker));
  }

 private:
  std::function<std::unique_ptr<Worker>()> make_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Worker>> idle_;
};

/// What every heuristic is told, whatever the secrets.
struct Job {
  Rules rules;
  const kernel::Kernels& kernels;
  bool consistent;
  const Deadline& deadline;
};

/// Makes a chooser that only one task will call at a time, so it may keep scratch space. The
/// maker must outlive its choosers.
using MakeChooser = std::function<ChooseGuess()>;

/// Plays every secret with the choosers' guesses, in parallel. The secrets are those that fit the
/// position, and at least one. Throws Stopped.
Evaluation walk(const Position& position, std::vector<Code> secrets, const MakeChooser& make,
                const EvaluateOptions& options, const Job& job);

}  // namespace mastermind::heuristics
