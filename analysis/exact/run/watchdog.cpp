#include "analysis/exact/run/watchdog.hpp"

namespace mastermind::exact {

Watchdog::Watchdog(const Deadline& deadline, std::function<void()> chore)
    : deadline_(deadline), chore_(std::move(chore)), thread_([this] { watch(); }) {}

void Watchdog::finish() {
  close();
  if (failure_) std::rethrow_exception(failure_);
}

void Watchdog::close() {
  if (!thread_.joinable()) return;
  closing_.set_value();
  thread_.join();
}

void Watchdog::start_slice(double seconds) {
  const std::scoped_lock lock(mutex_);
  slice_end_ = deadline_.elapsed() + seconds;
  stop_ = false;
  check();
}

void Watchdog::restart(const Deadline& deadline) {
  const std::scoped_lock lock(mutex_);
  deadline_ = deadline;
  slice_end_ = forever;
  stop_ = expired_ = false;
  check();
}

void Watchdog::expire() {
  const std::scoped_lock lock(mutex_);
  stop_ = expired_ = true;
}

void Watchdog::reserve(double seconds) {
  const std::scoped_lock lock(mutex_);
  reserve_ = seconds;
}

bool Watchdog::expired() {
  const std::scoped_lock lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
  check();
  return expired_;
}

void Watchdog::check() {
  if (failure_ || deadline_.passed() || deadline_.left().value_or(forever) <= reserve_) {
    expired_ = true;
  }
  if (expired_ || deadline_.elapsed() >= slice_end_) stop_ = true;
}

void Watchdog::watch() {
  constexpr double chore_period = 0.2;
  double next_chore = chore_period;
  while (closed_.wait_for(std::chrono::milliseconds(10)) == std::future_status::timeout) {
    std::unique_lock lock(mutex_);
    check();
    if (!chore_ || failure_ || deadline_.elapsed() < next_chore) continue;
    lock.unlock();
    std::exception_ptr failure;
    try {
      chore_();
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    failure_ = failure;
    next_chore = deadline_.elapsed() + chore_period;
  }
}

}  // namespace mastermind::exact
