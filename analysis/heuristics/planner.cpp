#include "analysis/heuristics/planner.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "analysis/heuristics/hill_climb.hpp"
#include "analysis/runtime/parallel.hpp"

namespace mastermind::heuristics {
namespace {

constexpr std::int64_t no_total = std::int64_t{1} << 40;
/// Playouts of fewer secrets are not worth a task each.
constexpr std::size_t parallel_secrets = 1000;

/// Whether the guess leaves classes of one and at most a pair, so that its weight is exact and
/// playouts have nothing to add.
bool is_final(const Candidate& candidate, std::size_t secrets) {
  return secrets <= kernel::tally_secrets && candidate.weight <= secrets * weight_unit;
}

/// How hard the lookahead works on a set.
struct Plan {
  int steps;          ///< Of the search for its guesses.
  std::size_t width;  ///< How many of them are played out.
  int playout_steps;  ///< Of the search for each guess of a playout.
};

/// A plan for each *level* of set, which is about how many guesses its secrets are from being
/// known.
class Plans {
 public:
  Plans(double branching, double power) : branching_(branching) {
    // Steps and widths at power 1, by level. They were fitted on 6x6 to 8x8: playouts pay best two
    // guesses from the end, and lose little by trying only members.
    constexpr std::array<std::array<int, 2>, levels> base{{{6, 3}, {20, 16}, {12, 8}, {12, 3}}};
    for (std::size_t level = 0; level < levels; ++level) {
      plans_[level] = {static_cast<int>(std::ceil(base[level][0] * std::pow(power, 0.8))),
                       static_cast<std::size_t>(std::ceil(base[level][1] * std::pow(power, 0.6))),
                       static_cast<int>(std::sqrt(power) - 1)};
    }
  }

  Plan of(std::size_t secrets) const {
    std::size_t level = 0;
    for (double most = 2 * branching_; level + 1 < levels && static_cast<double>(secrets) > most;
         ++level) {
      most *= branching_;
    }
    return plans_[level];
  }

 private:
  static constexpr std::size_t levels = 4;

  double branching_;
  std::array<Plan, levels> plans_{};
};

/// Plays every secret of a set with the guesses that look best, to see what they really cost. One
/// thread may use it at a time.
class Player {
 public:
  explicit Player(const LookaheadSetup& setup)
      : setup_(setup), hill_climb_(setup), splitter_(setup.rules, setup.kernels) {}

  /// The lookahead: shortlist guesses by estimate, play each out, and take the cheapest. With a
  /// pool of helpers, large sets are played out in parallel, which does not change the answer.
  Code look_ahead(std::span<const Code> secrets, const Plan& plan,
                  Pool<Player>* helpers = nullptr) {
    if (secrets.size() <= 2) return secrets.front();
    const std::span<const Candidate> found = hill_climb_.shortlist(secrets, plan.steps, plan.width);
    if (found.size() == 1 || is_final(found.front(), secrets.size())) return found.front().guess;
    const std::vector<Candidate> shortlist(found.begin(), found.end());
    std::mutex mutex;
    std::pair<std::int64_t, std::size_t> best{no_total, 0};  // A tie goes to the earlier guess.
    const auto try_guess = [&](Player& with, std::size_t index) {
      std::unique_lock lock(mutex);
      const std::int64_t limit = best.first + (index < best.second ? 1 : 0);
      lock.unlock();
      const std::int64_t total =
          with.play_out(shortlist[index].guess, secrets, plan.playout_steps, limit);
      lock.lock();
      best = std::min(best, {total, index});
    };
    if (helpers != nullptr && secrets.size() >= parallel_secrets) {
      for_each_index(shortlist.size(), [&](std::size_t index) {
        helpers->borrow([&](Player& helper) { try_guess(helper, index); });
      });
    } else {
      for (std::size_t index = 0; index < shortlist.size(); ++index) try_guess(*this, index);
    }
    return shortlist[best.second].guess;
  }

 private:
  /// The total after this guess, or some number from `limit` up if it is not below that, the guess
  /// tells nothing, or the deadline passes.
  std::int64_t play_out(Code guess, std::span<const Code> secrets, int steps, std::int64_t limit) {
    steps_ = steps;
    // Room for a large set is not kept, or every player would come to hold that much.
    std::vector<Code> large;
    Code* const room =
        kernel::room_for(secrets.size() > most_weighed ? large : room_, 2 * secrets.size());
    return total_after(guess, secrets, room, room + secrets.size(), limit);
  }

  /// The classes are sorted into `room`, and theirs into `spare`, which may hold the secrets now.
  std::int64_t total_after(Code guess, std::span<const Code> secrets, Code* room, Code* spare,
                           std::int64_t limit) {
    const std::span<const ReplyClass> parts = splitter_.sort(guess, secrets, room);
    if (parts.size() == 1) return no_total;
    // Each class counts as the least that its size allows until it has been played.
    std::int64_t total = std::ssize(secrets);
    for (const ReplyClass part : parts) total += splitter_.wins(part) ? 0 : 2 * part.size - 1;
    const std::size_t base = stack_.size();
    stack_.insert(stack_.end(), parts.begin(), parts.end());
    for (std::size_t i = base, offset = 0; i < stack_.size() && total < limit; ++i) {
      const std::uint32_t size = stack_[i].size;
      if (size > 2) {
        total -= 2 * size - 1;
        total += total_of({room + offset, size}, spare + offset, limit - total);
      }
      offset += size;
    }
    stack_.resize(base);
    return total;
  }

  std::int64_t total_of(std::span<Code> secrets, Code* room, std::int64_t limit) {
    if (secrets.size() > 8 && setup_.deadline.passed()) return no_total;
    const Candidate best = hill_climb_.shortlist(secrets, steps_, 1).front();
    if (is_final(best, secrets.size())) return std::ssize(secrets) + best.weight / weight_unit;
    return total_after(best.guess, secrets, room, secrets.data(), limit);
  }

  const LookaheadSetup& setup_;
  HillClimb hill_climb_;
  Splitter splitter_;
  int steps_ = 0;
  std::vector<Code> room_;
  std::vector<ReplyClass> stack_;
};

}  // namespace

double power_of(int effort, std::size_t job_secrets) {
  const double smallness =
      double{1 << 24} / static_cast<double>(std::max<std::size_t>(job_secrets, 512));
  return std::ldexp(std::pow(smallness, 0.4), effort - default_effort);
}

MakeChooser lookahead_choosers(const Job& job, int effort, std::size_t job_secrets) {
  const auto setup = std::make_shared<const LookaheadSetup>(job, job_secrets);
  const Plans plans(setup->model.branching(), power_of(effort, job_secrets));
  const auto make_player = [setup] { return std::make_unique<Player>(*setup); };
  const auto helpers = std::make_shared<Pool<Player>>(make_player);
  return [=] {
    const std::shared_ptr<Player> player = make_player();
    return [=](const Position&, std::span<const Code> secrets) {
      return player->look_ahead(secrets, plans.of(secrets.size()), helpers.get());
    };
  };
}

Code suggest(const Rules& rules, std::span<const Code> secrets, const Deadline& deadline,
             Kernel kernel) {
  if (secrets.size() <= 2) return secrets.front();
  const LookaheadSetup setup({rules, kernel::kernels_for(kernel), false, deadline}, secrets.size());
  // This much takes a few tenths of a second at most.
  constexpr int effort = 2;
  constexpr std::size_t most_played_out = 4000;
  Plan plan = Plans(setup.model.branching(), power_of(effort, secrets.size())).of(secrets.size());
  plan.steps = std::max(plan.steps, static_cast<int>(50'000 / (secrets.size() + 32)));
  if (secrets.size() > most_played_out) plan = {.steps = 40, .width = 1};
  return Player(setup).look_ahead(secrets, plan);
}

double estimate_total(const Rules& rules, std::span<const Code> secrets, Code guess,
                      Kernel kernel) {
  const Model model(rules, 0);
  Splitter splitter(rules, kernel::kernels_for(kernel));
  auto total = static_cast<double>(secrets.size());
  for (const ReplyClass part : splitter.classes(guess, secrets)) {
    if (!splitter.wins(part)) total += model.total(part.size);
  }
  return total;
}

}  // namespace mastermind::heuristics
