// Projects the time of a whole proof, and how it would scale, from a sample of its units.
//
//     project_proof BOARD TOTAL SECONDS [--few]
//
// TOTAL stands in for the least total. Every class of every opening is asked what the search would
// ask it, and is taken to answer yes. A large class's guesses are its units: they are sorted, cut
// into strata of doubling size, and each stratum is sampled. A unit's own large classes are sampled
// in the same way, and theirs by one random stratum. Small ones are really searched. This leaves
// out both the memo's hits and the work on questions whose answer is no; check it on a board whose
// true time is known.
//
// --few is for boards on which even one round of samples takes hours. It draws a class of an
// opening and one stratum at every depth, as many times as SECONDS allows. A draw is cut short
// after a twentieth of that, and counts with the time that it had taken.
#include <fmt/format.h>

#include <map>
#include <numeric>
#include <queue>

#include <mastermind/notation.hpp>

#include "analysis/exact/run/watchdog.hpp"
#include "analysis/exact/search/search.hpp"
#include "analysis/runtime/deadline.hpp"
#include "analysis/runtime/random.hpp"

namespace mastermind::exact {
namespace {

/// Below this, too many of the questions have the answer no: with 100, 6x5 comes out 40 times too
/// high.
constexpr Total largest_searched = 300;

/// Some guesses for one set, and the times measured for them.
struct Stratum {
  std::size_t first = 0;
  std::size_t size = 0;
  double seconds = 0;
  int samples = 0;

  double mean() const { return samples > 0 ? seconds / samples : 0; }
};

/// A set that is to be proven to cost at least `limit`.
struct Task {
  Task(const Game& game, const Subset& given, Total total)
      : ids(given.ids.begin(), given.ids.end()), set(given), limit(total) {
    set.ids = ids;
    set.parent = nullptr;
    layout.assign(game, ids);
    candidates.list(game, set, layout, {limit}, std::atomic<bool>(false));
    candidates.sort();
    for (std::size_t first = 0; first < candidates.size(); first = 2 * first + 1) {
      strata.push_back({first, std::min(first + 1, candidates.size() - first)});
    }
  }

  double seconds() const {
    double sum = 0;
    for (const Stratum& stratum : strata) sum += stratum.mean() * static_cast<double>(stratum.size);
    return sum;
  }

  std::vector<Id> ids;
  Subset set;
  Total limit;
  Layout layout;
  Candidates candidates;
  std::vector<Stratum> strata;
};

class Sampler {
 public:
  Sampler(const Game& game, const std::atomic<bool>& stop) : game_(game), stop_(stop) {}

  /// Refutes a guess, except that `on_large` stands in for the search of each large class.
  void refute(const Task& task, const Candidate& candidate,
              const std::function<void(const Subset&, Total)>& on_large) {
    const Search search(game_, memo_, {}, stop_);
    Split split;
    split.assign(game_, task.set, task.layout, candidate.guess, task.candidates.fanouts(candidate));
    std::map<const Subset*, Total> asked;
    while (!split.bounds().decide(task.limit) && !stop_) {
      if (split.stage != Stage::SecondProbe) {
        search.advance(split, task.limit);
        continue;
      }
      const Question question = split.next_question(game_, task.limit, true);
      Subset& set = *question.set;
      const Bounds before = set.bounds;
      if (set.size() <= largest_searched) {
        search.answer(question);
      } else {
        asked[&set] = set.bounds.lower =
            std::max(set.bounds.lower, limit_within_allowance(question));
      }
      split.update(before, set.bounds);
    }
    for (const auto& [set, limit] : asked) on_large(*set, limit);
  }

  void sample(Task& task, Stratum& stratum, int depth = 0) {
    const Deadline clock({});
    double unsampled = 0;
    refute(task, task.candidates[stratum.first + random_.below(stratum.size)],
           [&](const Subset& set, Total limit) {
             Task inner(game_, set, limit);
             const double start = clock.elapsed();
             std::span<Stratum> chosen = inner.strata;
             if (chosen.empty()) return;
             if (depth > 0) chosen = chosen.subspan(random_.below(chosen.size()), 1);
             for (Stratum& each : chosen) sample(inner, each, depth + 1);
             const double scale = depth > 0 ? static_cast<double>(inner.strata.size()) : 1;
             unsampled += scale * inner.seconds() - (clock.elapsed() - start);
           });
    stratum.seconds += clock.elapsed() + unsampled;
    ++stratum.samples;
  }

 private:
  /// Notes the effort too, as a search would.
  Total limit_within_allowance(const Question& question) const {
    if (question.most_guesses == 0) return question.limit;
    Subset& set = *question.set;
    Layout layout;
    layout.assign(game_, set.ids);
    Candidates candidates;
    candidates.list(game_, set, layout, {.limit = question.limit, .most = question.most_guesses},
                    stop_);
    set.effort = std::max(set.effort, candidates.effort());
    return candidates.limit();
  }

  const Game& game_;
  const std::atomic<bool>& stop_;
  Memo memo_{std::size_t{1} << 30};
  Random random_{1};
};

/// The sets take turns. Within one, the first unit is shared by all, and each of the others goes
/// to the next free rank, whose cores share it.
double makespan(const std::deque<Task>& tasks, int ranks, int cores_each) {
  double seconds = 0;
  for (const Task& task : tasks) {
    const std::vector<double> idle(ranks);
    std::priority_queue<double, std::vector<double>, std::greater<>> free(idle.begin(), idle.end());
    double last = 0;
    for (const Stratum& stratum : task.strata) {
      for (std::size_t i = 0; i < stratum.size && stratum.first > 0; ++i) {
        const double end = free.top() + stratum.mean() / cores_each;
        free.pop();
        free.push(end);
        last = std::max(last, end);
      }
    }
    seconds += last + (task.strata.empty() ? 0 : task.strata[0].mean() / (ranks * cores_each));
  }
  return seconds;
}

void project_from_a_few(Sampler& sampler, Watchdog& watchdog, std::deque<Task>& tasks,
                        double seconds) {
  Random random(2);
  std::vector<double> drawn;
  int cut = 0;
  for (const Deadline deadline({.seconds = seconds}); drawn.empty() || !deadline.passed();) {
    Task& task = tasks[random.below(tasks.size())];
    Stratum stratum =
        task.strata.empty() ? Stratum{} : task.strata[random.below(task.strata.size())];
    watchdog.start_slice(seconds / 20);
    if (stratum.size > 0) sampler.sample(task, stratum, 1);
    cut += watchdog.stop() ? 1 : 0;
    drawn.push_back(stratum.seconds * static_cast<double>(stratum.size * task.strata.size()));
  }
  const double sum = std::reduce(drawn.begin(), drawn.end());
  fmt::print("{:.0f} core-seconds in all, from {} draws of {} classes; {:.0f}% is from one draw\n",
             sum * static_cast<double>(tasks.size()) / static_cast<double>(drawn.size()),
             drawn.size(), tasks.size(), 100 * std::ranges::max(drawn) / sum);
  if (cut > 0) fmt::print("{} draws were cut short, so that is too low\n", cut);
}

void project(const Rules& rules, Total total, double seconds, bool few) {
  const Game game(rules, list_secrets({rules}), false, Kernel::Auto);
  const Deadline never({});
  Watchdog watchdog(never, {});
  Sampler sampler(game, watchdog.stop());
  const Task root(game, root_of(game, uncapped), total);
  std::deque<Task> tasks;
  for (std::size_t i = 0; i < root.candidates.size(); ++i) {
    sampler.refute(root, root.candidates[i],
                   [&](const Subset& set, Total limit) { tasks.emplace_back(game, set, limit); });
  }
  if (few && !tasks.empty()) return project_from_a_few(sampler, watchdog, tasks, seconds);
  int rounds = 0;
  for (const Deadline deadline({.seconds = seconds}); !deadline.passed(); ++rounds) {
    for (Task& task : tasks) {
      for (Stratum& stratum : task.strata) sampler.sample(task, stratum);
    }
    fmt::print(stderr, "after {} samples a stratum: {:.0f} core-seconds\n", rounds + 1,
               makespan(tasks, 1, 1));
  }
  const double all = makespan(tasks, 1, 1);
  for (const Task& task : tasks) {
    if (task.seconds() < all / 100) continue;
    fmt::print("{}  {:5} secrets  {:5} units  {:8.0f} core-seconds\n",
               to_string(rules, Row{task.set.via, game.reply(task.set.reply)}), task.ids.size(),
               task.candidates.size(), task.seconds());
  }
  fmt::print("{:.0f} core-seconds in all, from {} samples a stratum\n", all, rounds);
  for (const auto& [ranks, cores] : {std::pair(100, 1), {5, 20}, {1000, 1}, {20, 50}}) {
    const double span = makespan(tasks, ranks, cores);
    fmt::print("{:4} ranks of {:2} cores: {:8.1f} s, {:.0f} times faster than one core\n", ranks,
               cores, span, all / span);
  }
}

}  // namespace
}  // namespace mastermind::exact

int main(int argc, char** argv) {
  try {
    const bool few = argc == 5 && std::string_view(argv[4]) == "--few";
    if (argc != (few ? 5 : 4))
      throw std::invalid_argument("usage: project_proof BOARD TOTAL SECONDS [--few]");
    mastermind::exact::project(mastermind::parse_board(argv[1]), std::stoll(argv[2]),
                               std::stod(argv[3]), few);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
