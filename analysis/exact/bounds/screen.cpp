#include "analysis/exact/bounds/screen.hpp"

#include <bit>

#include "analysis/exact/bounds/fanout.hpp"
#include "analysis/exact/scratch.hpp"

namespace mastermind::exact {
namespace {

constexpr int largest_class = 96;  ///< Larger ones gain nothing here.
constexpr int largest_by_members = 48;

}  // namespace

void Screened::apply_to(Subset& set) const {
  if ((replies >> set.reply & 1) == 0) return;
  set.fanout = fanouts[set.reply];
  // Only bound_by_members() settles a set, for which a member must tell all but two apart.
  const bool may_settle = set.fanout.member + 2 >= set.size();
  set.stage = may_settle || set.size() > largest_by_members ? Stage::Breadth : Stage::Members;
}

bool Screen::pays(const Game& game, const Subset& whole, const Candidates& candidates,
                  Total limit) {
  // Without a limit, a fanout refutes only a class that has two guesses left.
  if (!serves(game, whole) || (limit >= infinite && whole.left != 3)) return false;
  const std::size_t n = whole.ids.size();
  std::size_t wanted = 3 + n * n / 10000;
  for (std::size_t i = 1; i < candidates.size() && wanted > 0; ++i) {
    wanted -= candidates[i].floor < limit ? 1 : 0;
  }
  return wanted == 0;
}

class Screen::Batch {
 public:
  Batch(const Screen& screen, std::span<const Candidate> guesses, Total limit, Screened* found)
      : game_(screen.game_), left_(one_fewer(screen.whole_.left)), limit_(limit), numbers_(0) {
    const std::size_t n = screen.whole_.ids.size();
    const std::size_t stride = kernel::padded(n, 64);
    std::uint8_t* const numbers = kernel::aligned_room_for(*numbers_, guesses.size() * stride);
    // Guesses share their fanouts just if they share a multiset, and those mostly stand together.
    for (std::size_t i = 0; i < guesses.size();) {
      const std::uint32_t multiset = guesses[i].fanouts;
      const Fanouts& inherited = screen.candidates_.fanouts(guesses[i]);
      Screened fresh{};
      for (int reply = 0; reply < game_.win(); ++reply)
        fresh.fanouts[reply] = inherited[game_.overlap_of(reply)];
      std::array<Code, most_guesses> codes;
      const std::size_t first = count_;
      for (; i < guesses.size() && guesses[i].fanouts == multiset; ++i) {
        found[i] = fresh;
        found[i].floor = guesses[i].floor;
        codes[count_ - first] = guesses[i].guess;
        guesses_[count_] = {found + i, numbers + count_ * stride,
                            screen.candidates_.sizes(guesses[i])};
        count_ += guesses[i].floor < limit ? 1 : 0;
      }
      game_.kernels.replies_alike(game_.board, codes.data(), count_ - first,
                                  screen.layout_.planes(), stride, numbers + first * stride);
    }
  }

  /// Applies one stage to each guess's classes within a range of sizes, until it is refuted.
  template <typename Tighten>
  void apply(int least, int most, Tighten tighten) {
    std::array<Turn, most_guesses> turns;
    std::size_t count = 0;
    std::size_t live = 0;
    const std::uint64_t losses = (std::uint64_t{1} << game_.win()) - 1;
    for (std::size_t i = 0; i < count_; ++i) {
      guesses_[live] = guesses_[i];
      live += guesses_[i].found->floor < limit_ ? 1 : 0;
    }
    count_ = live;
    for (std::size_t i = 0; i < live; ++i) {
      const Guess& guess = guesses_[i];
      const std::uint64_t replies = game_.kernels.within(guess.sizes, least, most) & losses;
      guess.found->replies |= replies;
      turns[count] = {guess, replies};
      count += replies != 0 ? 1 : 0;
    }
    while (count > 0) count = take_turns({turns.data(), count}, tighten);
  }

 private:
  struct Guess {
    Screened* found;
    const std::uint8_t* numbers;
    const std::uint8_t* sizes;
  };
  struct Turn {
    Guess guess;
    std::uint64_t replies;  ///< Those that it has yet to bound.
  };

  /// Bounds one class of each, and returns how many have more to do, which it moves to the front.
  template <typename Tighten>
  std::size_t take_turns(std::span<Turn> turns, Tighten tighten) const {
    const HingeTable hinges = game_.hinges(left_);
    const Total limit = limit_;
    std::array<kernel::Class, most_guesses> classes;
    std::array<Fanout, most_guesses> fanouts;
    for (std::size_t i = 0; i < turns.size(); ++i) {
      const auto [found, numbers, sizes] = turns[i].guess;
      const auto reply = static_cast<std::uint8_t>(std::countr_zero(turns[i].replies));
      const Fanout fanout = fanouts[i] = found->fanouts[reply];
      classes[i] = {numbers, reply, sizes[reply], static_cast<std::uint8_t>(fanout.member + 1)};
    }
    tighten(std::span<const kernel::Class>(classes.data(), turns.size()), fanouts.data());
    std::size_t kept = 0;
    for (std::size_t i = 0; i < turns.size(); ++i) {
      const auto [guess, replies] = turns[i];
      const Fanout before = std::exchange(guess.found->fanouts[classes[i].number], fanouts[i]);
      const Total gain = gain_by(hinges[before], hinges[fanouts[i]], classes[i].size);
      const Total floor = guess.found->floor = std::min(infinite, guess.found->floor + gain);
      const std::uint64_t rest = replies & (replies - 1);
      turns[kept] = {guess, rest};
      kept += static_cast<std::size_t>(rest != 0) & static_cast<std::size_t>(floor < limit);
    }
    return kept;
  }

  const Game& game_;
  const int left_;
  const Total limit_;
  const Scratch<std::vector<std::uint8_t>> numbers_;
  std::array<Guess, most_guesses> guesses_;
  std::size_t count_ = 0;
};

void Screen::sift(std::span<const Candidate> guesses, Total limit, Screened* found) const {
  using Classes = std::span<const kernel::Class>;
  const auto own = [&](Classes classes, Fanout* fanouts) {
    table_.tighten_by_own_multisets(classes, fanouts);
  };
  const auto by_members = [&](Classes classes, Fanout* fanouts) {
    table_.tighten_by_members(classes, fanouts);
  };
  const auto all = [&](Classes classes, Fanout* fanouts) {
    for (const kernel::Class set : classes) tighten_by_all_multisets(set, *fanouts++);
  };
  const int foreign = table_.foreign();
  const int small = foreign * 9 / 10;
  const int medium = std::min(foreign * 2, largest_class);
  // In order of what each gains for its cost.
  Batch batch(*this, guesses, limit, found);
  batch.apply(foreign, medium, own);
  batch.apply(4, small, by_members);
  batch.apply(medium + 1, largest_class, own);
  batch.apply(small + 1, medium, by_members);
  batch.apply(foreign * 2 / 3, medium, all);
  batch.apply(medium + 1, largest_by_members, by_members);
}

void Screen::tighten_by_all_multisets(kernel::Class set, Fanout& fanout) const {
  if (fanout.any <= fanout.member + 2) return;  // A member is the cheaper guess already.
  std::array<std::uint16_t, largest_class + 64> members;
  game_.kernels.select(set.numbers, whole_.ids.size(), set.number, members.data());
  std::array<Id, largest_class> ids;
  for (int i = 0; i < set.size; ++i) ids[i] = whole_.ids[members[i]];
  tighten_by_breadth(game_, {ids.data(), static_cast<std::size_t>(set.size)}, fanout);
}

}  // namespace mastermind::exact
