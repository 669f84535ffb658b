#include <fmt/format.h>

#include <filesystem>
#include <future>
#include <list>

#include <mastermind/certify.hpp>
#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "analysis/certificate/dossier.hpp"
#include "analysis/certificate/plan.hpp"
#include "analysis/exact/run/budget.hpp"
#include "analysis/runtime/deadline.hpp"
#include "analysis/runtime/files.hpp"
#include "analysis/runtime/limits.hpp"
#include "analysis/runtime/parallel.hpp"
#include "analysis/runtime/process.hpp"
#include "analysis/solve/solve.hpp"
#include "core/notation/text.hpp"

namespace mastermind {
namespace certificate {
namespace {

using checkpoint::Problem;
using exact::infinite;
using exact::Total;

/// From this size on, a piece's search keeps a checkpoint.
constexpr Total least_for_checkpoint = 3000;

SolveOptions options_of(const Problem& problem) {
  return {problem.objective, problem.max_guesses, problem.consistent, problem.first};
}

class Certifier {
 public:
  Certifier(Problem problem, const CertifyOptions& options, const Resources& resources)
      : problem_(std::move(problem)),
        options_(options),
        deadline_(resources),
        dossier_(options.folder, problem_) {}

  Certification run() {
    const std::optional<Claim> claim = problem_.objective == Objective::Worst
                                           ? prove_worst()
                                           : prove(problem_, options_.problem.at_least);
    Certification result{.certified = claim && check_top(*claim)};
    for (const Claim& piece : assumed_) {
      ++result.pieces;
      result.resumed += dossier_.verdict(piece.problem).resumed ? 1 : 0;
    }
    if (!result.certified) return result;
    const std::optional<int> cap = claim->problem.max_guesses;
    result.infeasible = claim->at_least >= infinite &&
                        (cap == problem_.max_guesses || problem_.objective == Objective::Average);
    if (!result.infeasible)
      result.lower_bound = claim->at_least < infinite ? claim->at_least : *cap + 1;
    return result;
  }

 private:
  bool stopped() const { return stop_ || deadline_.passed(); }
  int all_threads() const { return thread_count(deadline_.resources()); }

  Resources resources_for(int threads) const {
    Resources share = deadline_.share();
    share.threads = threads;
    share.memory = memory_budget(deadline_.resources()) / all_threads() * threads;
    share.interrupt = &stop_;
    return share;
  }

  /// Waits for a job on another thread, and meanwhile reports and heeds the deadline.
  bool is_ready(const auto& job, const std::string& task) {
    if (deadline_.passed()) stop_ = true;
    if (options_.on_progress) options_.on_progress(task);
    return job.wait_for(std::chrono::milliseconds(2)) == std::future_status::ready;
  }

  auto await(const std::string& task, const auto& work) {
    auto job = std::async(std::launch::async, work);
    while (!is_ready(job, task)) {
    }
    return job.get();
  }

  /// Lowers the cap from below that of a quick strategy, until no strategy meets it.
  std::optional<Claim> prove_worst() {
    SolveOptions options = options_of(problem_);
    options.width = 3;
    const Solution quick = await("looking for a strategy", [&] {
      return solve(problem_.position, options, resources_for(1));
    });
    Problem capped = problem_;
    capped.objective = Objective::Average;
    if (quick.secrets == 0) return prove(capped, {});
    const Total unmet = quick.status == SolveStatus::Optimal || quick.strategy
                            ? quick.cost.worst() - 1
                            : problem_.max_guesses.value_or(exact::uncapped - 1);
    for (Total cap = std::min(unmet, options_.problem.at_least.value_or(infinite) - 1); cap > 0;
         --cap) {
      capped.max_guesses = cap;
      std::optional<Claim> claim = prove(capped, {}, true);
      if (!claim || claim->at_least >= infinite) return claim;
    }
    // A worst case of at least 1 is a total of at least 1.
    capped.max_guesses = problem_.max_guesses;
    std::optional<Claim> claim = prove(capped, 1);
    if (claim) claim->at_least = std::min<Total>(claim->at_least, 1);
    return claim;
  }

  /// Gets verdicts from which the least total follows, or `at_least` if that is less, and leaves
  /// them in `assumed_`. With `only_the_cap`, it claims 0 as soon as any strategy is found.
  std::optional<Claim> prove(const Problem& problem, std::optional<Total> at_least,
                             bool only_the_cap = false) {
    assumed_.clear();
    std::vector<Opening> openings = list_openings(problem, deadline_.resources());
    if (openings.empty()) return prove_whole(problem, at_least, only_the_cap);
    await("estimating the pieces", [&] { estimate(openings, at_least.value_or(infinite)); });
    const auto target = [&] {
      const Total best = best_upper(openings);
      return only_the_cap && best < infinite ? 0 : std::min(best, at_least.value_or(infinite));
    };
    work_through(openings, target);
    for (const Opening& opening : openings) {
      const bool is_unmet = opening.sum(&Piece::lower) >= infinite;
      for (const Piece& piece : opening.pieces) {
        if (piece.lower >= (is_unmet ? infinite : 1))
          assumed_.push_back({piece.problem, piece.lower});
      }
    }
    if (stopped()) return {};
    return Claim{problem, target()};
  }

  std::optional<Claim> prove_whole(const Problem& problem, std::optional<Total> at_least,
                                   bool only_the_cap) {
    Piece piece{problem, std::ssize(list_secrets(problem.position))};
    piece.asked = at_least.value_or(infinite);
    if (dossier_.verdict(problem).at_least <
        std::min(piece.asked, only_the_cap ? infinite : dossier_.estimate(problem))) {
      await("proving " + to_string(problem),
            [&] { prove_piece(piece, only_the_cap, all_threads()); });
      if (stopped()) return {};
    }
    return assumed_.emplace_back(Claim{problem, dossier_.verdict(problem).at_least});
  }

  /// Finds strategies for the pieces: rough ones, and better ones where the opening may be close.
  /// There the small pieces get the best, since what one of them falls short of its estimate is
  /// made up by proving a large one again.
  void estimate(std::vector<Opening>& openings, Total at_least) {
    std::vector<std::pair<Opening*, Piece*>> rest;
    for (Opening& opening : openings) {
      for (Piece& piece : opening.pieces) {
        refresh(piece);
        if (piece.upper >= infinite && piece.lower < infinite) rest.emplace_back(&opening, &piece);
      }
    }
    const auto solve_rest = [&](std::optional<int> width) {
      run_with_threads(deadline_.resources(), [&] {
        for_each_index(rest.size(), [&](std::size_t i) {
          if (stopped()) return;
          Piece& piece = *rest[i].second;
          SolveOptions options = options_of(piece.problem);
          options.width = width;
          dossier_.estimate(piece.problem,
                            solve(piece.problem.position, options, resources_for(1)));
          refresh(piece);
        });
      });
    };
    const auto is_far = [&](const Opening& opening, Total percent) {
      return opening.sum(&Piece::upper) > std::min(at_least, best_upper(openings)) * percent / 100;
    };
    solve_rest(1);
    std::erase_if(rest, [&](const auto& entry) {
      const Piece* const unmet = entry.first->likeliest_unmet();
      if (unmet == nullptr) return is_far(*entry.first, 105);
      return unmet->has_hard_subset ? entry.second != unmet : entry.second->upper < infinite;
    });
    solve_rest(12);
    std::erase_if(rest, [&](const auto& entry) {
      return entry.first->sum(&Piece::upper) >= infinite || is_far(*entry.first, 101) ||
             entry.second->secrets > entry.first->pieces.front().secrets / 4;
    });
    solve_rest({});
    if (!stopped()) dossier_.save_estimates();
  }

  void refresh(Piece& piece) const {
    piece.lower = dossier_.verdict(piece.problem).at_least;
    piece.upper = std::max(piece.lower, dossier_.estimate(piece.problem));
    piece.asked = 0;
  }

  /// Keeps a piece going on every thread, until all openings reach the target.
  void work_through(std::vector<Opening>& openings, const std::function<Total()>& target) {
    std::list<std::pair<Piece*, std::future<void>>> running;
    try {
      do {
        while (std::ssize(running) < all_threads() && !stopped()) {
          Piece* const piece = ask_next(openings, target());
          if (piece == nullptr) break;
          running.emplace_back(piece, std::async(std::launch::async, [this, piece] {
                                 prove_piece(*piece, piece->asked >= infinite, 1);
                               }));
        }
      } while (collect(running, openings));
    } catch (...) {
      stop_ = true;
      throw;
    }
  }

  /// Waits until one of the pieces is done. It returns false if there is none.
  bool collect(std::list<std::pair<Piece*, std::future<void>>>& running,
               const std::vector<Opening>& openings) {
    std::ptrdiff_t done = 0;
    for (const Opening& opening : openings) {
      done +=
          std::ranges::count_if(opening.pieces, [](const Piece& piece) { return piece.lower > 0; });
    }
    while (!running.empty()) {
      for (auto job = running.begin(); job != running.end(); ++job) {
        if (!is_ready(job->second, fmt::format("{} pieces checked; proving {}", done,
                                               to_string(running.front().first->problem))))
          continue;
        job->second.get();
        refresh(*job->first);
        running.erase(job);
        return true;
      }
    }
    return false;
  }

  /// Solves a piece, unless a killed run left its certificate, and has the checker prove it.
  void prove_piece(const Piece& piece, bool only_the_cap, int threads) {
    const std::string stem = dossier_.path_of(file_name_of(piece.problem));
    const std::string certificate = stem + ".cert";
    if (!is_certificate_of(certificate, piece.problem)) {
      SolveOptions options = options_of(piece.problem);
      if (only_the_cap && options.max_guesses) options.objective = Objective::Worst;
      if (piece.asked < infinite) options.at_least = piece.asked;
      if (piece.secrets >= least_for_checkpoint)
        options.checkpoint = stem + (only_the_cap ? "-worst.db" : ".db");
      options.certificate = true;
      const Solution solution = solve(piece.problem.position, options, resources_for(threads));
      if (solution.failure) throw WriteError(solution.failure->what());
      const bool reaches = solution.lower_bound.value_or(infinite) >= piece.asked;
      if (!reaches && solution.status != SolveStatus::Optimal) return void(stop_ = true);
      // A strategy that meets the cap is only an estimate of the total.
      const bool proves_nothing = options.objective == Objective::Worst && !reaches;
      dossier_.estimate(piece.problem, solution, !proves_nothing);
      dossier_.save_estimates();
      if (!proves_nothing) write_file(certificate, solution.certificate);
      if (options.checkpoint) std::filesystem::remove(*options.checkpoint);
      if (proves_nothing) return;
    }
    const std::optional<std::string> report = check(certificate, 0);
    if (!report) return;
    std::string_view text = *report;
    dossier_.record(parse_report(notation::take_line(text)));
    std::filesystem::remove(certificate);
  }

  /// What the checker says of a certificate, if there was time. Its exit status must be as
  /// expected.
  std::optional<std::string> check(const std::string& certificate, int expected) {
    const auto finished = run_process({options_.checker, certificate}, [&] { return stopped(); });
    if (!finished) return {};
    if (finished->status == expected) return finished->output;
    std::string_view text = finished->output;
    throw Error(
        fmt::format("the checker did not accept {}, which is kept; it ended with {} and said {}",
                    quote(certificate), finished->status, quote(notation::take_line(text))));
  }

  bool check_top(const Claim& claim) {
    const std::string path = dossier_.path_of("top.cert");
    write_file(path, to_bytes(claim, assumed_, {}));
    return check(path, assumed_.empty() ? 0 : 3).has_value();
  }

  const Problem problem_;
  const CertifyOptions& options_;
  const Deadline deadline_;
  Dossier dossier_;
  std::atomic<bool> stop_ = false;
  std::vector<Claim> assumed_;
};

}  // namespace
}  // namespace certificate

Certification certify(const Position& position, const CertifyOptions& options,
                      const Resources& resources) {
  exact::check_certifiable(position, options.problem);
  exact::check_options(position, options.problem);
  if (count_guesses(position.rules) > most_certified_guesses) {
    throw Error(fmt::format("{} has {} legal guesses, and the checker takes up to {}",
                            to_string(position.rules), count_guesses(position.rules),
                            most_certified_guesses));
  }
  // Each thread solves a piece of its own, in an equal share of the memory.
  const std::uint64_t share = exact::least_memory(position.rules, count_fitting(position), 1);
  require_memory(
      "this proof", [&](int threads) { return share * threads; }, resources);
  return certificate::Certifier(checkpoint::problem_of(position, options.problem), options,
                                resources)
      .run();
}

}  // namespace mastermind
