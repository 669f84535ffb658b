#include "analysis/puzzle/card.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <mastermind/notation.hpp>

namespace mastermind::puzzle {
namespace {

constexpr double card_gap = 3;

constexpr std::string_view shared_style = R"(* { box-sizing: border-box; }
body { font: 10.5pt/1.35 Helvetica, Arial, "Liberation Sans", sans-serif; color: #000;
  background: #fff; overflow-wrap: anywhere; }
h1 { font-size: 18pt; margin: 0 0 2mm; }
p { margin: 0 0 .5em; }
.card { display: block; }
svg text { text-anchor: middle; }
svg .start { text-anchor: start; }
svg .end { text-anchor: end; }
svg .bold { font-weight: bold; }
svg .faint { fill: #444; }
svg rect, svg circle, svg path { fill: none; stroke: #000; stroke-width: .25; }
svg .black { fill: #000; }
svg .hole { stroke-dasharray: .9 .6; stroke-width: .35; }
svg .grid { stroke: #555; stroke-width: .18; }
.legend svg { width: 1em; height: 1em; vertical-align: -.15em; }
.legend span { margin-right: 1.5em; white-space: nowrap; }
.key p { margin: 0 0 1.2mm; break-inside: avoid; }
.key .number { display: inline-block; min-width: 2.6em; text-align: right; }
.code { font-weight: bold; word-spacing: .15em; }
)";

std::string mark_svg(char mark, double x, double y) {
  if (mark == '-') return fmt::format(R"(<path d="M{:.2f} {:.2f}h1.2"/>)", x - 0.6, y);
  return fmt::format(R"(<circle{} cx="{:.2f}" cy="{:.2f}" r="1.35"/>)",
                     mark == 'B' ? R"( class="black")" : "", x, y);
}

double widest_color(const Rules& rules) {
  double widest = 0;
  for (int color = 0; color < rules.colors; ++color) {
    widest = std::max(widest, text_width(spell_color(rules, color)));
  }
  return widest;
}

/// Draws one card: the rows on the left, and the pencil grid on the right.
class Card {
 public:
  explicit Card(const Position& position) : rules_(position.rules), rows_(position.rows) {
    const double widest = widest_color(rules_);
    if (!rules_.names.empty()) peg_width_ = std::clamp(widest * 2.7 + 3, row_pitch, 22.0);
    font_ = std::min(rules_.names.empty() ? 4.0 : 2.7, (peg_width_ - 3) / widest);
    label_width_ = widest * std::min(font_, 3.2) + 1.2;
  }

  Size size() const {
    return {std::max(66.0, rows_width() + 4 + grid_width() + 2 * margin),
            top + std::max(rows_height(), grid_height()) + bottom};
  }

  std::string draw(Difficulty grade, std::string_view heading, const std::string& id, Size cell) {
    const Size least = size();
    const double scale = std::min({cell.width / least.width, cell.height / least.height, 1.4});
    const auto [width, height] = Size{cell.width / scale, cell.height / scale};
    svg_ = fmt::format(R"(<svg class="card" viewBox="0 0 {:.2f} {:.2f}">)", width, height);
    box(0.2, 0.2, width - 0.4, height - 0.4, 2, "");
    text(heading, margin, 4.6, 4, "start bold");
    text(fmt::format("{} · {}", to_string(grade), board_text(rules_)), width - margin, 4.8, 2.7,
         "end", width - 2 * margin - 4.4 * text_width(heading));
    const double spare = (width - rows_width() - grid_width() - 2 * margin - 4) / 3;
    const double y = top + (height - least.height) / 2;
    draw_rows(margin + spare, y);
    draw_grid(width - margin - spare - grid_width(), y);
    text(id, margin, height - 2.6, 2.1, "start faint", width - 2 * margin);
    return svg_ + "</svg>\n";
  }

 private:
  static constexpr double margin = 3;
  static constexpr double top = 12;  ///< The heading, and the numbers of the holes.
  static constexpr double bottom = 5;
  static constexpr double row_pitch = 7.6;
  static constexpr double number_width = 4;
  static constexpr double mark_pitch = 3.3;
  static constexpr double square = 5.4;
  static constexpr double count_width = 7.5;

  double rows_width() const { return number_width + rules_.pegs * (peg_width_ + mark_pitch) + 1; }
  double rows_height() const { return static_cast<double>(rows_.size() + 1) * row_pitch + 1.5; }
  double grid_width() const { return label_width_ + rules_.pegs * square + 1 + count_width; }
  double grid_height() const { return rules_.colors * square; }

  /// Centered on `y`, and smaller if it would be wider than `room`.
  void text(std::string_view words, double x, double y, double font, std::string_view style = "",
            double room = 1e9) {
    font = std::min(font, room / text_width(words));
    svg_ += fmt::format(R"(<text class="{}" x="{:.2f}" y="{:.2f}" font-size="{:.2f}">{}</text>)",
                        style, x, y + 0.35 * font, font, escaped(words));
  }

  void box(double x, double y, double width, double height, double radius, std::string_view style) {
    svg_ += fmt::format(
        R"(<rect class="{}" x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" rx="{}"/>)", style,
        x, y, width, height, radius);
  }

  void draw_rows(double left, double y) {
    const auto middle = [&](int hole) { return left + number_width + (hole + 0.5) * peg_width_; };
    const auto draw_hole = [&](int hole, std::string_view style) {
      box(middle(hole) - peg_width_ / 2 + 0.4, y + 0.4, peg_width_ - 0.8, row_pitch - 0.8, 3.4,
          style);
    };
    for (int hole = 0; hole < rules_.pegs; ++hole) {
      text(std::to_string(hole + 1), middle(hole), y - 1.6, 2.4, "faint");
    }
    for (std::size_t i = 0; i < rows_.size(); ++i, y += row_pitch) {
      const double center = y + row_pitch / 2;
      const std::string marks = marks_of(rules_, rows_[i].reply);
      text(std::to_string(i + 1), left + number_width - 1.2, center, 2.8, "end faint");
      for (int hole = 0; hole < rules_.pegs; ++hole) {
        draw_hole(hole, "");
        text(spell_color(rules_, rows_[i].guess[hole]), middle(hole), center, font_,
             rules_.names.empty() ? "bold" : "");
      }
      for (int i_mark = 0; i_mark < rules_.pegs; ++i_mark) {
        const double x = middle(rules_.pegs) - peg_width_ / 2 + 1 + (i_mark + 0.5) * mark_pitch;
        svg_ += mark_svg(marks[i_mark], x, center);
      }
    }
    y += 1.5;
    text("?", left + number_width - 1.2, y + row_pitch / 2, 3.2, "end bold");
    for (int hole = 0; hole < rules_.pegs; ++hole) draw_hole(hole, "hole");
  }

  void draw_grid(double left, double y) {
    left += label_width_;
    const double width = rules_.pegs * square;
    const double counts = left + width + 1;
    std::string lines;
    for (int hole = 0; hole < rules_.pegs; ++hole) {
      text(std::to_string(hole + 1), left + (hole + 0.5) * square, y - 1.6, 2.4, "faint");
      if (hole == 0) continue;
      lines += fmt::format("M{:.2f} {:.2f}v{:.2f}", left + hole * square, y, grid_height());
    }
    text("times", counts + count_width / 2, y - 1.6, 2.4, "faint");
    for (int color = 0; color < rules_.colors; ++color) {
      const double edge = y + color * square;
      text(spell_color(rules_, color), left - 1, edge + square / 2, std::min(font_, 3.2),
           rules_.names.empty() ? "end bold" : "end");
      if (color == 0) continue;
      lines += fmt::format("M{:.2f} {:.2f}h{:.2f}m1 0h{}", left, edge, width, count_width);
    }
    box(left, y, width, grid_height(), 0, "grid");
    box(counts, y, count_width, grid_height(), 0, "grid");
    svg_ += fmt::format(R"(<path class="grid" d="{}"/>)", lines);
  }

  const Rules& rules_;
  const std::vector<Row>& rows_;
  double peg_width_ = row_pitch;
  double font_ = 0;  ///< Of a color.
  double label_width_ = 0;
  std::string svg_;
};

}  // namespace

std::string escaped(std::string_view text) {
  std::string html;
  for (const char c : text) {
    if (c == '&' || c == '<' || c == '>' || c == '"') {
      html += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&quot;";
    } else {
      html += static_cast<unsigned char>(c) < ' ' || c == '\x7f' ? ' ' : c;
    }
  }
  return html;
}

double text_width(std::string_view text) {
  const auto is_in = [](std::string_view set, char c) { return set.find(c) != set.npos; };
  double width = 0;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if ((byte & 0xC0) == 0x80) continue;
    width += byte >= 0xF0                           ? 1.3
             : byte >= 0xE0 || is_in("mwMW@%", c)   ? 1
             : byte >= 0xC0 || (c > '9' && c < 'a') ? 0.8
             : is_in(" ,.fijlrt", c)                ? 0.36
                                                    : 0.64;
  }
  return std::max(width, 0.5);
}

std::string html_head(std::string_view title, std::string_view style) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
{}{}</style>
</head>
<body>
)",
                     escaped(title), shared_style, style);
}

std::string legend_html(bool has_whites) {
  const auto item = [](char mark, const char* meaning) {
    return fmt::format(R"(<span><svg viewBox="0 0 3.2 3.2">{}</svg> {}</span> )",
                       mark_svg(mark, 1.6, 1.6), meaning);
  };
  return "<p class=\"legend\">" + item('B', "black: right place") +
         (has_whites ? item('W', "white: wrong place") : "") + item('-', "no mark") + "</p>\n";
}

std::string board_text(const Rules& rules) {
  return fmt::format("{} hole{}, {} colors, {}{}", rules.pegs, rules.pegs == 1 ? "" : "s",
                     rules.colors, rules.repeats == Repeats::All ? "may repeat" : "no repeats",
                     rules.feedback == Feedback::Positional ? ", marks by hole"
                     : rules.feedback == Feedback::Exact    ? ", blacks only"
                                                            : "");
}

std::string code_html(const Rules& rules, Code code) {
  std::string html;
  for (int peg = 0; peg < rules.pegs; ++peg) {
    const std::string color = escaped(spell_color(rules, code[peg]));
    html += rules.names.empty() ? color : (peg > 0 ? " <bdi>" : "<bdi>") + color + "</bdi>";
  }
  return "<span class=\"code\">" + html + "</span>";
}

std::string key_opening(const Rules& rules) {
  const double peg = rules.names.empty() ? 0.7 : widest_color(rules) * 0.85 + 0.5;
  return fmt::format("<div class=\"key\" style=\"columns: {:.1f}em\">\n", 3.2 + rules.pegs * peg);
}

std::string key_entry(const Puzzle& puzzle, std::size_t number) {
  return fmt::format("<p><span class=\"number\">{}.</span> {}</p>\n", number,
                     code_html(puzzle.position.rules, puzzle.solution));
}

Size card_size(const Position& position) {
  return Card(position).size();
}

int card_columns(Size card, double width) {
  return std::clamp(static_cast<int>((width + card_gap) / (0.74 * card.width + card_gap)), 1, 2);
}

double cell_length(double length, int cells) {
  return (length + card_gap) / cells - card_gap;
}

std::string cards_opening(int columns) {
  return fmt::format(
      "<div class=\"cards\" style=\"display: grid; gap: {}mm; grid-template-columns: repeat({}, "
      "1fr)\">\n",
      card_gap, columns);
}

std::string card_svg(const Puzzle& puzzle, std::string_view heading, Size cell) {
  return Card(puzzle.position).draw(puzzle.difficulty, heading, puzzle_id(puzzle.position), cell);
}

}  // namespace mastermind::puzzle
