#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <mastermind/reply.hpp>

namespace mastermind::fit {

/// For each peg, the colors that it may have, a bit for each.
using PegColors = std::array<std::uint16_t, max_pegs>;

/// Prunes by all the rows' blacks at once. Give each row any weight, and each peg and color the
/// weight of the rows that it would match. A secret that fits has pegs that add up to the weighted
/// blacks, so a color is ruled out if it falls short even with the best color on every other peg.
/// Any weights are sound. Good ones, which a few steps of gradient descent find, cut the search on
/// 16 pegs and 22 rows a hundredfold.
class WeightedSum {
 public:
  /// The rows must outlive this.
  WeightedSum(int pegs, std::span<const Row> rows);

  /// Removes some colors that no secret has. Returns false if no secret is left.
  bool narrow(PegColors& colors);

 private:
  /// Sets the gains and best colors, and returns how far the best code exceeds the weighted blacks.
  double measure(const PegColors& colors);
  /// Shifts weight to the rows that the best code gives too few blacks.
  void descend();
  void normalize();

  int pegs_;
  std::span<const Row> rows_;
  std::vector<double> weights_;
  std::vector<double> slopes_;
  std::array<std::array<double, 16>, max_pegs> gains_{};
  std::array<int, max_pegs> best_{};
};

}  // namespace mastermind::fit
