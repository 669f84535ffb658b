#include "analysis/exact/run/driver.hpp"

namespace mastermind::exact {
namespace {

/// The least worst case is the least cap under which the total is finite.
class LeastWorst final : public Driver {
 public:
  using Driver::Driver;

 private:
  Total value_of(const Cost& cost) const override { return cost.worst(); }

  Bounds meaning_of(int left, Bounds total) const override {
    if (left > cap_) return {};
    const Total fewest = left < cap_ ? left + 1 : infinite;
    return {total.lower < infinite ? 0 : fewest, total.upper < infinite ? left : infinite};
  }

  Question narrow_question() const override {
    return {.left = static_cast<int>(std::min<Total>(cap_, upper_ - 1)), .satisfice = true};
  }

  Question proof_question() const override {
    return {.left = static_cast<int>(std::min<Total>(cap_, lower_)), .satisfice = true};
  }

  // The tightest caps fall to counting one or two guesses in, long before a narrow pass would end.
  void begin() override {
    if (best_root_.size() <= large_board) return;
    const double seconds = 1e-5 * static_cast<double>(best_root_.size());
    prove(std::min(seconds, job_.deadline.left().value_or(forever) / 3));
  }

  void take_turn(double seconds) override {
    if (job_.options.at_least) return prove(forever);
    prove(seconds);
    widen(seconds / 8);
  }

  // Showing which is the first guess that can meet a cap is far harder than finding one that does.
  // So this tree is made repeatable another way: by one thread, from an empty memo.
  std::optional<Tree> final_tree() override {
    if (tree_lags()) keep_known_tree();
    return first_tree(job_.game, own_memo_.emplace(job_.memo_bytes),
                      root_of(job_.game, static_cast<int>(upper_)), job_.options.first,
                      watchdog().stop());
  }
};

}  // namespace

Solution least_worst(const Job& job) {
  return LeastWorst(job).solve();
}

}  // namespace mastermind::exact
