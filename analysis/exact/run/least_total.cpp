#include "analysis/exact/run/driver.hpp"
#include "analysis/exact/run/progress.hpp"

namespace mastermind::exact {
namespace {

class LeastTotal final : public Driver {
 public:
  using Driver::Driver;

 private:
  Total value_of(const Cost& cost) const override { return cost.total(); }

  Bounds meaning_of(int left, Bounds total) const override {
    return left == cap_ ? total : Bounds{};
  }

  // Under a tight cap, any strategy at all comes first.
  Question narrow_question() const override {
    return {.left = cap_, .satisfice = cap_ != uncapped && upper_ >= infinite};
  }

  // An upper bound may come from a saved tree that the memo knows nothing of.
  Question proof_question() const override { return {cap_, std::min(infinite, upper_ + 1)}; }

  // The work done is a poor estimate, so the proof keeps most of the time unless it is hopeless.
  void take_turn(double seconds) override {
    if (job_.options.at_least) return climb(forever);
    // Each new turn repeats some work, so a proof that is near its end gets the time for that.
    const double turn = pace().is_near() ? std::max(seconds, 60.0) : seconds;
    // A proof that ends in its first turn has no use for a better estimate.
    if (proof_seconds_ > 0) survey(turn / 8);
    const bool is_hopeless = pace().is_hopeless();
    if (!is_hopeless) prove(turn);
    if (pace().is_near() && !narrow_question().satisfice) return;
    const double other = is_hopeless ? seconds : pace().overrun() > 3 ? seconds / 8 : seconds / 64;
    widen(narrow_question().satisfice ? std::max(other, seconds / 8) : other);
    climb(other);
  }

  std::optional<Tree> final_tree() override {
    Subset root = best_root_;
    root.bounds = {upper_, upper_};
    return canonical_tree(tree_search(), root, job_.options.first.has_value());
  }

  Pace pace() const {
    return {job_.deadline.elapsed(), job_.deadline.left(), proof_seconds_, most_work_done_};
  }

  /// Proves limits that rise toward the upper bound.
  void climb(double seconds) {
    watchdog().start_slice(seconds);
    while (!settled() && !watchdog().stop()) {
      const Total gap = upper_ < infinite ? upper_ - lower_ : best_root_.size();
      run({cap_, job_.options.at_least.value_or(lower_ + gap / 4 + 1)});
    }
  }
};

}  // namespace

Solution least_total(const Job& job) {
  return LeastTotal(job).solve();
}

}  // namespace mastermind::exact
