#pragma once

#include "board.hpp"

// RULE 4: SYMMETRY. Permuting the holes and the colors of all codes alike takes legal guesses to
// legal guesses and classes to classes. (Positional marks may move, but what they tell is which
// holes are black and how many whites each color has.) So a set and its image have the same least
// total, and if a set is its own image, a guess and its image cost the same.
//
// Exact feedback never compares one hole with another. So if guesses may repeat colors, the same
// holds with a permutation of the colors for each hole: each has a *palette* of its own.
//
// `Shape` uses hashes, but only to propose relabelings. All that has to be right in it is the
// comparison of a set with its image, before a symmetry is reported.
namespace check {

/// The holes, and then the colors of each palette, are the *items* of a board.
using Tags = std::array<std::uint64_t, most_holes + 64>;

/// The item for color 0 in a hole.
inline int palette(const Rules& rules, int hole) {
  const bool is_own = rules.feedback == Feedback::Exact && rules.guesses_repeat;
  return rules.holes + (is_own ? hole * rules.colors : 0);
}

class Relabeling {
 public:
  /// Puts the holes, and the colors, in the order of their tags. Any tags give a permutation.
  Relabeling(const Rules& rules, const Tags& tags) {
    const auto rank = [&](int item, int first, int end) {
      int below = 0;
      for (int i = first; i < end; ++i) below += tags[i] < tags[item];
      return below + std::count(&tags[first], &tags[item], tags[item]);
    };
    for (int h = 0; h < rules.holes; ++h) {
      hole_[h] = rank(h, 0, rules.holes);
      const int first = palette(rules, h);
      const bool is_shared = h > 0 && first == rules.holes;
      for (int c = 0; c < rules.colors; ++c)
        color_[h][c] = is_shared ? color_[0][c] : rank(first + c, first, first + rules.colors);
      color_[h][rules.colors] = rules.colors;
    }
  }

  Id operator()(const Board& board, Id id) const {
    const Pegs& pegs = board.codes[id].pegs;
    Pegs image{};
    for (int h = 0; h < board.rules.holes; ++h) image[hole_[h]] = color_[h][pegs[h]];
    return board.id_of(image);
  }

  Set operator()(const Board& board, Set set) const {
    for (Id& id : set) id = (*this)(board, id);
    std::ranges::sort(set);
    return set;
  }

  /// This one, and then `other` undone.
  Relabeling over(const Relabeling& other, const Rules& rules) const {
    Tags tags{};
    for (int h = 0; h < rules.holes; ++h) {
      tags[h] = std::ranges::find(other.hole_, hole_[h]) - other.hole_.begin();
      const auto& colors = other.color_[tags[h]];
      for (int c = 0; c < rules.colors; ++c)
        tags[palette(rules, h) + c] = std::ranges::find(colors, color_[h][c]) - colors.begin();
    }
    return {rules, tags};
  }

 private:
  Pegs hole_{};
  std::array<std::array<std::uint8_t, 16>, most_holes> color_{};
};

/// Marks a guess, and all that the symmetries lead to from it.
void mark_images(const Board& board, const std::vector<Relabeling>& symmetries, Id guess,
                 std::vector<bool>& done, const auto& index_of) {
  for (std::vector<Id> rest(symmetries.empty() ? 0 : 1, guess); !rest.empty();) {
    const Id id = rest.back();
    rest.pop_back();
    if (done[index_of(id)]) continue;
    done[index_of(id)] = true;
    for (const Relabeling& symmetry : symmetries) rest.push_back(symmetry(board, id));
  }
}

inline std::uint64_t mix(std::uint64_t x) {
  x += 0x9e3779b97f4a7c15;
  x = (x ^ x >> 32) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 29) * 0x94d049bb133111eb;
  return x ^ x >> 32;
}

/// For each hole and color, a hash of the part that it plays in a set, whatever the labels are.
class Shape {
 public:
  Shape(const Board& board, const Set& set) : board_(board), rules_(board.rules), set_(set) {
    for (const Id id : set) {
      for (int h = 0; h < rules_.holes; ++h) ++cells_[h][board.codes[id].pegs[h]];
    }
    fingerprint = refine();
  }

  std::uint64_t fingerprint;  ///< The same for all images of the set.

  /// A relabeling that takes nearly all images of the set to the same one. It tells items that look
  /// alike apart one by one. Where choosing another leads to the same image, that is a symmetry.
  Relabeling standard(std::vector<Relabeling>* symmetries = nullptr) const {
    const Tags tags = this->tags();
    const int items = palette(rules_, rules_.holes - 1) + rules_.colors;
    int item = -1;  // The first of the twins with the lowest tag.
    for (int i = 0; i < items && depth_ < items; ++i) {
      const int end = i < rules_.holes ? rules_.holes : items;
      const bool has_twin = std::count(tags.begin() + i, tags.begin() + end, tags[i]) > 1;
      if (has_twin && (item < 0 || tags[i] < tags[item])) item = i;
    }
    if (item < 0) return {rules_, tags};
    const Relabeling chosen = singled_out(item).standard(symmetries);
    for (int twin = item + 1; symmetries != nullptr && twin < items; ++twin) {
      if (tags[twin] != tags[item]) continue;
      const Relabeling map = chosen.over(singled_out(twin).standard(), rules_);
      if (map(board_, set_) == set_) symmetries->push_back(map);
    }
    return chosen;
  }

 private:
  Tags tags() const {
    Tags tags{};
    for (int h = 0; h < rules_.holes; ++h) {
      for (int c = 0; c < rules_.colors; ++c) {
        tags[h] += mix(cells_[h][c]);
        tags[palette(rules_, h) + c] += mix(cells_[h][c]);
      }
    }
    return tags;
  }

  /// Hashes each secret from its cells, adds that to them, and returns the sum over the set.
  std::uint64_t refine() {
    const Tags tags = this->tags();
    for (int h = 0; h < rules_.holes; ++h) {
      for (int c = 0; c < rules_.colors; ++c) {
        cells_[h][c] = mix(cells_[h][c] + tags[h] + 3 * tags[palette(rules_, h) + c]);
      }
    }
    const auto weights = cells_;
    std::uint64_t all = 0;
    for (const Id id : set_) {
      const Pegs& pegs = board_.codes[id].pegs;
      std::uint64_t sum = 0;
      for (int h = 0; h < rules_.holes; ++h) sum += weights[h][pegs[h]];
      for (int h = 0; h < rules_.holes; ++h) cells_[h][pegs[h]] += mix(sum);
      all += mix(sum);
    }
    return all;
  }

  Shape singled_out(int item) const {
    Shape shape = *this;
    for (int h = 0; h < rules_.holes; ++h) {
      for (int c = 0; c < rules_.colors; ++c) {
        shape.cells_[h][c] += h == item || palette(rules_, h) + c == item;
      }
    }
    shape.refine();
    ++shape.depth_;
    return shape;
  }

  const Board& board_;
  const Rules& rules_;
  const Set& set_;
  std::array<std::array<std::uint64_t, 15>, most_holes> cells_{};
  int depth_ = 0;  ///< How many items were singled out.
};

}  // namespace check
