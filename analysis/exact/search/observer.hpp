#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "analysis/exact/search/split.hpp"

namespace mastermind::exact {

struct Pass;

/// Follows the guesses of one set, for the journal, the progress and remote workers. The threads
/// that try those guesses may call it at once.
class Watch {
 public:
  /// Has another process decide a guess against a limit, until `is_over`.
  using Remote =
      std::function<Bounds(Code guess, Total limit, const std::function<bool()>& is_over)>;

  virtual ~Watch() = default;

  /// The limit to prove now, which is lower if an interrupted search had nearly proven that.
  virtual Total resume(Total limit) = 0;
  /// What an interrupted search proved of a guess, or 0.
  virtual Total floor_of(Code guess) const = 0;
  /// The remote workers that may take some of the listed guesses.
  virtual std::vector<Remote> hire() = 0;

  virtual void listed(const Candidates& candidates) = 0;
  virtual void began(const Candidate& candidate, Split& split) = 0;
  virtual void advanced(Split& split) = 0;
  /// The guess cannot beat the limit. `split` is null unless it was searched here.
  virtual void refuted(const Candidate& candidate, Total floor, bool searched, Split* split) = 0;
  virtual void improved(Code guess, Total total) = 0;
  /// The set's bounds are as tight as these guesses make them.
  virtual void finished() = 0;
};

/// All that a search tells the outside. It works the same without one.
class Observer {
 public:
  virtual ~Observer() = default;

  /// Null for a set that is too small to be worth following.
  virtual std::unique_ptr<Watch> watch(const Pass& pass, Subset& set) = 0;
  /// A proof has raised the set's lower bound.
  virtual void proved(const Subset& set, const Layout& layout) = 0;
};

/// For a search of sets that no rows lead to, and which therefore cannot be followed.
class ProofsOnly final : public Observer {
 public:
  explicit ProofsOnly(Observer* observer) : observer_(observer) {}

  std::unique_ptr<Watch> watch(const Pass& /*pass*/, Subset& /*set*/) override { return nullptr; }
  void proved(const Subset& set, const Layout& layout) override {
    if (observer_ != nullptr) observer_->proved(set, layout);
  }

 private:
  Observer* observer_;
};

}  // namespace mastermind::exact
