// Plays two heuristics of our own against every secret of a board, beside Knuth's.
// Usage: custom_heuristic [BOARD]
#include <cmath>
#include <iostream>

#include <mastermind/error.hpp>
#include <mastermind/evaluate.hpp>
#include <mastermind/notation.hpp>

using namespace mastermind;

// A score for a guess, from the sizes of the classes that it splits the secrets into. The library
// tries every guess, and plays the one with the least.
double gentle_power(std::span<const std::uint32_t> sizes, bool could_win) {
  double score = could_win ? -1 : 0;
  for (const double size : sizes) score += size * std::sqrt(size);
  return score;
}

// Or choose the guess yourself.
Code middle_secret(const Position& /*position*/, std::span<const Code> secrets) {
  return secrets[secrets.size() / 2];
}

int main(int argc, char** argv) {
  try {
    const Position start{parse_board(argc > 1 ? argv[1] : "classic"), {}};
    const auto report = [&](const char* name, const Heuristic& heuristic) {
      const Cost cost = evaluate(start, heuristic).cost;
      std::cout << name << ": total " << cost.total() << ", worst " << cost.worst() << '\n';
    };
    report("knuth", Builtin::Knuth);
    report("gentle power", gentle_power);
    report("middle secret", middle_secret);
  } catch (const Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
