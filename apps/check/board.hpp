#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <vector>

// The rules of the game: which codes there are, and what reply a guess draws.
namespace check {

inline constexpr int most_holes = 10;
enum class Feedback { Counts, Positional, Exact };

struct Rules {
  int holes = 0;
  int colors = 0;  ///< They count from 0, and `colors` itself stands for a blank.
  bool secrets_repeat = true;
  bool guesses_repeat = true;
  bool blanks = false;
  bool consistent = false;  ///< Only a secret that is still possible may be guessed.
  Feedback feedback = Feedback::Counts;
  bool operator==(const Rules&) const = default;
};

using Pegs = std::array<std::uint8_t, most_holes>;
using Id = std::uint16_t;     ///< A legal guess.
using Set = std::vector<Id>;  ///< Secrets, in ascending order.

/// A *bag* is a multiset of colors. A reply's *total*, its blacks plus its whites, is the number of
/// pegs that two bags share. Exact feedback does not tell it, so there it is always the top one,
/// and all codes count as one bag.
struct Code {
  std::uint64_t placed = 0;   ///< Bit colors * h + c is set if hole h has color c.
  std::uint64_t counted = 0;  ///< Bit colors * k + c is set if over k holes have color c.
  Pegs pegs{};
  int bag = 0;
};

struct Board {
  const Rules rules;
  const int least_total = rules.feedback == Feedback::Exact ? rules.holes : 0;
  std::vector<Code> codes;
  std::vector<int> first_code;  ///< Bag b has the codes from first_code[b] to first_code[b + 1].
  std::array<int, most_holes + 2> first_reply{};  ///< Likewise the replies with each total.
  std::array<int, most_holes + 1> classes{};      ///< How many of those can occur, and do not win.
  int win = 0;                                    ///< The last reply.

  explicit Board(const Rules& of) : rules(of) {
    std::multimap<Pegs, Pegs> by_bag;
    list({}, 0, by_bag);
    if (rules.holes * rules.colors > 64) throw std::logic_error("no such board is this small");
    for (const Pegs* last = nullptr; const auto& [bag, pegs] : by_bag) {
      if (last == nullptr || *last != bag) first_code.push_back(codes.size());
      last = &bag;
      ids_.resize(std::max(ids_.size(), index_of(pegs) + 1));
      ids_[index_of(pegs)] = codes.size();
      Code& code = codes.emplace_back(Code{0, 0, pegs, int(first_code.size()) - 1});
      for (int h = 0; h < rules.holes; ++h) {
        if (pegs[h] == rules.colors) continue;
        code.placed |= 1ULL << (rules.colors * h + pegs[h]);
        code.counted |= 1ULL << (rules.colors * std::count(&pegs[0], &pegs[h], pegs[h]) + pegs[h]);
      }
    }
    first_code.push_back(codes.size());

    const int top = rules.holes;
    for (int total = least_total; total <= top; ++total) {
      int& next = first_reply[total + 1] = first_reply[total];
      for (unsigned marks = 0; is_positional() && marks < 1U << 2 * top; ++marks) {
        if ((marks >> top & marks) == 0 && std::popcount(marks) == total) marks_[marks] = next++;
      }
      next += is_positional() ? 0 : total + 1;
      classes[total] = next - first_reply[total];
    }
    win = first_reply[top + 1] - 1;
    // If all pegs but one are black, that one has no other hole to belong in, and is not white.
    classes[top] -= rules.feedback == Feedback::Counts ? 2 : 1;
  }

  bool is_positional() const { return rules.feedback == Feedback::Positional; }
  int bags() const { return int(first_code.size()) - 1; }
  Id id_of(const Pegs& legal) const { return ids_[index_of(legal)]; }
  /// A bit for each color that a code has.
  unsigned colors_of(int id) const { return codes[id].counted % (1U << rules.colors); }

  bool is_secret(int id) const {
    return std::popcount(rules.secrets_repeat ? codes[id].placed : colors_of(id)) == rules.holes;
  }

  int total(const Code& a, const Code& b) const {
    return std::max(std::popcount(a.counted & b.counted), least_total);
  }

  int reply(const Code& guess, const Code& secret) const {
    if (is_positional()) return marks(guess.pegs, secret.pegs);
    return first_reply[total(guess, secret)] + std::popcount(guess.placed & secret.placed);
  }

  /// The positional reply that has marks in these holes.
  int reply(unsigned black, unsigned white) const { return marks_[black << rules.holes | white]; }

 private:
  [[gnu::noinline]] int marks(const Pegs& guess, const Pegs& secret) const {
    std::array<std::uint8_t, 16> unmatched{};
    unsigned black = 0;
    unsigned white = 0;
    for (int h = 0; h < rules.holes; ++h) {
      black |= unsigned{guess[h] == secret[h]} << h;
      unmatched[secret[h]] += guess[h] != secret[h];
    }
    for (int h = 0; h < rules.holes; ++h) {
      const bool marked = (guess[h] != secret[h]) & (unmatched[guess[h]] > 0);
      white |= unsigned{marked} << h;
      unmatched[guess[h]] -= marked;
    }
    return reply(black, white);
  }

  void list(Pegs pegs, int hole, std::multimap<Pegs, Pegs>& by_bag) const {
    for (int color = 0; hole < rules.holes && color < rules.colors + rules.blanks; ++color) {
      const bool repeats = color < rules.colors && std::count(&pegs[0], &pegs[hole], color) > 0;
      pegs[hole] = color;
      if (rules.guesses_repeat || !repeats) list(pegs, hole + 1, by_bag);
    }
    if (hole < rules.holes) return;
    if (by_bag.size() == 65536) throw std::runtime_error("the limit is 65,536 legal guesses");
    Pegs bag = pegs;
    std::ranges::sort(bag);
    by_bag.emplace(least_total > 0 ? Pegs{} : bag, pegs);
  }

  std::size_t index_of(const Pegs& pegs) const {
    std::size_t index = 0;
    for (int h = 0; h < rules.holes; ++h) index = index * (rules.colors + rules.blanks) + pegs[h];
    return index;
  }

  std::vector<Id> ids_;
  std::array<std::uint8_t, 1024> marks_{};  ///< Positional feedback has five holes at most.
};

}  // namespace check
