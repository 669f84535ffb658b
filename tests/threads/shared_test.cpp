// Hammers the structures that a search's threads share, for ThreadSanitizer. It uses std::thread,
// since TBB is not built for that and would drown it in reports. scripts/check-threads runs it.
#include <cstdio>
#include <thread>

#include "analysis/exact/run/outlets.hpp"
#include "analysis/exact/run/watchdog.hpp"
#include "analysis/runtime/parallel.hpp"

namespace mastermind {

void for_each_index(std::size_t count, const std::function<void(std::size_t)>& task) {
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (std::size_t i = 0; i < count; ++i) threads.emplace_back(task, i);
  for (std::thread& thread : threads) thread.join();
}

}  // namespace mastermind

int main() {  // NOLINT(bugprone-exception-escape): that fails the test too.
  using namespace mastermind;
  using namespace mastermind::exact;
  const Rules rules{.pegs = 4, .colors = 5};
  const Game game(rules, list_secrets({rules}), false, Kernel::Auto);
  Memo memo(1 << 16);  // So small that it forgets.
  Journal journal;
  Hints hints;
  std::atomic<double> work_done = 0;
  Recorder recorder(game, {&journal, nullptr, &hints, &work_done});
  Watchdog watchdog(Deadline({}), [&] {
    journal.take_changes();
    hints.from(0);
  });
  std::atomic<int> right = 0;
  for_each_index(2, [&](std::size_t) {
    watchdog.start_slice(forever);
    Subset root = root_of(game, uncapped);
    root.work = 1;
    Search(game, memo, {.threads = 3, .observer = &recorder}, watchdog.stop())
        .search(root, infinite);
    right += root.bounds == Bounds{2463, 2463} ? 1 : 0;  // Goddard (2004).
  });
  watchdog.finish();
  std::printf("%d of 2 searches were right\n", right.load());
  return right == 2 ? 0 : 1;
}
