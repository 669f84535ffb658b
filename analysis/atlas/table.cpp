#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "analysis/atlas/formats.hpp"

namespace mastermind::atlas {
namespace {

std::string bounds_text(const Range& range, std::optional<std::uint64_t> secrets = {}) {
  const auto [lower, upper] = bound_texts(range, secrets);
  return range.proven() ? upper : lower + " to " + upper;
}

/// The fields of `row` are the pegs, colors, secrets, total, average, worst case and first guess.
/// What is proven goes into the field of `bold`, and `tick` follows what is certified.
std::string table_row(const Entry& entry, std::string_view row, std::string_view bold,
                      std::string_view tick) {
  const auto marked = [&](const Range& range, std::optional<std::uint64_t> secrets) {
    return fmt::format(fmt::runtime(range.proven() ? bold : "{}"), bounds_text(range, secrets))
        .append(range.certified() && !secrets ? tick : "");
  };
  const Rules& rules = entry.subject.rules;
  return fmt::format(fmt::runtime(row), rules.pegs, rules.colors, count_secrets(rules),
                     marked(entry.total, {}), marked(entry.total, count_secrets(rules)),
                     marked(entry.worst, {}),
                     entry.first_guess.empty() ? "" : "`" + entry.first_guess + "`");
}

}  // namespace

std::string range_text(const Range& range) {
  return bounds_text(range);
}

std::array<std::string, 2> bound_texts(const Range& range, std::optional<std::uint64_t> secrets) {
  const auto divisor = static_cast<std::int64_t>(secrets.value_or(1));
  const auto text = [&](const std::optional<Bound>& bound, std::int64_t outward) -> std::string {
    if (!bound) return "?";
    if (!secrets) return std::to_string(bound->value);
    const std::int64_t extra = range.proven() ? divisor / 2 : outward;
    const std::int64_t thousandths = (1000 * bound->value + extra) / divisor;
    return fmt::format("{}.{:03}", thousandths / 1000, thousandths % 1000);
  };
  return {text(range.lower, 0), text(range.upper, divisor - 1)};
}

std::vector<std::span<const Entry>> by_rule_set(const Atlas& atlas) {
  std::vector<std::span<const Entry>> sets;
  for (auto first = atlas.begin(); first != atlas.end();) {
    const auto last = std::find_if(first, atlas.end(), [&](const Entry& entry) {
      return flags_of(entry.subject) != flags_of(first->subject);
    });
    sets.emplace_back(first, last);
    first = last;
  }
  return sets;
}

void write_markdown(std::ostream& out, const Atlas& atlas) {
  out << "# Atlas\n\n"
         "The least total of guesses over all secrets, and the least worst case, on each board of "
         "pegs x\n"
         "colors. A **bold** figure is proven optimal. A range runs from a proven lower bound to "
         "what a\n"
         "strategy reaches. The first guess is that of the best total. `mastermind sweep` writes "
         "this page\n"
         "from [atlas.csv](atlas.csv), which has the command for every figure. A ✓ says that\n"
         "`mastermind-check` has accepted the lower bound.\n";
  for (const std::span<const Entry> entries : by_rule_set(atlas)) {
    const Subject& subject = entries.front().subject;
    const std::string flags = flags_of(subject);
    const auto proven = [&](Range Entry::*range) {
      return std::ranges::count_if(entries,
                                   [&](const Entry& entry) { return (entry.*range).proven(); });
    };
    out << fmt::format(
        "\n## {0}\n\nProven: {1} of {3} totals and {2} of {3} worst cases.\n\n"
        "![The average on each board]({4})\n![The worst case on each board]({5})\n\n",
        flags.empty() ? "Standard rules" : "`" + flags.substr(1) + "`", proven(&Entry::total),
        proven(&Entry::worst), entries.size(), plot_name(subject, Objective::Average),
        plot_name(subject, Objective::Worst));
    out << "| board | secrets | total | average | worst case | first guess |\n"
           "| --- | ---: | ---: | ---: | ---: | --- |\n";
    for (const Entry& entry : entries) {
      out << table_row(entry, "| {}x{} | {} | {} | {} | {} | {} |\n", "**{}**", " ✓");
    }
  }
}

// It has only numbers and our own flags, so nothing but their dashes needs care.
void write_latex(std::ostream& out, const Atlas& atlas) {
  out << "% mastermind sweep writes this from atlas.csv.\n";
  for (const std::span<const Entry> entries : by_rule_set(atlas)) {
    std::string flags;
    for (const char letter : flags_of(entries.front().subject)) {
      flags += letter == '-' ? "-{}" : std::string(1, letter);
    }
    out << "\\begin{table}\n\\centering\\footnotesize\n\\begin{tabular}{lrrrr}\n\\hline\n"
           "Board & Secrets & Least total & Average & Worst case \\\\\n\\hline\n";
    for (const Entry& entry : entries) {
      out << table_row(entry, "${} \\times {}$ & {} & {} & {} & {} \\\\\n", "\\textbf{{{}}}",
                       "\\rlap{$^*$}");
    }
    out << "\\hline\n\\end{tabular}\n\\caption{Mastermind on pegs $\\times$ colors"
        << (flags.empty() ? "" : ", with \\texttt{" + flags.substr(1) + "}")
        << ". Bold is proven optimal. A range runs from a proven lower bound to what a strategy "
           "reaches. $^*$The lower bound is certified.}\n\\end{table}\n";
  }
}

}  // namespace mastermind::atlas
