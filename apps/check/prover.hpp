#pragma once

#include <string>
#include <unordered_map>

#include "lanes.hpp"
#include "symmetry.hpp"

namespace check {

/// What lasts from one set to the next.
struct Prover {
  struct Hint {
    Total bound = 0;
    Total reached = 0;  ///< What the cache is likely to hold.
    int uses = 0;
  };

  /// RULE 6: THE CACHE. A key is the relabeled secrets themselves (rule 4) and the guesses left.
  /// Keys are compared in full, so the table's hash decides nothing.
  using Key = std::u16string;
  static Key key_of(const Set& image, int left) {
    return Key(image.begin(), image.end()) + char16_t(cap_on(image, left));
  }

  const Board& board;
  Total patience;  ///< Work that a hint asks for earns it, and other work uses it up.
  std::unordered_map<std::uint64_t, Hint> hints;
  std::unordered_map<Key, Total> assumed;
  std::unordered_map<Key, Total> proven;
  std::size_t proven_bytes = 0;
  std::vector<Row> totals;                       ///< Of each bag against all.
  std::vector<Row> guesses{board.codes.size()};  ///< Each block's colors, at its first guess.

  Prover(const Board& on, Total allowance) : board(on), patience(allowance) {
    const std::vector<int> all(board.first_code.begin(), board.first_code.end() - 1);
    for (const int id : all) totals.push_back(row_of(id, all));
    for (int id = 0; id < std::ssize(board.codes); ++id) {
      const int lane = (id - board.first_code[board.codes[id].bag]) % lanes;
      guesses[id - lane].resize(board.rules.holes);
      for (int h = 0; h < board.rules.holes; ++h)
        guesses[id - lane][h].bytes[lane] = board.codes[id].pegs[h];
    }
  }

  Row row_of(int id, const std::vector<int>& others) const {
    Row row((others.size() + lanes - 1) / lanes);
    for (std::size_t i = 0; i < others.size(); ++i) {
      row[i / lanes].bytes[i % lanes] = board.total(board.codes[id], board.codes[others[i]]);
    }
    return row;
  }

  /// A best strategy rules out a secret with every guess, so a cap this loose changes nothing.
  static int cap_on(const Set& set, int left) { return left >= std::ssize(set) ? uncapped : left; }

  /// Suggests that the sets with this fingerprint can be proven to cost so much.
  void hint(std::uint64_t fingerprint, Total bound) {
    Total& known = hints[fingerprint].bound;
    known = std::clamp(bound, known, infinite);
  }

  /// A cache of over 8 GiB forgets its smallest sets, which are the quickest to prove again.
  void remember(Key key, Total bound) {
    const auto bytes_of = [](const Key& of) { return 96 + 2 * of.size(); };
    proven_bytes += bytes_of(key);
    proven[std::move(key)] = bound;
    if (proven_bytes >> 33 == 0) return;
    for (std::size_t least = 16; proven_bytes >> 32 > 0; least += least / 2) {
      std::erase_if(proven, [&](const auto& entry) { return entry.first.size() < least; });
      proven_bytes = 0;
      for (const auto& entry : proven) proven_bytes += bytes_of(entry.first);
    }
  }

  Total prove(const Set& set, const Shape& shape, int left, Fanout fanout, Total goal);
  bool has_unmet_subset(const Set& set, int left, Fanout fanout);
};

}  // namespace check
