#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>

#include <mastermind/error.hpp>
#include <mastermind/position.hpp>
#include <mastermind/resources.hpp>
#include <mastermind/strategy.hpp>

namespace mastermind {

/// The heuristics that come with the library. A *class* is the secrets that give a guess one reply,
/// the win included. The four that score classes give a tie to a guess that could be the secret,
/// and then to the lowest code.
enum class Builtin {
  Simple,        ///< The lowest code that could be the secret.
  Knuth,         ///< The smallest largest class.
  ExpectedSize,  ///< The least sum of squared class sizes.
  Entropy,       ///< The least sum of size * log(size).
  MostParts,     ///< The most classes.
  Lookahead,     ///< The strongest, and the one for large boards. It may improve between versions.
};

/// As in `expected-size`.
std::string to_string(Builtin heuristic);

/// Your own score for a guess, from its class sizes, largest first. The least score is played, with
/// the same ties as above. Guesses that tell nothing are left out.
using ScoreGuess = std::function<double(std::span<const std::uint32_t> sizes, bool could_win)>;

/// Your own choice of a guess, from the game so far and the secrets that fit it, in ascending
/// order.
using ChooseGuess = std::function<Code(const Position& position, std::span<const Code> secrets)>;

/// Your functions are called from several threads at once, and only while two or more secrets fit.
/// What they throw comes out of evaluate().
using Heuristic = std::variant<Builtin, ScoreGuess, ChooseGuess>;

struct EvaluateOptions {
  bool consistent = false;  ///< Only guesses that could be the secret.
  std::optional<Code> first;
  /// For Builtin::Lookahead, from 1 to 10. Each step takes about twice as long.
  std::optional<int> effort;
  bool keep_strategy = false;  ///< It takes about 60 bytes a secret.
  /// Called with the share of the secrets played, a few times a second, from one thread at a time.
  std::function<void(double share_done)> on_progress;
};

struct Evaluation {
  Cost cost;                        ///< Empty if no secret fits, or a row has already won.
  std::optional<Code> first_guess;  ///< Empty then too.
  std::optional<Strategy> strategy;
};

/// The work was interrupted, or ran out of time, before every secret was played.
class Stopped : public Error {
 public:
  Stopped() : Error("stopped before every secret was played, so there is no total to give") {}
};

/// Roughly how long evaluate() takes on so many secrets: within a few times, on a current
/// processor.
double forecast_seconds(const Rules& rules, std::uint64_t secrets, Builtin heuristic,
                        const EvaluateOptions& options, const Resources& resources);

/// Plays the heuristic against every secret that fits. Throws Error if the board is past a limit or
/// a guess is not allowed, and Stopped.
Evaluation evaluate(const Position& position, const Heuristic& heuristic,
                    const EvaluateOptions& options = {}, const Resources& resources = {});

}  // namespace mastermind
