#include "game/worker.hpp"

#include <chrono>
#include <csignal>

namespace mastermind::game {

void Worker::start(Job job) {
  std::promise<Delivery> promise;
  std::future<Delivery> delivery = promise.get_future();
  auto run = [job = std::move(job), promise = std::move(promise), before = std::move(latest_),
              cancelled = cancelled_]() mutable {
    // These are meant to wake the thread that waits for input. Threads started here inherit the
    // mask.
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH})
      sigaddset(&signals, signal);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    if (before.valid()) before.get();
    if (!*cancelled) promise.set_value(job(*cancelled));
  };
  latest_ = std::async(std::launch::async, std::move(run));
  awaited_.push_back(std::move(delivery));
}

void Worker::cancel() {
  *cancelled_ = true;
  cancelled_ = std::make_shared<std::atomic<bool>>(false);
  awaited_.clear();
}

void Worker::collect(double seconds) {
  for (std::chrono::duration<double> wait(seconds); busy(); wait = {}) {
    if (awaited_.front().wait_for(wait) != std::future_status::ready) return;
    const Delivery delivery = awaited_.front().get();
    awaited_.pop_front();
    delivery();
  }
}

}  // namespace mastermind::game
