#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include <mastermind/resources.hpp>

namespace mastermind {

/// A job's resources with its clock, which starts when this is made. Any thread may read it.
class Deadline {
 public:
  explicit Deadline(const Resources& resources) : resources_(resources) {}

  const Resources& resources() const { return resources_; }

  /// Whether the time is up or the job was interrupted. Once true, it stays true.
  bool passed() const {
    return interrupted() || (resources_.seconds && elapsed() >= *resources_.seconds);
  }
  bool interrupted() const { return resources_.interrupt != nullptr && *resources_.interrupt; }
  double elapsed() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
  /// The seconds left, if there is a limit.
  std::optional<double> left() const {
    if (!resources_.seconds) return {};
    return std::max(0.0, *resources_.seconds - elapsed());
  }

  /// The resources for one stage of the job, with this share of the time that is left.
  Resources share(double part = 1) const {
    Resources stage = resources_;
    if (stage.seconds) stage.seconds = *left() * part;
    return stage;
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
  Resources resources_;
};

}  // namespace mastermind
