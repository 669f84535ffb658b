#include <fmt/format.h>

#include <algorithm>

#include <mastermind/notation.hpp>

#include "analysis/runtime/svg.hpp"
#include "api/jobs.hpp"

// A panel of bars for each strategy, all on one scale.
namespace mastermind::api {

void write_plot(std::ostream& out, const EvaluateAnswer& answer) {
  constexpr int left = 76;
  constexpr int top = 124;
  constexpr int panel = 190;
  constexpr int longest_bar = 120;
  constexpr int line = 24;
  std::int64_t most = 1;
  for (const Played& played : answer.result)
    most = std::max(most, std::ranges::max(played.evaluation.cost.distribution));
  constexpr std::string_view title = "Secrets found on each guess";
  Svg svg(out, std::max(480, left + panel * static_cast<int>(answer.result.size())),
          top + line * answer.worst + 16, 13, title);
  const auto text = [&](double x, const auto&... rest) {
    svg.text(fmt::format("{:.1f}", x), rest...);
  };
  const Position& position = answer.position;
  text(16, 30, title, R"(font-size="18" font-weight="bold")");
  text(16, 52,
       fmt::format("{}{}{}, {} secrets", to_string(position.rules),
                   answer.request.options.consistent ? " --consistent" : "",
                   position.rows.empty() ? "" : fmt::format(" after row {}", position.rows.size()),
                   answer.secrets));
  text(16, top - 12, "guess");
  for (int guess = 1; guess <= answer.worst; ++guess) {
    text(48, top + line * guess - 8, guess, R"(text-anchor="end")");
  }
  for (int x = left; const auto& [name, evaluation, seconds] : answer.result) {
    const Cost& cost = evaluation.cost;
    text(x, top - 32, name, R"(font-size="15" font-weight="bold")");
    text(x, top - 12, fmt::format("average {:.3f}, worst {}", cost.average(), cost.worst()));
    svg.line(R"(<path d="M{} {}v{}" stroke="#8795a1"/>)", x, top, line * answer.worst);
    for (int i = 0; i < cost.worst(); ++i) {
      const double bar =
          static_cast<double>(longest_bar * cost.distribution[i]) / static_cast<double>(most);
      svg.line(R"(<rect x="{}" y="{}" width="{:.1f}" height="{}" fill="#3b7fbf"/>)", x,
               top + line * i + 3, bar, line - 6);
      text(x + bar + 5, top + line * i + 16, cost.distribution[i]);
    }
    x += panel;
  }
  svg.line("</svg>");
}

}  // namespace mastermind::api
