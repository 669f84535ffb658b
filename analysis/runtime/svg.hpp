#pragma once

#include <fmt/format.h>

#include <ostream>

namespace mastermind {

/// Starts a plot, and writes its lines. Give it only numbers and our own names: it escapes nothing.
class Svg {
 public:
  Svg(std::ostream& out, int width, int height, int font_size, std::string_view title) : out_(out) {
    line(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
        R"(font-family="Helvetica, Arial, sans-serif" font-size="{2}" fill="#1b2733" role="img">)",
        width, height, font_size);
    line("<title>{}</title>\n<rect width=\"{}\" height=\"{}\" fill=\"white\"/>", title, width,
         height);
  }

  void line(std::string_view format, const auto&... values) {
    out_ << fmt::format(fmt::runtime(format), values...) << '\n';
  }
  void text(const auto& x, int y, const auto& words, std::string_view style = "") {
    line(R"(<text x="{}" y="{}" {}>{}</text>)", x, y, style, words);
  }

 private:
  std::ostream& out_;
};

}  // namespace mastermind
