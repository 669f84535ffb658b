#pragma once

#include <chrono>
#include <map>
#include <mutex>

#include "analysis/exact/scratch.hpp"
#include "analysis/exact/screen.hpp"
#include "analysis/exact/search.hpp"

namespace mastermind::exact {

/// The guesses for one set. Threads, and a crew's members, take them in order and try each against
/// a shared limit, which falls whenever one of them beats it.
class Contest {
 public:
  Contest(const Search& search, Part& part);

  /// Tightens the part's bounds: if every guess is refuted, the least of their lower bounds is one
  /// for the set.
  void hold(Total limit, std::size_t most_guesses);

 private:
  static constexpr int here = -1;  ///< In place of a member of the crew.

  Total resume(Total limit);
  void raise(Total lower);
  void conclude();
  void run_batch();
  void run_rest();
  void run(std::size_t end, int member);
  Total attempt(const Candidate& candidate, Split& split, int member);
  Total search_here(const Candidate& candidate, Split& split, double& share);
  Total search_elsewhere(Code guess, int member);
  void improve(Code guess, Total total);
  void note(Code guess, Total floor);
  double work_of(const Candidate& candidate) const;
  bool lasted(double seconds) const;
  bool over() const { return won_ || failed_ || search_.stop(); }
  bool is_opening() const { return part_.parent == nullptr && candidates_->size() < 32; }

  const Search& search_;
  const Game& game_;
  const Pass& pass_;
  Part& part_;
  const Scratch<Layout> layout_;
  const Scratch<Candidates> candidates_;
  std::optional<Screen> screen_;

  std::atomic<Total> limit_ = infinite;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<bool> won_ = false;
  std::atomic<bool> failed_ = false;
  std::mutex mutex_;
  Total floor_ = infinite;  ///< Of the guesses refuted so far.
  double share_of_work_ = 0;

  // Only for a set that is large enough for the journal.
  std::optional<Place> place_;
  std::map<Code, Knowledge> noted_;
  std::chrono::steady_clock::time_point start_;
};

}  // namespace mastermind::exact
