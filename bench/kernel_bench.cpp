// Pairs of codes scored a second, by each kernel on each instruction set, on 5x8.
#include <benchmark/benchmark.h>

#include <array>

#include <mastermind/notation.hpp>
#include <mastermind/position.hpp>

#include "analysis/exact/bounds/bundles.hpp"

namespace mastermind::kernel {
namespace {

/// A set like those that the search spends its time on.
struct Workload {
  explicit Workload(Kernel kernel) : game(rules, secrets, false, kernel) {
    planes.assign(game.kernels, game.board, secrets);
    layout.assign(game, game.all());
    bundles.assign(game, game.all(), layout);
  }

  Rules rules = parse_board("hard");
  std::vector<Code> secrets = list_secrets(
      {rules, {{parse_guess(rules, "11223"), {1, 1}}, {parse_guess(rules, "34456"), {0, 3}}}});
  exact::Game game;
  const Multiset& multiset =
      game.guesses[game.guesses.index_of(color_counts(parse_guess(rules, "12457"), 5))];
  PlaneBuffer planes;
  exact::Layout layout;
  exact::Bundles bundles;
  std::vector<std::uint8_t> bytes = std::vector<std::uint8_t>(padded(secrets.size()));
  std::array<std::uint32_t, most_pegs + 1> counts{};
};

/// `work` returns how many guesses, or multisets, it has set against the secrets.
template <typename Work>
void add_case(const std::string& name, Kernel kernel, Work work) {
  benchmark::RegisterBenchmark(
      ("kernel/" + name + "/" + to_string(kernel)).c_str(), [=](benchmark::State& state) {
        Workload load(kernel);
        std::size_t guesses = 0;
        for (auto step : state) {
          guesses += work(load);
          benchmark::DoNotOptimize(step);
          benchmark::ClobberMemory();
        }
        state.counters["pairs"] = {static_cast<double>(guesses * load.secrets.size()),
                                   benchmark::Counter::kIsRate};
      });
}

std::size_t one_pair_at_a_time(Workload& load) {
  std::array<std::uint32_t, most_replies> sizes{};
  for (const Code secret : load.secrets) {
    const Reply reply = score(load.rules, load.secrets[0], secret);
    ++sizes[reply_number(reply.black + reply.white, reply.black)];
  }
  benchmark::DoNotOptimize(sizes);
  return 1;
}

std::size_t run_replies(Workload& load) {
  load.game.kernels.replies(load.game.board, load.secrets[0], load.planes.planes(),
                            load.bytes.data());
  return 1;
}

std::size_t run_overlaps(Workload& load) {
  load.game.kernels.overlaps(load.game.board, load.multiset.slots, load.planes.planes(),
                             load.bytes.data(), load.counts.data());
  return 1;
}

std::size_t run_count_classes(Workload& load) {
  load.game.kernels.count_classes(load.game.board, load.planes.planes(), load.planes.planes(),
                                  load.bytes.data());
  return load.secrets.size();
}

/// As the search does it, with the grouping before it and the weighing after it.
std::size_t run_split(Workload& load) {
  load.bundles.group(load.multiset);
  std::array<std::uint16_t, block_lanes> costs;
  std::array<Hinges, most_pegs + 1> hinges;
  hinges.fill(exact::Floor(load.game.widest(), exact::uncapped).hinges());
  for (std::uint32_t first = 0; first < load.multiset.size; first += block_lanes) {
    load.game.kernels.weigh(load.game.board, load.bundles.split(first), hinges.data(), 0,
                            costs.data());
  }
  return load.multiset.size;
}

std::size_t run_breadths(Workload& load) {
  std::vector<const std::uint8_t*> rows(load.secrets.size());
  for (exact::Id id = 0; id < rows.size(); ++id) rows[id] = load.game.overlap_row(id);
  load.game.kernels.breadths(5, rows.data(), rows.size(), load.game.guesses.size(), nullptr);
  return load.game.guesses.size();
}

[[maybe_unused]] const bool kernel_cases = [] {
  add_case("one_pair_at_a_time", Kernel::Scalar, one_pair_at_a_time);
  for (const Kernel kernel : available_kernels()) {
    add_case("replies", kernel, run_replies);
    add_case("overlaps", kernel, run_overlaps);
    add_case("count_classes", kernel, run_count_classes);
    add_case("split", kernel, run_split);
    add_case("breadths", kernel, run_breadths);
  }
  return true;
}();

}  // namespace
}  // namespace mastermind::kernel
