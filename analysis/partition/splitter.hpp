#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <mastermind/reply.hpp>
#include <mastermind/rules.hpp>

#include "core/kernel/planes.hpp"

namespace mastermind {

/// The secrets that give one reply.
struct ReplyClass {
  std::uint32_t label;  ///< The kernels' number for the reply.
  std::uint32_t size;
};

/// The labels of a board's replies are below this, and the last is the win.
std::uint32_t count_labels(const Rules& rules);

/// Splits secrets by their reply to one guess, under any feedback. One thread may use it at a time.
class Splitter {
 public:
  Splitter(const Rules& rules, const kernel::Kernels& kernels);

  bool wins(ReplyClass part) const { return part.label == sizes_.size() - 1; }
  Reply reply_of(ReplyClass part) const {
    return kernel::reply_of(board_, part.label, positional_);
  }

  /// The secrets for many guesses to split. They last until a call takes other untransposed ones.
  kernel::Planes transpose(std::span<const Code> secrets);

  /// The classes, in the order of their first secrets. They last until the next call.
  std::span<const ReplyClass> classes(Code guess, std::span<const Code> secrets);
  /// The same for secrets that are already transposed.
  std::span<const ReplyClass> classes(Code guess, kernel::Planes secrets);

  /// The same, and writes the secrets to `sorted` class by class, each in its old order.
  std::span<const ReplyClass> sort(Code guess, std::span<const Code> secrets, Code* sorted);

  /// Sorts secrets whose labels are known, but leaves out each that is alone in its class. `sorted`
  /// must have room for them all.
  std::span<const ReplyClass> sort_shared(std::span<const std::uint16_t> labels,
                                          const Code* secrets, Code* sorted);

  /// Writes each secret's label.
  void label(Code guess, std::span<const Code> secrets, std::uint16_t* labels);
  /// Each secret's label. They last until the next call.
  std::span<const std::uint16_t> label(Code guess, kernel::Planes secrets);

 private:
  std::span<const std::uint16_t> label_run(Code guess, std::span<const Code> secrets,
                                           std::size_t first);
  void count(std::span<const std::uint16_t> labels);
  std::span<const ReplyClass> collect();

  const kernel::Kernels& kernels_;
  kernel::Board board_;
  bool positional_;
  kernel::PlaneBuffer planes_;
  std::vector<std::uint8_t> numbers_;
  std::vector<std::uint16_t> labels_;
  std::vector<std::uint32_t> sizes_;  ///< By label. All 0 between calls.
  std::vector<ReplyClass> classes_;
  std::size_t found_ = 0;
};

}  // namespace mastermind
