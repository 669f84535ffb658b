#pragma once

#include <chrono>
#include <optional>

#include <mastermind/conflict.hpp>
#include <mastermind/error.hpp>
#include <mastermind/position.hpp>
#include <mastermind/resources.hpp>

#include "api/json.hpp"

// What all jobs are given, and what all their answers have.
namespace mastermind::api {

/// What a job is given besides its request. Its time limit counts from when this was made.
class Context {
 public:
  Resources resources;

  double elapsed() const;
  /// The resources with what is left of the time limit, or of this one if there is none, less
  /// any seconds that are kept for later.
  Resources rest(std::optional<double> default_seconds = {}, double kept = 0) const;
  /// Whether the time is up or the job was interrupted.
  bool is_over(std::optional<double> default_seconds = {}) const;

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// What every answer has.
struct Answer {
  Position position;   ///< What was asked about.
  bool is_no = false;  ///< No code fits, no strategy meets the cap, one is invalid, and so on.
  bool out_of_time = false;  ///< A search for puzzles or guesses ended for that reason.
  std::optional<Diagnosis> no_fit;
  std::optional<Error> failure;  ///< A file could not be written. The answer holds all the same.
  double seconds = 0;            ///< For the whole job, files included.

  /// Says that no code fits, and finds out why within the time limit, or 10 s if there is none.
  void diagnose(const Context& context, double default_seconds = 10);

  /// Does a write whose failure must not cost the answer.
  void save(const std::function<void()>& write);
  /// The same, for a file that is to hold what `write` produces.
  void save(const std::string& path, const std::function<void(std::ostream&)>& write);

  /// The position, these fields, and any diagnosis.
  Json json_with(const Json& fields) const;
};

/// An answer that repeats its request beside what the library found.
template <typename Request, typename Result>
struct AnswerTo : Answer {
  Request request;
  Result result;
};

/// The settings that turn one set of rules into the other, as flags.
std::string flags_between(const Rules& from, const Rules& to);

}  // namespace mastermind::api
