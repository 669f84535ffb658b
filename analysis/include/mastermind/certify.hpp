#pragma once

#include <mastermind/solve.hpp>

namespace mastermind {

/// The most legal guesses that a board can have for `mastermind-check`.
inline constexpr std::uint64_t most_certified_guesses = 65536;

struct CertifyOptions {
  /// What is asked. Its `checkpoint`, `width`, `certificate` and `on_progress` are not used.
  SolveOptions problem;
  std::string folder;                        ///< Keeps the verdicts. A later run on it resumes.
  std::string checker = "mastermind-check";  ///< A path, or a name to look for in PATH.
  /// Told what is being done, a few times a second, from one thread.
  std::function<void(const std::string& task)> on_progress;
};

struct Certification {
  /// The checker accepted every piece, and that they add up. False if time ran out first.
  bool certified = false;
  bool infeasible = false;  ///< What is certified is that no strategy exists.
  /// Otherwise this is, on the total or the worst case as the objective is.
  std::optional<std::int64_t> lower_bound;
  int pieces = 0;   ///< How many have verdicts.
  int resumed = 0;  ///< How many of those were read from the folder, and not checked by this run.
};

/// Solves a problem piece by piece, and has the checker prove each piece's lower bound. Throws
/// Error if the problem is past a limit, the folder cannot be used, or the checker rejects a piece.
Certification certify(const Position& position, const CertifyOptions& options,
                      const Resources& resources = {});

}  // namespace mastermind
