#include <fmt/format.h>

#include <algorithm>

#include <mastermind/audit.hpp>
#include <mastermind/certify.hpp>
#include <mastermind/evaluate.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/verify.hpp>

#include "analysis/atlas/folder.hpp"
#include "analysis/heuristics/planner.hpp"
#include "analysis/partition/splitter.hpp"
#include "analysis/runtime/limits.hpp"

namespace mastermind::atlas {
namespace {

/// At least as many as the replies that do not win.
std::int64_t most_branches(const Rules& rules) {
  if (rules.feedback == Feedback::Exact) return rules.pegs;
  return count_labels(rules) - 1;
}

/// Where the commands of a bound keep their strategy.
constexpr std::string_view strategy_file = "strategy.json.gz";

class Survey {
 public:
  Survey(Folder& folder, const Subject& subject, const SweepOptions& options,
         const Resources& resources)
      : folder_(folder), subject_(subject), options_(options), deadline_(resources) {}

  Entry run() {
    narrow();
    for (const Objective objective : {Objective::Average, Objective::Worst}) {
      if (options_.checker && options_.objective.value_or(objective) == objective) check(objective);
    }
    return found_;
  }

 private:
  struct Played {
    Strategy strategy;
    std::string command;
  };

  void narrow() {
    if (!is_open(Objective::Average) && !is_open(Objective::Worst)) return;
    if (!known().total.lower || !known().worst.lower) count();
    play_heuristics();
    polish(Objective::Worst, time_left() / 3);
    polish(Objective::Average, time_left() / 2);
    played_.reset();
    const double first_try = time_left() / (is_open(Objective::Average) ? 3 : 1);
    search(Objective::Worst, first_try);
    search(Objective::Average, time_left());
    if (time_left() > 1.5 * first_try) search(Objective::Worst, time_left());
  }

  void check(Objective objective) {
    Range Entry::*const range = objective == Objective::Average ? &Entry::total : &Entry::worst;
    std::optional<Bound> bound = (known().*range).lower;
    if (!bound || bound->certified || deadline_.interrupted() ||
        count_guesses(subject_.rules) > most_certified_guesses)
      return;
    std::string name =
        name_of(subject_) + (objective == Objective::Average ? " average" : " worst");
    std::erase(name, '-');
    std::ranges::replace(name, ' ', '-');
    const CertifyOptions options{
        {.objective = objective, .consistent = subject_.consistent, .at_least = bound->value},
        folder_.path_of("certificates/" + name),
        *options_.checker,
        [&](const std::string& task) { report(task, {}); }};
    Certification result;
    folder_.attempt([&] { result = certify({subject_.rules}, options, lasting({})); });
    if (!result.certified) return;
    if (result.lower_bound < bound->value) {
      throw Error(fmt::format(
          "a strategy for {} beats the lower bound {}; correct or delete its line in atlas.csv",
          name_of(subject_), bound->value));
    }
    bound->certified = true;
    Entry findings{subject_};
    (findings.*range).lower = bound;
    record(findings);
  }

  void record(const Entry& findings) {
    folder_.record(findings);
    found_.absorb(findings);
  }

  Entry known() const { return folder_.known(subject_); }
  double time_left() const { return *deadline_.left(); }

  /// The board's resources, with another time limit or none.
  Resources lasting(std::optional<double> seconds) const {
    Resources resources = deadline_.resources();
    resources.seconds = seconds;
    return resources;
  }

  bool is_open(Objective objective) const {
    return options_.objective.value_or(objective) == objective &&
           !(objective == Objective::Average ? known().total : known().worst).proven();
  }

  std::string solve_command(Objective objective) const {
    return "mastermind solve " + name_of(subject_) +
           (objective == Objective::Worst ? " --objective worst" : "");
  }

  Bound lower_bound(Objective objective, std::int64_t value) const {
    return {value, fmt::format("{} --at-least {}", solve_command(objective), value)};
  }

  Entry reached(const Cost& cost, Code first_guess, const std::string& command) const {
    return {.subject = subject_,
            .total = {.upper = Bound{cost.total(), command}},
            .worst = {.upper = Bound{cost.worst(), command}},
            .first_guess = to_string(subject_.rules, first_guess)};
  }

  /// The bounds that hold even if no search can start. A guess finds at most one secret and has at
  /// most b branches, so at most b^(d-1) secrets are found on guess d.
  void count() {
    std::int64_t total = 0;
    std::int64_t worst = 0;
    for (std::int64_t left = static_cast<std::int64_t>(count_secrets(subject_.rules)), nodes = 1;
         left > 0; ++worst) {
      total += left;
      left -= nodes;
      nodes *= most_branches(subject_.rules);
    }
    record({.subject = subject_,
            .total = {.lower = lower_bound(Objective::Average, total)},
            .worst = {.lower = lower_bound(Objective::Worst, worst)}});
  }

  void play_heuristics() {
    const int effort = options_.effort ? *options_.effort : affordable_effort();
    // Something quick comes first, where the lookahead might not finish.
    if (!known().total.upper && !options_.effort && effort < heuristics::default_effort) {
      play(Builtin::Simple, {}, time_left());
    }
    if (effort <= known().effort) {
      const int again = polishes() ? affordable_effort() : 0;
      if (again > 0) play(Builtin::Lookahead, again, time_left());
      return;
    }
    play(Builtin::Lookahead, effort, options_.effort ? std::nullopt : deadline_.left());
    if (options_.effort) deadline_ = Deadline(deadline_.resources());
  }

  /// The highest effort up to the default that should take at most half the time; or else the
  /// lowest, if it has a chance; or else 0.
  int affordable_effort() const {
    const auto forecast = [&](int effort) {
      return forecast_seconds(subject_.rules, count_secrets(subject_.rules), Builtin::Lookahead,
                              {.consistent = subject_.consistent, .effort = effort},
                              deadline_.resources());
    };
    int effort = heuristics::default_effort;
    while (effort > 1 && forecast(effort) > time_left() / 2) --effort;
    return forecast(effort) <= time_left() ? effort : 0;
  }

  void play(Builtin heuristic, std::optional<int> effort, std::optional<double> seconds) {
    const std::string command = fmt::format(
        "mastermind evaluate {} {}", name_of(subject_),
        effort ? fmt::format("--effort {}", *effort) : "--strategy " + to_string(heuristic));
    EvaluateOptions options{
        .consistent = subject_.consistent, .effort = effort, .keep_strategy = effort && polishes()};
    options.on_progress = [&](double share) { report(to_string(heuristic), share); };
    attempt(seconds, [&](const Resources& resources) {
      Evaluation result = evaluate({subject_.rules}, heuristic, options, resources);
      Entry findings = reached(result.cost, *result.first_guess, command);
      findings.effort = effort.value_or(0);
      if (result.strategy) {
        played_ = {std::move(*result.strategy),
                   fmt::format("{} --output {}", command, strategy_file)};
      }
      return findings;
    });
  }

  /// Smaller boards get better strategies from the search. improve() makes any legal guess.
  bool polishes() const {
    const std::uint64_t secrets = count_secrets(subject_.rules);
    return !subject_.consistent && secrets > 40000 &&
           500 * secrets < memory_budget(deadline_.resources());
  }

  /// Improves the strategy that was played: for the worst case, to below the best known.
  void polish(Objective objective, double seconds) {
    if (!played_ || !is_open(objective) || seconds < 0.1) return;
    ImproveOptions options;
    const std::string task = "improving the strategy";
    options.on_progress = [&](std::int64_t) { report(task, {}); };
    std::string command =
        fmt::format("{0} && mastermind improve {1} --output {1} --time-limit {2:.1f}",
                    played_->command, strategy_file, seconds);
    if (objective == Objective::Worst) {
      options.max_guesses = static_cast<int>(known().worst.upper->value) - 1;
      command += fmt::format(" --max-guesses {}", *options.max_guesses);
    }
    attempt(seconds, [&](const Resources& resources) {
      const Position start{subject_.rules};
      Strategy better = improve(start, played_->strategy, options, resources);
      const Verdict verdict = verify(start, better, {.threads = resources.threads});
      if (!verdict.valid()) throw std::logic_error("improve() broke a strategy");
      const Cost& cost = verdict.cost;
      if (cost.worst() > options.max_guesses.value_or(cost.worst())) return Entry{subject_};
      played_ = {std::move(better), command};
      return reached(cost, played_->strategy.guess, command);
    });
  }

  void search(Objective objective, double seconds) {
    if (!is_open(objective) || seconds <= 0) return;
    const bool average = objective == Objective::Average;
    SolveOptions options{.objective = objective, .consistent = subject_.consistent};
    options.on_progress = [&](const SolveProgress& progress) {
      report(average ? "searching for the least total" : "searching for the least worst case",
             progress.share_done);
    };
    attempt(seconds, [&](const Resources& resources) {
      const Solution solution = solve({subject_.rules}, options, resources);
      const bool optimal = solution.status == SolveStatus::Optimal;
      const std::string command =
          solve_command(objective) +
          (optimal ? "" : fmt::format(" --time-limit {:.1f}", std::max(0.1, seconds)));
      Entry findings = solution.strategy ? reached(solution.cost, solution.strategy->guess, command)
                                         : Entry{subject_};
      if (solution.lower_bound) {
        (average ? findings.total : findings.worst).lower =
            optimal ? Bound{*solution.lower_bound, command}
                    : lower_bound(objective, *solution.lower_bound);
      }
      return findings;
    });
  }

  /// Runs a task and records its findings. One that runs out of time or memory has none.
  void attempt(std::optional<double> seconds, const std::function<Entry(const Resources&)>& task) {
    if (deadline_.interrupted()) return;
    const Deadline clock(lasting(seconds));
    Entry findings{subject_};
    try {
      findings = task(clock.resources());
    } catch (const Stopped&) {
      findings = {subject_};
    } catch (const Error& error) {
      if (options_.on_refusal) options_.on_refusal(subject_, error);
    }
    findings.seconds = clock.elapsed();
    record(findings);
  }

  void report(const std::string& task, std::optional<double> share_done) const {
    if (options_.on_progress) options_.on_progress(subject_, task, share_done);
  }

  Folder& folder_;
  const Subject& subject_;
  const SweepOptions& options_;
  Deadline deadline_;
  Entry found_{subject_};
  std::optional<Played> played_;
};

}  // namespace

Sweep sweep(const std::vector<Subject>& subjects, const SweepOptions& options,
            const Resources& resources) {
  Resources each = resources;
  each.seconds = resources.seconds.value_or(10);
  const Deadline whole({.interrupt = resources.interrupt});
  Folder folder(options.folder);
  Sweep result;
  for (const Subject& subject : subjects) {
    if (whole.passed() || folder.failure()) break;
    Entry found = Survey(folder, subject, options, each).run();
    result.boards.push_back({folder.known(subject), std::move(found)});
    if (options.on_board) options.on_board(result.boards.back());
  }
  result.failure = folder.failure();
  result.lock_failure = folder.lock_failure();
  return result;
}

}  // namespace mastermind::atlas
