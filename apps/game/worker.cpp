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
  const std::lock_guard lock(mutex_);
  queue_.emplace_back([job = std::move(job), cancelled = cancelled_] { return job(*cancelled); });
  awaited_.push_back(queue_.back().get_future());
  changed_.notify_all();
}

void Worker::cancel() {
  *cancelled_ = true;
  cancelled_ = std::make_shared<std::atomic<bool>>(false);
  awaited_.clear();
  const std::lock_guard lock(mutex_);
  queue_.clear();
}

void Worker::collect(double seconds) {
  for (std::chrono::duration<double> wait(seconds); busy(); wait = {}) {
    if (awaited_.front().wait_for(wait) != std::future_status::ready) return;
    const Delivery delivery = awaited_.front().get();
    awaited_.pop_front();
    delivery();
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

  while (true) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return closing_ || !queue_.empty(); });
    if (closing_) return;
    Task task = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    task();
  }
}

}  // namespace mastermind::game
