#include "analysis/exact/run/worker.hpp"

#include "analysis/runtime/parallel.hpp"

namespace mastermind::exact {

Worker::Worker(const Position& position, bool consistent, const Resources& resources)
    : Worker(position.rules, list_secrets(position), consistent, resources) {}

Worker::Worker(const Rules& rules, const std::vector<Code>& secrets, bool consistent,
               const Resources& resources)
    : resources_(resources),
      budget_(plan_memory(rules, secrets.size(), resources)),
      game_(rules, secrets, consistent, resources.kernel, {}, budget_.table),
      memo_(budget_.memo) {}

Bounds Worker::search(const Unit& unit, Journal& journal, Hints* hints,
                      const std::atomic<bool>& stop) {
  Journal::teach(journal.below(unit.place), game_, memo_);
  Recorder recorder(game_, {.journal = &journal, .hints = hints});
  const Pass pass{
      .satisfice = unit.satisfice, .threads = thread_count(resources_), .observer = &recorder};
  Trail trail(game_, unit.place);
  Bounds bounds;
  run_with_threads(resources_, [&] {
    bounds =
        Search(game_, memo_, pass, stop).search_guess(trail.end(), *unit.place.guess, unit.limit);
  });
  return bounds;
}

}  // namespace mastermind::exact
