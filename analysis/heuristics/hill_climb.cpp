#include "analysis/heuristics/hill_climb.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <mastermind/position.hpp>

#include "analysis/heuristics/families.hpp"

namespace mastermind::heuristics {
namespace {

constexpr std::uint32_t no_weight = std::numeric_limits<std::uint32_t>::max();
constexpr std::uint64_t most_listed_guesses = 1 << 16;
/// Positional replies are counted one at a time, so fewer secrets are weighed.
constexpr std::size_t most_weighed_positional = 8192;
constexpr std::size_t least_scouted = 512;
/// The steps that a climb may take without improving.
constexpr std::size_t patience = 3;
/// Smaller sets take too little time to be worth a look at the clock.
constexpr std::size_t timed_secrets = 256;

}  // namespace

LookaheadSetup::LookaheadSetup(const Job& job, std::size_t secrets)
    : Job(job),
      model(rules, secrets),
      board_secrets(count_secrets(rules)),
      openings(list_openings(rules)) {
  // A guess that starts with a blank has no color, and tells nothing.
  std::erase_if(openings, [&](Code guess) {
    return consistent ? !is_secret(rules, guess) : guess[0] == blank;
  });
  if (!consistent && count_guesses(rules) <= most_listed_guesses) {
    guesses = list_guesses(rules);
    // Ties go to the first guess tried, and neighbors in the list tend to be alike.
    Random(0).shuffle(guesses);
    guess_planes.assign(kernels, kernel::board_of(rules), guesses);
  }
}

HillClimb::HillClimb(const LookaheadSetup& setup)
    : setup_(setup), estimator_(setup.rules, setup.kernels, setup.model) {}

std::span<const Candidate> HillClimb::shortlist(std::span<const Code> secrets, int steps,
                                                std::size_t width) {
  const bool positional = setup_.rules.feedback == Feedback::Positional;
  const std::size_t most =
      std::min(secrets.size(), positional ? most_weighed_positional : most_weighed);
  random_ = Random(secrets.front().bits ^ secrets.size(), secrets.back().bits);
  if (secrets.size() == setup_.board_secrets) {
    start(secrets, most, width);
    try_all(setup_.openings);
    return best_;
  }
  const std::size_t budget = steps * kernel::padded(estimator_.count_moves());
  const bool exhaustive = !setup_.guesses.empty() && setup_.guesses.size() <= budget;
  // The best guess for a large set often lies far from where any one climb leads, so many climbs
  // on a sample come first.
  peaks_.clear();
  const std::size_t scouted = std::max(least_scouted, most / 32);
  if (!exhaustive && !setup_.consistent && steps > 0 && most > 3 * scouted) {
    start(secrets, scouted, 1);
    climb(random_member(), steps * most / scouted);
  }
  start(secrets, most, width);
  const std::size_t members = kernel::padded(1 + (setup_.consistent ? budget : budget / 16));
  try_all(sample(weighed_, members, member_room_));
  // A guess that cannot win leaves every secret at least one more.
  if (most <= members) ideal_ += weight_unit;
  if (setup_.consistent) return best_;
  if (exhaustive) {
    try_all(setup_.guesses, setup_.guess_planes.planes().bytes);
  } else {
    try_all(peaks_);
    climb(best_.front().guess, peaks_.empty() ? steps : steps / 2);
  }
  return best_;
}

void HillClimb::start(std::span<const Code> secrets, std::size_t most, std::size_t width) {
  weighed_ = sample(secrets, most, weighed_room_);
  estimator_.assign(weighed_);
  best_.clear();
  width_ = width;
  bar_ = no_weight;
  ideal_ = static_cast<std::uint32_t>(weighed_.size() - 1) * weight_unit;
}

/// One secret from each of `count` equal stretches.
std::span<const Code> HillClimb::sample(std::span<const Code> secrets, std::size_t count,
                                        std::vector<Code>& room) {
  if (secrets.size() <= count) return secrets;
  room.resize(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t first = i * secrets.size() / count;
    room[i] = secrets[first + random_.below((i + 1) * secrets.size() / count - first)];
  }
  return room;
}

void HillClimb::try_all(std::span<const Code> guesses, const std::uint8_t* planes) {
  const int lane_bytes = setup_.rules.pegs + setup_.rules.colors;
  for (std::size_t first = 0; first < guesses.size() && !finished(); first += kernel::block_lanes) {
    const std::span<const Code> block =
        guesses.subspan(first, std::min<std::size_t>(kernel::block_lanes, guesses.size() - first));
    std::array<std::uint32_t, kernel::block_lanes> weights;
    estimator_.weigh(block, planes == nullptr ? nullptr : planes + first * lane_bytes,
                     weights.data());
    for (std::size_t lane = 0; lane < block.size(); ++lane) {
      if (weights[lane] < bar_) offer(weights[lane], block[lane]);
    }
  }
}

/// Each step takes the best move, uphill if need be, but not on the pegs that the last ones
/// changed. A climb that has stopped improving starts again from a member.
void HillClimb::climb(Code center, std::size_t steps) {
  const std::size_t moves = estimator_.count_moves();
  std::uint32_t peak = no_weight;
  unsigned last_pegs = 0;
  unsigned barred_pegs = 0;
  for (std::size_t step = 0, idle = 0; step < steps && !finished(); ++step) {
    const std::uint32_t* const weights = estimator_.weigh_moves(center);
    std::uint32_t lightest = no_weight;
    std::size_t chosen = 0;
    std::size_t move = (random_.next() >> 32) * moves >> 32;
    for (std::size_t left = moves; left > 0; --left, move = move + 1 == moves ? 0 : move + 1) {
      const std::uint32_t weight = weights[move];
      if (weight >= lightest && weight >= bar_) continue;
      const Code guess = estimator_.apply(center, move);
      if (guess == center || !is_legal(guess)) continue;
      if (weight < bar_) offer(weight, guess);
      if (weight < lightest && (weight < peak || (estimator_.pegs_of(move) & barred_pegs) == 0)) {
        lightest = weight;
        chosen = move;
      }
    }
    idle = lightest < peak ? 0 : idle + 1;
    if (lightest == no_weight || idle > patience) {
      center = random_member();
      peak = no_weight;
      last_pegs = barred_pegs = 0;
      continue;
    }
    center = estimator_.apply(center, chosen);
    if (peak == no_weight) peaks_.emplace_back();
    if (lightest < peak) peaks_.back() = center;
    peak = std::min(peak, lightest);
    barred_pegs = last_pegs | estimator_.pegs_of(chosen);
    last_pegs = estimator_.pegs_of(chosen);
  }
}

bool HillClimb::is_legal(Code guess) const {
  return setup_.rules.repeats != Repeats::None || is_guess(setup_.rules, guess);
}

void HillClimb::offer(std::uint32_t weight, Code guess) {
  // Guesses of one weight on a large set are nearly always images of each other.
  const bool alike = static_cast<double>(weighed_.size()) > 4 * setup_.model.branching();
  const auto place = std::ranges::upper_bound(best_, weight, {}, &Candidate::weight);
  for (auto same = place; same != best_.begin() && (--same)->weight == weight;) {
    if (alike || same->guess == guess) return;
  }
  best_.insert(place, {weight, guess});
  if (best_.size() > width_) best_.pop_back();
  if (best_.size() == width_) bar_ = best_.back().weight;
}

bool HillClimb::finished() const {
  return !best_.empty() && (best_.front().weight <= ideal_ ||
                            (weighed_.size() > timed_secrets && setup_.deadline.passed()));
}

}  // namespace mastermind::heuristics
