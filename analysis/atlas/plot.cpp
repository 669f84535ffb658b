#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ostream>
#include <set>

#include "analysis/atlas/formats.hpp"

// Everything drawn is a number or a name from the rules, so no text needs escaping.
namespace mastermind::atlas {
namespace {

constexpr int cell_width = 84;
constexpr int cell_height = 52;
constexpr int grid_left = 64;
constexpr int grid_top = 108;
constexpr const char* ink = "#1b2733";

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

class Plot {
 public:
  Plot(std::ostream& out, std::span<const Entry> entries, Objective objective)
      : out_(out), entries_(entries), average_(objective == Objective::Average) {
    for (const Entry& entry : entries) {
      pegs_.insert(entry.subject.rules.pegs);
      colors_.insert(entry.subject.rules.colors);
      if (range_of(entry).upper) heights_.insert(height_of(entry));
    }
  }

  void draw() {
    const std::string flags = flags_of(entries_.front().subject);
    const std::string title =
        average_ ? "Least average number of guesses" : "Least worst case, in guesses";
    const int grid_width = cell_width * static_cast<int>(colors_.size());
    const int bottom = grid_top + cell_height * static_cast<int>(pegs_.size());
    out_ << fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
        R"(font-family="Helvetica, Arial, sans-serif" font-size="14" fill="{2}" role="img">)"
        "\n<title>{3}</title>\n"
        R"(<rect width="{0}" height="{1}" fill="white"/>)"
        "\n",
        std::max(grid_left + grid_width + 20, 580), bottom + 56, ink, title);
    text(20, 30, title, R"(font-size="18" font-weight="bold")");
    text(20, 52, flags.empty() ? "Standard rules" : flags.substr(1), "");
    centered(grid_left + grid_width / 2, grid_top - 30, "colors");
    centered(grid_left - 28, grid_top - 10, "pegs");
    for (const int colors : colors_) {
      centered(x_of(colors) + cell_width / 2, grid_top - 10, std::to_string(colors));
    }
    for (const int pegs : pegs_) {
      centered(grid_left - 28, y_of(pegs) + cell_height / 2 + 5, std::to_string(pegs));
    }
    for (const Entry& entry : entries_) draw_cell(entry);
    box(grid_left, bottom + 16, 32, 24, shade(0.4), true);
    text(grid_left + 38, bottom + 33, "proven optimal", "");
    box(grid_left + 170, bottom + 16, 32, 24, shade(0.4), false);
    text(grid_left + 208, bottom + 33, "bounded: ≤ is reached, ≥ is proven", "");
    out_ << "</svg>\n";
  }

 private:
  const Range& range_of(const Entry& entry) const { return average_ ? entry.total : entry.worst; }

  double height_of(const Entry& entry) const {
    return static_cast<double>(range_of(entry).upper->value) /
           static_cast<double>(average_ ? count_secrets(entry.subject.rules) : 1);
  }

  int x_of(int colors) const {
    return grid_left +
           cell_width * static_cast<int>(std::distance(colors_.begin(), colors_.find(colors)));
  }
  int y_of(int pegs) const {
    return grid_top +
           cell_height * static_cast<int>(std::distance(pegs_.begin(), pegs_.find(pegs)));
  }

  void draw_cell(const Entry& entry) {
    const Range& range = range_of(entry);
    const int x = x_of(entry.subject.rules.colors);
    const int y = y_of(entry.subject.rules.pegs);
    const auto label = [&](const std::optional<Bound>& bound, Rounding rounding) -> std::string {
      if (!bound) return "?";
      return average_ ? average_text(entry.subject, bound->value, rounding)
                      : std::to_string(bound->value);
    };
    std::string fill = "white";
    if (range.upper) {
      const double least = *heights_.begin();
      fill = shade((height_of(entry) - least) / std::max(1.0, *heights_.rbegin() - least));
    }
    box(x, y, cell_width, cell_height, fill, range.proven());
    if (range.proven()) {
      centered(x + cell_width / 2, y + 32, label(range.upper, Rounding::Nearest),
               R"( font-size="16" font-weight="bold")");
    } else {
      centered(x + cell_width / 2, y + 24, "≤ " + label(range.upper, Rounding::Up));
      centered(x + cell_width / 2, y + 40, "≥ " + label(range.lower, Rounding::Down),
               R"( font-size="12")");
    }
  }

  void box(int x, int y, int width, int height, const std::string& fill, bool proven) {
    out_ << fmt::format(
        R"(<rect class="{}" x="{}" y="{}" width="{}" height="{}" fill="{}"{}/>)"
        "\n",
        proven ? "proven" : "bounded", x + 2, y + 2, width - 4, height - 4, fill,
        proven ? "" : R"( rx="10" stroke="#b3400b" stroke-width="2" stroke-dasharray="5 3")");
  }

  void text(int x, int y, const std::string& words, const std::string& style) {
    out_ << fmt::format("<text x=\"{}\" y=\"{}\" {}>{}</text>\n", x, y, style, words);
  }

  void centered(int x, int y, const std::string& words, const std::string& style = "") {
    text(x, y, words, R"(text-anchor="middle")" + style);
  }

  std::ostream& out_;
  std::span<const Entry> entries_;
  bool average_;
  std::set<int> pegs_;
  std::set<int> colors_;
  std::set<double> heights_;
};

}  // namespace

std::string plot_name(const Subject& subject, Objective objective) {
  std::string name = objective == Objective::Average ? "average" : "worst";
  for (const char letter : flags_of(subject)) {
    if (letter != '-') name += letter == ' ' ? '-' : letter;
  }
  return name + ".svg";
}

void write_plot(std::ostream& out, std::span<const Entry> entries, Objective objective) {
  Plot(out, entries, objective).draw();
}

}  // namespace mastermind::atlas
