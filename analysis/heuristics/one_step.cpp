#include "analysis/heuristics/one_step.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "analysis/heuristics/block_splitter.hpp"
#include "analysis/heuristics/families.hpp"
#include "analysis/heuristics/measure.hpp"
#include "analysis/heuristics/model.hpp"
#include "analysis/partition/splitter.hpp"

namespace mastermind::heuristics {
namespace {

/// Up to this size, a set's members are scanned first. They win ties, so they set a high bar.
constexpr std::size_t few_members = 255;
/// Up to this size, scanning the members is less work than scanning their multisets.
constexpr std::size_t sparse_members = 4096;

Code lowest_guess(kernel::ColorCounts counts) {
  Code code;
  for (int color = 0, peg = 0; color <= blank; ++color) {
    for (int i = 0; i < kernel::copies_of(counts, color); ++i) code = code.with(peg++, color);
  }
  return code;
}

/// The bits of the lanes that hold one of the `left` guesses.
std::uint32_t used_lanes(std::size_t left) {
  return left >= kernel::block_lanes ? ~0U : (1U << left) - 1;
}

/// What the choosers of one job share. It never changes, so all threads may read it.
struct OneStepSetup : Job {
  OneStepSetup(const Job& job, const Heuristic& heuristic, std::size_t secrets)
      : Job(job), measure(rules, kernels, heuristic, secrets), multisets(rules) {
    for (std::size_t i = 0; i < multisets.size(); ++i) {
      lowest.push_back(lowest_guess(multisets[i].counts));
    }
    lowest_planes.assign(kernels, kernel::board_of(rules), lowest);
  }

  Measure measure;
  kernel::Multisets multisets;
  std::vector<Code> lowest;  ///< The lowest guess of each multiset.
  kernel::PlaneBuffer lowest_planes;
};

/// Takes multisets in order of the best rank that any of their guesses could have, and stops when
/// that is no better than the best in hand. One thread may use it at a time.
class OneStepChooser {
 public:
  explicit OneStepChooser(const OneStepSetup& setup)
      : setup_(setup),
        board_(kernel::board_of(setup.rules)),
        positional_(setup.rules.feedback == Feedback::Positional),
        blocks_(setup.rules, setup.kernels),
        splitter_(setup.rules, setup.kernels),
        sizes_(count_labels(setup.rules) + 1),
        orbits_(setup.multisets.size()) {}

  Code choose(const Position& position, std::span<const Code> secrets) {
    if (secrets.size() <= 2 && setup_.measure.is_convex()) return secrets.front();
    best_ = {no_score, true, {}};
    planes_.assign(setup_.kernels, board_, secrets);
    const bool members_first = secrets.size() <= (setup_.consistent ? sparse_members : few_members);
    if (members_first || (positional_ && secrets.size() <= most_weighed)) blocks_.assign(secrets);
    if (members_first) {
      scan_members(secrets);
      if (setup_.consistent || best_.score == setup_.measure.perfect(secrets.size())) {
        return best_.guess;
      }
    }
    has_masks_ = !positional_ && secrets.size() <= most_weighed &&
                 setup_.kernels.has_masks(board_, secrets.size());
    if (has_masks_) {
      masks_.assign(setup_.kernels, board_, planes_.planes());
    } else if (!positional_) {
      groups_.assign(setup_.kernels, board_, secrets);
    }
    const Families families(position, secrets);
    ++turn_;
    prospects_.clear();
    members_first ? list_outsiders(families, secrets) : list_prospects(families);
    std::ranges::sort(prospects_, {}, &Prospect::hope);
    for (const Prospect& prospect : prospects_) {
      if (prospect.hope >= best_) break;
      Orbit& orbit = orbit_of(families, prospect.multiset);
      if (orbit.stamp == turn_ && Rank{orbit.floor, orbit.outsider, prospect.hope.guess} >= best_) {
        continue;
      }
      best_of_multiset_ = {no_score, true, {}};
      scan(setup_.multisets[prospect.multiset]);
      // A guess that was sifted out scores worse than one that was considered, here or before.
      orbit = {turn_, best_of_multiset_.score, best_of_multiset_.outsider};
    }
    return best_.guess;
  }

 private:
  /// The order of preference among guesses.
  struct Rank {
    Score score;
    bool outsider;  ///< It cannot be the secret.
    Code guess;

    friend auto operator<=>(const Rank&, const Rank&) = default;
  };

  /// Multisets that differ within families, whose guesses have the same ranks but for their codes.
  struct Orbit {
    std::uint64_t stamp = 0;  ///< The turn for which the rest holds.
    Score floor = 0;
    bool outsider = false;
  };

  struct Prospect {
    Rank hope;  ///< No guess of the multiset ranks before this.
    std::uint32_t multiset;
  };

  void scan_members(std::span<const Code> secrets) {
    const Score perfect = setup_.measure.perfect(secrets.size());
    for (std::size_t first = 0; first < secrets.size() && best_.score != perfect;
         first += kernel::block_lanes) {
      const std::uint8_t* const block =
          planes_.planes().bytes + first * (board_.pegs + board_.colors);
      consider_best(blocks_.split(block, kernel::block_lanes), used_lanes(secrets.size() - first),
                    [&](int lane) { return secrets[first + lane]; });
    }
  }

  void list_prospects(const Families& families) {
    for (std::uint32_t index = 0; index < setup_.multisets.size(); ++index) {
      const kernel::Multiset& multiset = setup_.multisets[index];
      if (families.is_needless(multiset.counts)) continue;
      Orbit& orbit = orbit_of(families, index);
      if (orbit.stamp != turn_) {
        count_overlaps(multiset);
        // A member has the top overlap against its own multiset.
        orbit = {turn_, setup_.measure.floor(counts_.data()), counts_[board_.pegs] == 0};
      }
      if (setup_.consistent && orbit.outsider) continue;
      prospects_.push_back({{orbit.floor, orbit.outsider, setup_.lowest[index]}, index});
    }
  }

  /// As list_prospects(), for a small set whose members have been scanned. It puts the multisets in
  /// the lanes, and counts secrets that share a multiset together.
  void list_outsiders(const Families& families, std::span<const Code> secrets) {
    std::array<kernel::ColorCounts, few_members> seen;
    std::array<std::uint8_t, few_members> weights{};
    kinds_.clear();
    for (const Code secret : secrets) {
      seen[kinds_.size()] = kernel::color_counts(secret, board_.pegs);
      const std::size_t kind = std::ranges::find(seen, seen[kinds_.size()]) - seen.begin();
      if (weights[kind]++ == 0) kinds_.push_back(kernel::profile_of(secret, board_.pegs));
    }
    const kernel::Planes lowest = setup_.lowest_planes.planes();
    for (std::uint32_t first = 0; first < lowest.count; first += kernel::block_lanes) {
      std::array<std::uint8_t, (kernel::most_pegs + 1) * kernel::block_lanes> counts;
      std::array<Score, kernel::block_lanes> floors;
      setup_.kernels.count_overlaps(
          board_, lowest.bytes + std::size_t{first} * (board_.pegs + board_.colors), kinds_.data(),
          weights.data(), kinds_.size(), counts.data());
      setup_.measure.floors(counts.data(), floors.data());
      const std::size_t end = std::min<std::size_t>(first + kernel::block_lanes, lowest.count);
      for (std::uint32_t index = first; index < end; ++index) {
        const Rank hope{floors[index - first], true, setup_.lowest[index]};
        if (hope < best_ && !families.is_needless(setup_.multisets[index].counts)) {
          prospects_.push_back({hope, index});
        }
      }
    }
  }

  Orbit& orbit_of(const Families& families, std::uint32_t multiset) {
    if (families.trivial()) return orbits_[multiset];
    const kernel::ColorCounts counts = setup_.multisets[multiset].counts;
    const kernel::ColorCounts normal = families.normal_form(counts);
    return orbits_[normal == counts ? multiset : setup_.multisets.index_of(normal)];
  }

  void count_overlaps(const kernel::Multiset& multiset) {
    const kernel::Planes secrets = planes_.planes();
    if (secrets.count > sparse_members && setup_.deadline.passed()) throw Stopped();
    setup_.kernels.overlaps(board_, multiset.slots, secrets,
                            kernel::room_for(overlaps_, kernel::padded(secrets.count)),
                            counts_.data());
  }

  void scan(const kernel::Multiset& multiset) {
    const std::size_t secrets = planes_.planes().count;
    const auto check_deadline = [&] {
      if (secrets > few_members && setup_.deadline.passed()) throw Stopped();
    };
    if (positional_ && secrets > most_weighed) {
      check_deadline();
      for (std::uint32_t i = 0; i < multiset.size; ++i) consider_positional(multiset.guess(i));
      return;
    }
    const kernel::Groups* groups = nullptr;
    if (has_masks_) {
      masks_.group(multiset.slots);
    } else if (!positional_) {
      count_overlaps(multiset);
      groups = &groups_.group(overlaps_.data(), counts_.data());
    }
    for (std::uint32_t first = 0; first < multiset.size; first += kernel::block_lanes) {
      check_deadline();
      const std::uint32_t used = used_lanes(multiset.size - first);
      const auto guess_at = [&](int lane) { return multiset.guess(first + lane); };
      const auto consider_block = [&](kernel::Sizes sizes) {
        // Sifting keeps only the best of a block, which may be a guess that is not allowed.
        setup_.consistent ? consider_lanes(sizes, used, guess_at)
                          : consider_best(sizes, used, guess_at);
      };
      if (positional_) {
        consider_block(
            blocks_.split_marks(multiset.slots.color, multiset.block(first), kernel::block_lanes));
      } else if (secrets > most_weighed) {
        std::uint32_t sizes[kernel::most_replies * kernel::block_lanes];
        setup_.kernels.split_large(board_, multiset.slots, multiset.block(first), *groups, sizes);
        consider_lanes(kernel::rows_of(board_, sizes), used, guess_at);
      } else {
        alignas(64) std::uint16_t sizes[kernel::most_replies * kernel::block_lanes];
        has_masks_
            ? masks_.split(multiset.slots, multiset.block(first), sizes)
            : setup_.kernels.split(board_, multiset.slots, multiset.block(first), *groups, sizes);
        consider_block(kernel::rows_of(board_, sizes));
      }
    }
  }

  void consider_best(kernel::Sizes sizes, std::uint32_t lanes, const auto& guess_at) {
    lanes &= setup_.measure.sift(sizes, planes_.planes().count, best_.score);
    if (!setup_.measure.sifts_exactly()) return consider_lanes(sizes, lanes, guess_at);
    // They have one score, so only the one that wins their tie needs it worked out.
    const std::uint16_t* const wins = sizes.counts + (sizes.rows - 1) * kernel::block_lanes;
    Rank first{no_score, true, {}};
    std::uint32_t chosen = 0;
    for (; lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      const Rank rank{0, wins[lane] == 0, guess_at(lane)};
      chosen = rank < first ? 1U << lane : chosen;
      first = std::min(first, rank);
    }
    consider_lanes(sizes, chosen, guess_at);
  }

  template <typename Count>
  void consider_lanes(kernel::SizesOf<Count> sizes, std::uint32_t lanes, const auto& guess_at) {
    for (; lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      const bool could_win = sizes.counts[(sizes.rows - 1) * kernel::block_lanes + lane] > 0;
      if (setup_.consistent && !could_win) continue;
      std::size_t classes = 0;
      for (std::size_t row = 0; row < sizes.rows; ++row) {
        sizes_[classes] = sizes.counts[row * kernel::block_lanes + lane];
        classes += sizes_[classes] > 0 ? 1 : 0;
      }
      consider(classes, could_win, guess_at(lane));
    }
  }

  void consider_positional(Code guess) {
    bool could_win = false;
    std::size_t classes = 0;
    for (const ReplyClass part : splitter_.classes(guess, planes_.planes())) {
      sizes_[classes++] = part.size;
      could_win = could_win || splitter_.wins(part);
    }
    if (could_win || !setup_.consistent) consider(classes, could_win, guess);
  }

  void consider(std::size_t classes, bool could_win, Code guess) {
    const Rank rank{setup_.measure.score({sizes_.data(), classes}, could_win), !could_win, guess};
    best_of_multiset_ = std::min(best_of_multiset_, rank);
    best_ = std::min(best_, rank);
  }

  const OneStepSetup& setup_;
  kernel::Board board_;
  bool positional_;
  BlockSplitter blocks_;
  Splitter splitter_;
  kernel::PlaneBuffer planes_;
  bool has_masks_ = false;  ///< The set is in `masks_`, and else in `groups_`.
  kernel::MaskBuffer masks_;
  kernel::GroupBuffer groups_;
  std::vector<std::uint8_t> overlaps_;
  std::array<std::uint32_t, kernel::most_pegs + 1> counts_{};
  std::vector<std::uint32_t> sizes_;  ///< The classes of the guess being considered.
  std::vector<Orbit> orbits_;         ///< By the multiset in normal form.
  std::vector<Prospect> prospects_;
  std::vector<kernel::Profile> kinds_;  ///< One secret of each multiset.
  std::uint64_t turn_ = 0;
  Rank best_{};
  Rank best_of_multiset_{};
};

}  // namespace

MakeChooser one_step_choosers(const Job& job, const Heuristic& heuristic, std::size_t secrets) {
  return [setup = std::make_shared<const OneStepSetup>(job, heuristic, secrets)] {
    return std::bind_front(&OneStepChooser::choose, std::make_shared<OneStepChooser>(*setup));
  };
}

}  // namespace mastermind::heuristics
