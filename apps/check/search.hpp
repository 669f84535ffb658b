#pragma once

#include <functional>
#include <numeric>
#include <ranges>
#include <utility>

#include "prover.hpp"

// The least total T of a set of n secrets is the least cost of a guess, which is n plus the sum of
// T over the guess's classes besides the win, with one guess fewer left. So T is at least a goal if
// every guess has classes whose lower bounds add up to that.
//
// Every `Total` returned here is a lower bound that follows from the rules and the assumed claims.
// Hints, and the sizes at which one rule or another is tried, only choose what to prove.
namespace check {

struct GaveUp {};  ///< Thrown when the hints have stopped helping.

/// Bounds the guesses for one set.
class Search {
 public:
  Search(Prover& prover, const Set& set, int left, Fanout fanout, Total goal, bool guided)
      : prover_(prover),
        board_(prover.board),
        rules_(board_.rules),
        set_(set),
        n_(std::ssize(set)),
        left_(left == uncapped ? uncapped : left - 1),
        fanout_(fanout),
        goal_(goal),
        guided_(guided),
        sizes_(std::max(board_.win, top_) + 1),
        room_((top_ + 1) * n_),
        classes_(board_.win + 1),
        members_(n_ + 1),
        ends_(board_.win + 1) {
    for (const Id id : set) {
      secrets_.push_back(board_.codes[id]);
      rows_.push_back(prover.totals[secrets_.back().bag].data());
    }
    for (int i = 0; i <= n_; ++i) {
      if (i == 0 || i == n_ || secrets_[i].bag != secrets_[i - 1].bag) runs_.push_back(i);
    }
  }

  /// The goal falls to the bound of any guess that does not reach it, so all guesses reach it. Once
  /// a guess or a whole bag does, so do its images (rule 4).
  Total bound_all(const std::vector<Relabeling>& symmetries) {
    std::vector<bool> done_bags(board_.bags());
    std::vector<bool> done(board_.codes.size());
    for (const auto& [least, bag] : open_bags()) {
      if (done_bags[bag] || least >= bar()) continue;
      take_bag(bag);
      const int end = board_.first_code[bag + 1];
      for (int first = board_.first_code[bag]; first < end; first += lanes) {
        const int count = std::min(lanes, end - first);
        for (int lane = 0, open = split(first, count); lane < count && open > 0; ++lane) {
          if (costs_[lane] >= bar() || done[first + lane]) continue;
          if (rules_.consistent && sizes_[board_.win][lane] == 0) continue;
          goal_ = std::min(goal_, bound_guess(first + lane, lane, false));
          mark_images(board_, symmetries, first + lane, done, std::identity{});
        }
      }
      mark_images(board_, symmetries, end - 1, done_bags,
                  [&](Id id) { return board_.codes[id].bag; });
    }
    return goal_;
  }

  Total bound_forced(Id guess) {
    const int lane = (guess - board_.first_code[board_.codes[guess].bag]) % lanes;
    take_bag(board_.codes[guess].bag);
    split(guess - lane, lane + 1);
    return bound_guess(guess, lane, true);
  }

 private:
  struct Class {
    int total = 0;
    int size = 0;
    Fanout fanout;
    Total floor = 0;
    const Id* members = nullptr;  ///< Indexes into the set, once its group has been dealt.
  };

  /// A lane whose cost, less n, is this much reaches the goal.
  Short bar() const { return std::clamp<Total>(goal_ - n_, 0, no_fit); }

  /// The bags that rule 2 does not settle, the cheapest first.
  ///
  /// RULE 5: DEAD COLORS. A color that no secret has draws no mark, just like a blank or any other
  /// such color. So a guess splits the set as one does that has blanks there, if they are allowed,
  /// or else the lowest such color, if it may repeat. The bags with others need no look.
  std::vector<std::pair<int, int>> open_bags() {
    unsigned dead = board_.least_total > 0 ? 0 : (1U << rules_.colors) - 1;
    for (const Id id : set_) dead &= ~board_.colors_of(id);
    const unsigned needless = rules_.blanks ? dead : rules_.guesses_repeat ? dead & (dead - 1) : 0;
    std::vector<Id> all(n_);
    std::iota(all.begin(), all.end(), 0);
    std::vector<std::pair<int, int>> open;
    for (int first = 0; first < board_.bags(); first += lanes) {
      spend(1);
      count_totals(top_, all, rows_.data(), first / lanes, sizes_.data());
      for (Short& size : sizes_[top_]) size -= size > 0;  // One secret may win.
      Counts costs{};
      for (int t = 0; t <= top_; ++t)
        add_floors(fanout_, left_, board_.classes[t], {&sizes_[t], 1}, costs);
      for (int bag = first; bag < std::min(first + lanes, board_.bags()); ++bag) {
        const bool needed = (board_.colors_of(board_.first_code[bag]) & needless) == 0;
        if (costs[bag - first] < bar() && needed) open.emplace_back(costs[bag - first], bag);
      }
    }
    std::ranges::sort(open);
    return open;
  }

  /// RULE 3: GROUPS. Each class of a guess is a subset of the *group* of secrets that have its
  /// total against the guess's bag. So a fanout of the group is one for all such classes.
  void take_bag(int bag) {
    std::array<Id*, most_holes + 1> ends{};
    for (int t = 0; t <= top_; ++t) ends[t] = &room_[t * n_];
    for (std::size_t run = 1; run < runs_.size(); ++run) {
      Id*& end = ends[rows_[runs_[run - 1]][bag / lanes].bytes[bag % lanes]];
      Id* const start = std::exchange(end, end + (runs_[run] - runs_[run - 1]));
      std::iota(start, end, runs_[run - 1]);
    }
    for (int t = 0; t <= top_; ++t) groups_[t] = {&room_[t * n_], ends[t]};
    fanouts_.fill(fanout_);
    measures_ = 0;
  }

  /// Fills `sizes_` for some guesses of the bag, and `costs_` by rule 1. It returns how many
  /// of them fall short of the goal.
  int split(int first, int count) {
    spend(board_.is_positional() ? 2 * count : 1);
    if (board_.is_positional()) {
      std::ranges::fill(sizes_, Counts{});
      for (int lane = 0; lane < count; ++lane) {
        for (const Code& secret : secrets_)
          ++sizes_[board_.reply(board_.codes[first + lane], secret)][lane];
      }
    } else {
      count_replies(board_, prover_.guesses[first].data(), groups_, secrets_.data(), sizes_.data());
    }
    // The more guesses are open, the more it pays to measure their groups.
    int open = weigh(count);
    for (; measures_ < 2 && open >= 3 + 2 * measures_; ++measures_) {
      for (int t = 0; t <= top_; ++t) {
        const int size = std::ssize(groups_[t]);
        if (measures_ == 0 && size > few_ && size <= 200) by_own_bags(groups_[t], fanouts_[t]);
        if (measures_ == 1 && size > 2 && size <= 100) by_members(groups_[t], fanouts_[t]);
      }
      open = weigh(count);
    }
    return open;
  }

  int weigh(int count) {
    costs_ = {};
    for (int t = 0; t <= top_; ++t) {
      const std::span replies(&sizes_[board_.first_reply[t]],
                              &sizes_[std::min(board_.first_reply[t + 1], board_.win)]);
      if (!groups_[t].empty()) add_floors(fanouts_[t], left_, 1, replies, costs_);
    }
    Short open = 0;
    for (Short lane = 0, most = bar(); lane < lanes; ++lane)
      open += (lane < Short(count)) & (costs_[lane] < most);
    return open;
  }

  /// Rule 2 with the set's own bags alone, which include those of the subset's members. Any other
  /// bag gives no secret the top total, so it makes at most `few_` classes.
  void by_own_bags(std::span<const Id> subset, Fanout& fanout) {
    if (own_rows_.empty()) {
      std::vector<int> own;
      for (std::size_t run = 1; run < runs_.size(); ++run) own.push_back(set_[runs_[run - 1]]);
      for (std::size_t run = 1; run < runs_.size(); ++run) {
        own_totals_.push_back(prover_.row_of(own[run - 1], own));
        own_rows_.resize(runs_[run], own_totals_.back().data());
      }
    }
    const Fanout most = breadth(board_, subset, own_rows_.data(), std::ssize(own_totals_[0]));
    fanout.tighten(rules_, most.member, std::max(most.any, few_));
  }

  void by_all_bags(std::span<const Id> subset, Fanout& fanout) {
    if (fanout.any <= fanout.member + 2 && subset.size() < 40) return;  // It would gain nothing.
    const Fanout most = breadth(board_, subset, rows_.data(), std::ssize(prover_.totals[0]));
    fanout.tighten(rules_, most.member, most.any);
  }

  void by_members(std::span<const Id> subset, Fanout& fanout) {
    const int size = std::ssize(subset);  // No guess makes more classes than that.
    const int enough = std::min(fanout.member, size - 1);
    const bool fits_word = top_ < 8 && rules_.feedback == Feedback::Counts;
    if (fits_word && n_ <= 2048 && table_.empty()) table_ = cross(secrets_);
    fanout.tighten(rules_, fanout_of_members(board_, subset, secrets_, table_, enough), size);
  }

  /// RULE 7: REACH. If d - 1 guesses find at most c secrets of any subset, then d find at most the
  /// greatest sum, over the replies to one guess, of min(c, the secrets that give the reply). A
  /// subset's classes are parts of those, so that holds for it too. One guess finds one secret.
  Total reach(int guesses) {
    const Short each = std::min<Total>(guesses == 2 ? 1 : reach(guesses - 1), no_fit);
    Total most = 0;
    for (int bag = 0; bag < board_.bags(); ++bag) {
      take_bag(bag);
      for (int first = board_.first_code[bag]; first < board_.first_code[bag + 1]; first += lanes) {
        spend(1);
        count_replies(board_, prover_.guesses[first].data(), groups_, secrets_.data(),
                      sizes_.data());
        std::array<int, lanes> found{};
        for (const Counts& sizes : sizes_) {
          for (int lane = 0; lane < lanes; ++lane) found[lane] += std::min(sizes[lane], each);
        }
        const int count = std::min(lanes, board_.first_code[bag + 1] - first);
        most = std::max<Total>(most, std::ranges::max(std::span(found).first(count)));
      }
    }
    return most;
  }

  Total bound_guess(Id id, int lane, bool forced) {
    spend(2);
    Total cost = n_;
    Class* end = classes_.data();
    Id* unused = members_.data();
    for (int t = 0; t <= top_; ++t) {
      for (int reply = board_.first_reply[t];
           reply < std::min(board_.first_reply[t + 1], board_.win); ++reply) {
        const int size = sizes_[reply][lane];
        // A guess that tells nothing can be left out: the rest of its strategy does better alone.
        if ((size == n_ && !forced) || size > reach_) return infinite;
        *end = {t, size, fanouts_[t], 0, ends_[reply] = unused};
        unused += size;
        cost += end->floor = end->fanout.floor(size, left_);
        end += size > 2;  // Nothing raises the floor of one secret, or of two.
      }
    }
    const std::span<Class> classes(classes_.data(), end);
    ends_[board_.win] = unused;
    std::array<bool, most_holes + 1> dealt{};
    const auto members_of = [&](const Class& part) {
      const int t = part.total;
      if (!std::exchange(dealt[t], true))
        deal(board_, board_.codes[id], t, groups_[t], secrets_.data(), ends_.data());
      return std::span(part.members, part.size);
    };
    const auto raise = [&](Class& part, Total floor) {
      if (floor > part.floor) cost += floor - std::exchange(part.floor, floor);
    };

    // The classes' own fanouts, in the order that gains the most for its time.
    const auto measure = [&](int least, int most, auto rule) {
      for (Class& part : classes) {
        if (cost >= goal_) return;
        if ((part.size < least) | (part.size > most)) continue;
        (this->*rule)(members_of(part), part.fanout);
        raise(part, part.fanout.floor(part.size, left_));
      }
    };
    measure(few_, n_, &Search::by_own_bags);
    measure(3, few_ - 1, &Search::by_members);
    measure(few_, 2 * few_, &Search::by_members);
    measure(few_ / 2, 2 * few_, &Search::by_all_bags);
    measure(2 * few_ + 1, 96, &Search::by_members);
    measure(2 * few_ + 1, n_, &Search::by_all_bags);
    if (cost >= goal_) return cost;

    // Then proofs of their own, smallest first.
    std::ranges::sort(classes, {}, &Class::size);
    std::vector<Set> sets(classes.size());
    std::vector<Shape> shapes;
    std::vector<Prover::Hint> hints;
    for (std::size_t k = 0; k < classes.size(); ++k) {
      for (const Id i : members_of(classes[k])) sets[k].push_back(set_[i]);
      const auto found = prover_.hints.find(shapes.emplace_back(board_, sets[k]).fingerprint +
                                            mix(Prover::cap_on(sets[k], left_)));
      hints.push_back(found == prover_.hints.end() ? Prover::Hint{} : found->second);
    }
    // Rule 7 pays on a set of one bag, once the hints name no class that breaks the cap.
    const auto is_unmet = [](const Prover::Hint& hint) { return hint.bound == infinite; };
    if (goal_ == infinite && reach_ == infinite && runs_.size() == 2 && left_ >= 3 &&
        left_ != uncapped && !board_.is_positional() && std::ranges::none_of(hints, is_unmet)) {
      reach_ = Search(prover_, set_, left_ + 1, fanout_, goal_, guided_).reach(left_);
      return bound_guess(id, lane, forced);
    }
    const auto prove = [&](std::size_t k, Total goal) {
      if (cost >= goal_ || goal <= classes[k].floor) return;
      raise(classes[k],
            prover_.prove(sets[k], shapes[k], left_, classes[k].fanout, std::min(goal, infinite)));
    };
    const auto all = std::views::iota(std::size_t{0}, classes.size());
    for (const auto k : all) prove(k, hints[k].reached);
    for (const auto k : all) prove(k, is_unmet(hints[k]) ? infinite : 0);
    for (const auto k : all) prove(k, hints[k].bound);
    // A large class is the likeliest to break a cap, and the cheapest to raise by a little.
    for (std::size_t k = classes.size(); k-- > 0;) {
      prove(k, goal_ == infinite
                   ? infinite
                   : classes[k].floor + std::min<Total>(goal_ - cost, classes[k].size / 32));
    }
    for (const auto k : all) prove(k, classes[k].floor + goal_ - cost);
    return cost;
  }

  void spend(int passes) {
    prover_.patience += (guided_ ? passes : -2 * passes) * (n_ + 32);
    if (prover_.patience < 0) throw GaveUp{};
  }

  Prover& prover_;
  const Board& board_;
  const Rules& rules_;
  const int top_ = rules_.holes;              ///< The top total.
  const int few_ = board_.first_reply[top_];  ///< The replies with less than that.
  const Set& set_;
  const Total n_;
  const int left_;  ///< After this guess.
  const Fanout fanout_;
  Total goal_;
  const bool guided_;
  Total reach_ = infinite;  ///< No larger class meets the cap.
  std::vector<Code> secrets_;
  std::vector<int> runs_;               ///< Where the secrets of each bag start, and then n.
  std::vector<const Block*> rows_;      ///< Each secret's totals against all bags,
  std::vector<const Block*> own_rows_;  ///< and against the set's own.
  std::vector<Row> own_totals_;
  std::vector<std::uint8_t> table_;  ///< The secrets' replies to each other, once needed.

  // For one bag.
  Groups groups_;
  std::array<Fanout, most_holes + 1> fanouts_;
  int measures_ = 0;           ///< How many rules have been tried on its groups.
  std::vector<Counts> sizes_;  ///< For a block of its guesses, by reply.
  Counts costs_{};             ///< Less n.
  std::vector<Id> room_;

  // For one guess.
  std::vector<Class> classes_;
  std::vector<Id> members_;
  std::vector<Id*> ends_;  ///< Where the next secret with each reply goes.
};

/// RULE 8: SUBSETS. A strategy that meets the cap on a set meets it on every subset, unless it may
/// guess only members. The subsets that it tries are the secrets of one bag, where a hint says so.
inline bool Prover::has_unmet_subset(const Set& set, int left, Fanout fanout) {
  for (auto first = set.begin(); first != set.end() && !board.rules.consistent;) {
    const int next_bag = board.first_code[board.codes[*first].bag + 1];
    const Set subset(first, std::lower_bound(first, set.end(), next_bag));
    first += std::ssize(subset);
    if (subset.size() == set.size() || std::ssize(subset) <= left) continue;
    const Shape shape(board, subset);
    const auto found = hints.find(shape.fingerprint + mix(left));
    if (found == hints.end() || found->second.bound < infinite) continue;
    if (prove(subset, shape, left, fanout, infinite) >= infinite) return true;
  }
  return false;
}

/// A bound on the least total of a set, which reaches the goal if the true value does.
inline Total Prover::prove(const Set& set, const Shape& shape, int left, Fanout fanout,
                           Total goal) {
  Key key = key_of(shape.standard()(board, set), left);
  for (const auto* const known : {&assumed, &proven}) {
    if (const auto at = known->find(key); at != known->end() && at->second >= goal)
      return at->second;
  }
  const int cap = cap_on(set, left);
  Hint& hint = hints[shape.fingerprint + mix(cap)];
  if (hint.bound == infinite && has_unmet_subset(set, left, fanout)) return infinite;
  std::vector<Relabeling> symmetries;
  shape.standard(&symmetries);
  const bool guided = goal <= hint.bound && hint.uses++ < 4;
  const Total bound = Search(*this, set, cap, fanout, goal, guided).bound_all(symmetries);
  remember(std::move(key), bound);
  return hint.reached = bound;
}

}  // namespace check
