#include <fmt/format.h>

#include <mutex>
#include <queue>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/rank.hpp>

#include "analysis/exact/run/oracle.hpp"
#include "analysis/exact/run/outlets.hpp"
#include "analysis/exact/run/progress.hpp"
#include "analysis/exact/scratch.hpp"
#include "analysis/runtime/parallel.hpp"
#include "analysis/study/orbits.hpp"

namespace mastermind {
namespace study {
namespace {

using exact::infinite;
using exact::Total;

struct Line {
  RankedGuess guess;
  exact::Bounds bounds;
  std::int64_t estimate = 0;
};

/// Finds the total of each guess that can be among the best, and refutes the others.
class Ranker {
 public:
  Ranker(const exact::Oracle& oracle, const RankOptions& options, std::vector<Line>& lines,
         std::atomic<double>& work_done)
      : oracle_(oracle),
        start_(
            oracle.start(std::min(options.max_guesses.value_or(exact::uncapped), exact::uncapped))),
        top_(std::min<std::size_t>(options.top.value_or(INT32_MAX), lines.size())),
        lines_(lines),
        work_done_(work_done) {}

  void bound_by_counting() {
    const exact::Game& game = oracle_.game();
    exact::Layout layout;
    layout.assign(game, start_.ids);
    exact::Split split;
    for (Line& line : lines_) {
      line.bounds.lower = start_.bounds.lower;
      line.estimate = INT64_MAX;
      if (oracle_.is_stopped()) continue;
      split.assign(game, start_, layout, line.guess.guess, exact::all_of(start_.fanout));
      line.bounds = split.bounds();
      line.estimate = 0;
      for (const exact::Subset& set : split.classes())
        line.estimate += game.estimate(set.ids.size());
    }
    std::ranges::stable_sort(lines_, {}, &Line::estimate);
  }

  /// Gives the best-looking guesses upper bounds.
  void estimate(int width) {
    for_lines(top_, [&](Line& line, int threads) {
      const exact::Bounds found = oracle_.search({.width = width, .threads = threads})
                                      .search_guess(start_, line.guess.guess, line.bounds.upper);
      line.bounds.upper = std::min(line.bounds.upper, found.upper);
    });
  }

  void prove() {
    exact::Recorder recorder(oracle_.game(), {.work_done = &work_done_});
    for_lines(lines_.size(), [&](Line& line, int threads) {
      const double work = 1.0 / static_cast<double>(lines_.size());
      if (line.bounds.lower < limit_ && !line.bounds.exact()) {
        const exact::Scratch<exact::Split> split(start_.ids.size());
        split->assign(oracle_.game(), start_, line.guess.guess);
        if (is_few()) hand_out(oracle_.game(), work, *split);
        line.bounds.tighten(oracle_.search({.threads = threads, .observer = &recorder})
                                .search(*split, std::min(limit_.load(), line.bounds.upper + 1)));
        if (line.bounds.lower > line.bounds.upper) throw exact::Contradiction();
      }
      const std::scoped_lock lock(mutex_);
      work_done_ = work * static_cast<double>(++proven_);
      best_.push(line.bounds.upper);
      if (best_.size() > top_) best_.pop();
      // One more, so that ties are found too.
      if (best_.size() == top_) limit_ = std::min(infinite, best_.top() + 1);
    });
  }

 private:
  /// A few guesses take turns, with all threads in each.
  bool is_few() const { return lines_.size() < 32; }

  void for_lines(std::size_t count, const std::function<void(Line&, int threads)>& work) {
    std::atomic<std::size_t> next = 0;
    for_each_index(is_few() ? 1 : oracle_.threads(), [&](std::size_t) {
      for (std::size_t i = next++; i < count && !oracle_.is_stopped(); i = next++) {
        work(lines_[i], is_few() ? oracle_.threads() : 1);
      }
    });
  }

  const exact::Oracle& oracle_;
  const exact::Subset start_;
  const std::size_t top_;
  std::vector<Line>& lines_;
  std::atomic<double>& work_done_;
  std::atomic<Total> limit_ = infinite;
  std::mutex mutex_;
  std::priority_queue<Total> best_;  ///< The least totals so far, `top_` at most.
  std::size_t proven_ = 0;
};

void fill(Ranking& ranking, std::vector<Line> lines, std::size_t top) {
  // Guesses without a strategy come in the order of their estimates, and last if they can have
  // none.
  std::ranges::sort(lines, {}, [](const Line& line) {
    const std::int64_t look = line.bounds.lower >= infinite ? INT64_MAX : line.estimate;
    return std::tuple(line.bounds.upper, line.bounds.upper < infinite ? 0 : look,
                      !line.guess.could_win, line.guess.guess.bits);
  });
  ranking.optimal = true;
  for (const auto& [guess, bounds, estimate] : lines) {
    if (ranking.guesses.size() < top) {
      RankedGuess& line = ranking.guesses.emplace_back(guess);
      if (bounds.upper < infinite) line.total = bounds.upper;
      if (bounds.lower < infinite) line.lower_bound = bounds.lower;
      ranking.optimal = ranking.optimal && bounds.exact();
      continue;
    }
    const Total last = lines[top - 1].bounds.upper;
    ranking.optimal = ranking.optimal && (bounds.lower > last || bounds.exact());
    ranking.more_tied += bounds.upper == last && last < infinite ? 1 : 0;
  }
}

}  // namespace
}  // namespace study

Ranking rank(const Position& position, const RankOptions& options, const Resources& resources) {
  const Deadline deadline(resources);
  const Rules& rules = position.rules;
  check_searchable(rules);
  if (options.top.value_or(1) < 1 || options.max_guesses.value_or(1) < 1) {
    throw Error("the number of lines and the cap on guesses must be at least 1");
  }
  if (count_guesses(rules) > most_ranked_guesses) {
    throw Error(fmt::format("{} has {} guesses, and at most {} can be ranked", to_string(rules),
                            count_guesses(rules), most_ranked_guesses));
  }
  const std::vector<Code> secrets = list_secrets(position);
  Ranking ranking{.secrets = std::ssize(secrets)};
  if (secrets.empty() || is_won(position)) return ranking;

  std::atomic<double> work_done = 0;
  const exact::Oracle oracle(position, secrets, options.consistent, deadline.share(), [&] {
    if (options.on_progress) options.on_progress(std::min(1.0, work_done.load()));
  });
  std::vector<study::Line> lines;
  for (const RankedGuess& guess : study::list_orbits(rules, oracle.game(), secrets))
    lines.push_back({guess});
  study::Ranker ranker(oracle, options, lines, work_done);
  oracle.run([&] {
    ranker.bound_by_counting();
    // What a run that is cut short has to show, and a good first limit for a long proof.
    if (resources.seconds || std::ssize(secrets) >= exact::large_set) ranker.estimate(1);
    if (secrets.size() >= 2000) ranker.estimate(3);
    ranker.prove();
  });
  study::fill(ranking, std::move(lines), options.top.value_or(INT32_MAX));
  return ranking;
}

}  // namespace mastermind
