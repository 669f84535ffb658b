#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include "analysis/atlas/formats.hpp"
#include "analysis/runtime/svg.hpp"

namespace mastermind::atlas {
namespace {

constexpr int cell_width = 84;
constexpr int cell_height = 52;
constexpr int grid_left = 64;
constexpr int grid_top = 108;

/// From pale to deep blue, and never so deep that dark text is hard to read.
std::string shade(double share) {
  constexpr std::array<int, 3> pale{240, 246, 252};
  constexpr std::array<int, 3> deep{96, 160, 216};
  std::string color = "#";
  for (std::size_t i = 0; i < pale.size(); ++i) {
    color += fmt::format("{:02x}", std::lround(pale[i] + share * (deep[i] - pale[i])));
  }
  return color;
}

void draw_box(Svg& svg, int x, int y, int width, int height, const std::string& fill, bool proven) {
  svg.line(R"(<rect class="{}" x="{}" y="{}" width="{}" height="{}" fill="{}"{}/>)",
           proven ? "proven" : "bounded", x + 2, y + 2, width - 4, height - 4, fill,
           proven ? "" : R"( rx="10" stroke="#b3400b" stroke-width="2" stroke-dasharray="5 3")");
}

/// Gives the keys their places in order, a step apart, and returns where the last ends.
int lay_out(std::map<int, int>& places, int start, int step) {
  for (auto& [key, place] : places) place = std::exchange(start, start + step);
  return start;
}

}  // namespace

std::string plot_name(const Subject& subject, Objective objective) {
  std::string name = objective == Objective::Average ? "average" : "worst";
  for (const char letter : flags_of(subject)) {
    if (letter != '-') name += letter == ' ' ? '-' : letter;
  }
  return name + ".svg";
}

void write_plot(std::ostream& out, std::span<const Entry> entries, Objective objective) {
  const bool average = objective == Objective::Average;
  const auto range_of = average ? &Entry::total : &Entry::worst;
  const auto secrets_of = [&](const Entry& entry) {
    return average ? std::optional(count_secrets(entry.subject.rules)) : std::nullopt;
  };
  const auto height_of = [&](const Entry& entry) {
    return static_cast<double>((entry.*range_of).upper->value) /
           static_cast<double>(secrets_of(entry).value_or(1));
  };
  std::map<int, int> xs;  // By colors.
  std::map<int, int> ys;  // By pegs.
  std::set<double> heights;
  for (const Entry& entry : entries) {
    xs[entry.subject.rules.colors] = ys[entry.subject.rules.pegs] = 0;
    if ((entry.*range_of).upper) heights.insert(height_of(entry));
  }
  const int right = lay_out(xs, grid_left, cell_width);
  const int bottom = lay_out(ys, grid_top, cell_height);

  const char* const title =
      average ? "Least average number of guesses" : "Least worst case, in guesses";
  const std::string flags = flags_of(entries.front().subject);
  Svg svg(out, std::max(right + 20, 580), bottom + 56, 14, title);
  const auto centered = [&](int x, int y, const auto& words, const std::string& style = "") {
    svg.text(x, y, words, R"(text-anchor="middle")" + style);
  };
  svg.text(20, 30, title, R"(font-size="18" font-weight="bold")");
  svg.text(20, 52, flags.empty() ? "Standard rules" : flags.substr(1));
  centered((grid_left + right) / 2, grid_top - 30, "colors");
  centered(grid_left - 28, grid_top - 10, "pegs");
  for (const auto& [colors, x] : xs) centered(x + cell_width / 2, grid_top - 10, colors);
  for (const auto& [pegs, y] : ys) centered(grid_left - 28, y + cell_height / 2 + 5, pegs);
  for (const Entry& entry : entries) {
    const Range& range = entry.*range_of;
    const int x = xs[entry.subject.rules.colors];
    const int y = ys[entry.subject.rules.pegs];
    const auto [lower, upper] = bound_texts(range, secrets_of(entry));
    const std::string fill = range.upper
                                 ? shade((height_of(entry) - *heights.begin()) /
                                         std::max(1.0, *heights.rbegin() - *heights.begin()))
                                 : "white";
    draw_box(svg, x, y, cell_width, cell_height, fill, range.proven());
    const int middle = x + cell_width / 2;
    if (range.proven()) {
      centered(middle, y + 32, upper, R"( font-size="16" font-weight="bold")");
    } else {
      centered(middle, y + 24, "≤ " + upper);
      centered(middle, y + 40, "≥ " + lower, R"( font-size="12")");
    }
  }
  draw_box(svg, grid_left, bottom + 16, 32, 24, shade(0.4), true);
  svg.text(grid_left + 38, bottom + 33, "proven optimal");
  draw_box(svg, grid_left + 170, bottom + 16, 32, 24, shade(0.4), false);
  svg.text(grid_left + 208, bottom + 33, "bounded: ≤ is reached, ≥ is proven");
  svg.line("</svg>");
}

}  // namespace mastermind::atlas
