#pragma once

#include <memory>
#include <span>
#include <vector>

#include <mastermind/code.hpp>
#include <mastermind/reply.hpp>
#include <mastermind/rules.hpp>

namespace mastermind {

/// The only codes that a codemaker uses. It is cheap to copy.
class Codebook {
 public:
  /// Every secret that the rules allow.
  Codebook() = default;
  /// These, in any order. Repeats count once.
  explicit Codebook(std::vector<Code> codes);

  bool is_restricted() const { return codes_ != nullptr; }
  /// If it is restricted, its codes in ascending order.
  std::span<const Code> codes() const { return *codes_; }
  bool allows(Code code) const;

  bool operator==(const Codebook& other) const;

 private:
  std::shared_ptr<const std::vector<Code>> codes_;
};

/// A game so far.
struct Position {
  Rules rules;
  std::vector<Row> rows;
  /// It restricts the secret, and not the guesses. Puzzles and diagnose() take no notice of it.
  Codebook codebook;

  friend bool operator==(const Position&, const Position&) = default;
};

/// Whether the secret is in the codebook, and would have drawn every reply of the position.
bool fits(const Position& position, Code secret);

/// Whether a row has already won.
bool is_won(const Position& position);

/// The secrets that fit, in ascending order. Throws Error unless the board is listable.
std::vector<Code> list_secrets(const Position& position);

/// How many there are. Throws Error unless the board is listable.
std::uint64_t count_fitting(const Position& position);

/// Every legal guess, in ascending order. Throws Error unless the board is listable.
std::vector<Code> list_guesses(const Rules& rules);

}  // namespace mastermind
