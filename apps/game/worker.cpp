#include "game/worker.hpp"

#include <chrono>
#include <csignal>

namespace mastermind::game {

Worker::Worker() : thread_([this] { run(); }) {}

Worker::~Worker() {
  cancel();
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void Worker::start(Job job) {
  const auto task = awaited_.emplace_back(std::make_shared<Task>());
  task->job = std::move(job);
  const std::lock_guard lock(mutex_);
  queue_.push_back(task);
  changed_.notify_all();
}

void Worker::cancel() {
  for (const auto& task : awaited_) task->cancelled = true;
  awaited_.clear();
  const std::lock_guard lock(mutex_);
  queue_.clear();
}

void Worker::collect(double seconds) {
  for (; busy(); seconds = 0) {
    const auto task = awaited_.front();
    std::unique_lock lock(mutex_);
    const auto finished = [&] { return task->delivery.has_value(); };
    if (!changed_.wait_for(lock, std::chrono::duration<double>(seconds), finished)) return;
    lock.unlock();
    awaited_.pop_front();
    (*task->delivery)();
  }
}

void Worker::run() {
  // These are meant to wake the thread that waits for input. Threads started here inherit the mask.
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH}) {
    sigaddset(&signals, signal);
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);

  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return closing_ || !queue_.empty(); });
    if (closing_) return;
    const auto task = queue_.front();
    queue_.pop_front();
    lock.unlock();
    Delivery delivery = task->job(task->cancelled);
    lock.lock();
    task->delivery = std::move(delivery);
    changed_.notify_all();
  }
}

}  // namespace mastermind::game
