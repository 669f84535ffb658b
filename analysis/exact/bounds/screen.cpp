#include "analysis/exact/bounds/screen.hpp"

#include <bit>
#include <numeric>

#include "analysis/exact/bounds/fanout.hpp"
#include "analysis/exact/scratch.hpp"

namespace mastermind::exact {

void Screened::apply_to(Subset& set) const {
  if ((replies >> set.reply & 1) == 0) return;
  set.fanout = fanouts[set.reply];
  // Only bound_by_members() settles a set, for which a member must tell all but two apart.
  set.stage = set.fanout.member + 2 >= set.size() ? Stage::Breadth : Stage::Members;
}

bool Screen::pays(const Game& game, const Subset& whole, const Candidates& candidates,
                  Total limit) {
  // Without a limit, a fanout refutes only a class that has two guesses left.
  if (!serves(game, whole) || (limit >= infinite && whole.left != 3)) return false;
  int wanted = 3;
  for (std::size_t i = 0; i < candidates.size() && wanted > 0; ++i) {
    wanted -= candidates[i].floor < limit ? 1 : 0;
  }
  return wanted == 0;
}

class Screen::Batch {
 public:
  struct Sizes {
    int least;
    int most;
  };

  Batch(const Screen& screen, std::span<const Candidate> guesses, Total limit, Screened* found)
      : game_(screen.game_),
        screen_(screen),
        guesses_(guesses),
        found_(found),
        limit_(limit),
        left_(static_cast<std::uint8_t>(one_fewer(screen.whole_.left))),
        hinges_(game_.hinges(left_)),
        numbers_(0),
        open_count_(guesses.size()) {
    const std::size_t n = screen.whole_.ids.size();
    std::ranges::copy(screen.whole_.ids, ids_.begin());
    const std::size_t stride = kernel::padded(n, game_.kernels.lanes);
    std::uint8_t* const numbers = kernel::aligned_room_for(*numbers_, guesses.size() * stride);
    scored_ = {screen.layout_.planes(), numbers, stride};
    std::array<Code, kernel::most_alike> alike;
    // Guesses share their fanouts just if they share a multiset, and those mostly stand together.
    for (std::size_t first = 0, i = 0; first < guesses.size(); first = i) {
      const std::size_t end = std::min(guesses.size(), first + alike.size());
      for (; i < end && guesses[i].fanouts == guesses[first].fanouts; ++i) {
        found[i].floor = guesses[i].floor;
        found[i].replies = 0;
        open_[i] = static_cast<std::uint16_t>(i);
        alike[i - first] = guesses[i].guess;
      }
      game_.kernels.replies_alike(game_.board, alike.data(), i - first, screen.layout_.planes(),
                                  stride, numbers + first * stride);
    }
  }

  /// Bounds each guess's new classes of these sizes by their own members, those of at least
  /// `ample` first, until it is refuted. In each round it hands in as many as should do that.
  void bound_by_members(Sizes sizes, int ample) {
    close_refuted();
    std::array<Turn, most_guesses> turns;
    std::array<std::uint16_t, most_guesses> waiting;
    std::size_t count = 0;
    for (const std::uint16_t i : open()) {
      turns[i] = {classes_of(i, sizes) & ~found_[i].replies, classes_of(i, {ample, sizes.most})};
      waiting[count] = i;
      count += turns[i].untried != 0 ? 1 : 0;
    }
    std::array<kernel::Class, most_guesses * most_per_round> classes;
    while (count > 0) {
      kernel::Class* end = classes.data();
      // A few classes take as long as a vector of them.
      const Total spare = count < 8 ? 2 : 0;
      for (const std::uint16_t i : std::span(waiting).first(count))
        end = hand_in(i, turns[i], spare, end);
      bound({classes.data(), end}, std::min(sizes.most, kernel::most_in_class));
      std::size_t kept = 0;
      for (const std::uint16_t i : std::span(waiting).first(count)) {
        waiting[kept] = i;
        kept += std::size_t{turns[i].untried != 0} & std::size_t{found_[i].floor < limit_};
      }
      count = kept;
    }
  }

  /// For each guess within `reach` of the limit, has `tighten` look at the other guesses for its
  /// classes of these sizes, until it is refuted.
  template <typename Tighten>
  void bound_by_others(Sizes sizes, Total reach, Tighten tighten) {
    close_refuted();
    for (const std::size_t i : open()) {
      Screened& found = found_[i];
      if (found.floor + reach < limit_) continue;
      for (std::uint64_t replies = classes_of(i, sizes) & found.replies;
           replies != 0 && found.floor < limit_; replies &= replies - 1) {
        const int reply = std::countr_zero(replies);
        const Fanout before = found.fanouts[reply];
        if (before.any <= before.member + 2) continue;  // A member is the cheaper guess already.
        std::array<Id, kernel::most_in_class + kernel::select_overrun> ids;
        const std::size_t size =
            game_.kernels.select(scored_.numbers + i * scored_.stride, scored_.secrets.count, reply,
                                 ids_.data(), ids.data());
        Subset set{.ids = {ids.data(), size}, .fanout = before, .left = left_};
        tighten(set);
        record(found, reply, set.fanout,
               gain_by(hinges_[before], hinges_[set.fanout], static_cast<int>(size)));
      }
    }
  }

 private:
  static constexpr std::size_t most_per_round = 8;

  /// A bit for each class of a guess that has yet to be bounded, and for the ample.
  struct Turn {
    std::uint64_t untried;
    std::uint64_t ample;
  };

  std::span<const std::uint16_t> open() const { return {open_.data(), open_count_}; }

  void close_refuted() {
    std::size_t kept = 0;
    for (const std::uint16_t i : open()) {
      open_[kept] = i;
      kept += found_[i].floor < limit_ ? 1 : 0;
    }
    open_count_ = kept;
  }

  std::uint64_t classes_of(std::size_t guess, Sizes sizes) const {
    return game_.kernels.within(screen_.candidates_.sizes(guesses_[guess]), game_.win(),
                                sizes.least, std::min(sizes.most, kernel::most_in_class));
  }

  /// An ample class gains up to about 3, and another three quarters. No branch here could be
  /// predicted, so there is only the loop's.
  kernel::Class* hand_in(std::uint16_t guess, Turn& turn, Total spare, kernel::Class* out) const {
    const std::uint8_t* const sizes = screen_.candidates_.sizes(guesses_[guess]);
    Total quarters = 4 * (limit_ + spare - found_[guess].floor);
    std::uint64_t untried = turn.untried;
    const std::uint64_t all_ample = turn.ample;
    std::size_t room = most_per_round;
    do {
      const std::uint64_t ample = untried & all_ample;
      const std::uint64_t has_none = -std::uint64_t{ample == 0};
      const std::uint64_t choice = ample | (untried & has_none);
      const auto reply = static_cast<std::uint8_t>(std::countr_zero(choice));
      untried ^= choice & -choice;
      quarters -= 12 - static_cast<Total>(has_none & 9);
      *out++ = {guess, reply, sizes[reply]};
    } while (std::min({quarters, static_cast<Total>(untried), static_cast<Total>(--room)}) > 0);
    found_[guess].replies |= turn.untried ^ untried;
    turn.untried = untried;
    return out;
  }

  /// The largest of a vector of classes sets its time, so they are sorted by size first.
  void bound(std::span<const kernel::Class> classes, int most) {
    std::array<std::uint16_t, kernel::most_in_class + 1> ends{};
    std::array<std::uint16_t, most_guesses * most_per_round> ranks;
    for (std::size_t i = 0; i < classes.size(); ++i) ranks[i] = ++ends[classes[i].size];
    const auto largest = ends.rend() - 1 - most;
    std::partial_sum(largest, ends.rend(), largest);
    std::array<kernel::Class, most_guesses * most_per_round> sorted;
    for (std::size_t i = 0; i < classes.size(); ++i)
      sorted[ends[classes[i].size] - ranks[i]] = classes[i];
    for (std::size_t first = 0; first < classes.size(); first += game_.kernels.lanes)
      bound_lanes({&sorted[first], std::min(game_.kernels.lanes, classes.size() - first)});
  }

  void bound_lanes(std::span<const kernel::Class> classes) {
    kernel::ClassBounds bounds;
    game_.kernels.bound_classes(game_.board, scored_, classes.data(), classes.size(), bounds);
    const auto foreign = static_cast<std::uint8_t>(kernel::reply_number(game_.board.pegs, 0));
    std::array<Fanout, kernel::most_lanes> inherited;
    for (std::size_t i = 0; i < classes.size(); ++i) {
      const Fanouts& fanouts = screen_.candidates_.fanouts(guesses_[classes[i].guess]);
      inherited[i] = fanouts[game_.overlap_of(classes[i].number)];
      if (!game_.pruning.spread) bounds.of_others[i] = std::max(bounds.of_others[i], foreign);
    }
    if (game_.consistent) std::ranges::fill(bounds.of_others, 0);
    const HingeTable hinges = hinges_;
    Screened* const found = found_;
    for (std::size_t i = 0; i < classes.size(); ++i) {
      const kernel::Class set = classes[i];
      const std::uint8_t member = bounds.of_member[i];
      const Fanout own{member, std::min(inherited[i].any, std::max(member, bounds.of_others[i]))};
      record(found[set.guess], set.number, own,
             gain_by(hinges[inherited[i]], hinges[own], set.size));
    }
  }

  static void record(Screened& found, int reply, Fanout fanout, Total gain) {
    found.floor = std::min(infinite, found.floor + gain);
    found.fanouts[reply] = fanout;
  }

  const Game& game_;
  const Screen& screen_;
  const std::span<const Candidate> guesses_;
  Screened* const found_;
  const Total limit_;
  const std::uint8_t left_;
  const HingeTable hinges_;
  const Scratch<std::vector<std::uint8_t>> numbers_;
  kernel::Scored scored_{};
  std::array<std::uint16_t, most_guesses> open_;  ///< Among these are all that are not refuted.
  std::size_t open_count_;
  std::array<Id, kernel::most_selected> ids_;  ///< Kernels::select reads whole blocks.
};

// In order of what each step gains for its cost. A class gains the most if it has a few more
// secrets than there are replies below the top overlap.
void Screen::sift(std::span<const Candidate> guesses, Total limit, Screened* found) const {
  const int foreign = kernel::reply_number(game_.board.pegs, 0);
  Batch batch(*this, guesses, limit, found);
  batch.bound_by_members({4, foreign * 8 / 5}, foreign);
  batch.bound_by_members({4, foreign * 11 / 5}, foreign);
  if (!game_.is_light()) {
    batch.bound_by_others({foreign * 2 / 3, foreign * 2}, infinite,
                          [&](Subset& set) { tighten_by_breadth(game_, set.ids, set.fanout); });
  }
  if (!game_.is_light() && Shortlist::finds_merits(game_)) {
    batch.bound_by_others({foreign * 3 / 4, foreign * 8 / 5}, 5,
                          [&](Subset& set) { tighten_by_merit(set); });
  }
  batch.bound_by_members({4, kernel::most_in_class}, foreign);
}

/// Takes one from the fanout, if no guess has that much merit.
void Screen::tighten_by_merit(Subset& set) const {
  const int any = set.fanout.any;
  const Scratch<Shortlist> shortlist(0);
  const Subset without_cap{.ids = set.ids};
  shortlist->choose(game_, without_cap, set.fanout, 3 * set.size() - any + 1);
  const Scratch<Layout> layout(0);
  layout->assign(game_, set.ids);
  shortlist->find_merits(*layout);
  if (!shortlist->empty()) return;
  set.fanout.tighten(set.fanout.member, any - 1);
  set.bounds.lower = game_.floor(set.fanout, set.left)(set.size());
  proved_(set, *layout);
}

}  // namespace mastermind::exact
