#include <span>

#include <mastermind/error.hpp>
#include <mastermind/play.hpp>

#include "analysis/fit/solver.hpp"

namespace mastermind {

Fitting find_fitting(const Position& position, std::uint64_t most, const Resources& resources) {
  Fitting found;
  found.is_complete =
      fit::for_each_secret(position.rules, position.rows, Deadline(resources), [&](Code code) {
        found.example = code;
        return ++found.count < most;
      });
  return found;
}

Fitting find_any_fitting(const Position& position, const Resources& resources) {
  return find_fitting(position, 1, resources);
}

Code fit_latest_rows(const Position& position, const Resources& resources) {
  for (std::span<const Row> rows = position.rows; !rows.empty();) {
    rows = rows.last(rows.size() * 2 / 3);
    const Deadline deadline(rows.empty() ? Resources{} : resources);
    if (const auto code = fit::find_secret(position.rules, rows, deadline).secret) return *code;
  }
  throw Error("the analysis was cut short");
}

}  // namespace mastermind
