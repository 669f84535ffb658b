#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "analysis/atlas/formats.hpp"

namespace mastermind::atlas {
namespace {

template <typename Text>
std::string bounds_text(const Range& range, const Text& text) {
  if (range.proven()) return text(range.upper->value, Rounding::Nearest);
  const std::string lower = range.lower ? text(range.lower->value, Rounding::Down) : "?";
  return lower + " to " + (range.upper ? text(range.upper->value, Rounding::Up) : "?");
}

std::string averages_text(const Entry& entry) {
  return bounds_text(entry.total, [&](std::int64_t total, Rounding rounding) {
    return average_text(entry.subject, total, rounding);
  });
}

void write_table(std::ostream& out, std::span<const Entry> entries) {
  out << "| board | secrets | total | average | worst case | first guess |\n"
         "| --- | ---: | ---: | ---: | ---: | --- |\n";
  for (const Entry& entry : entries) {
    const auto marked = [](const Range& range, const std::string& text) {
      return range.proven() ? "**" + text + "**" : text;
    };
    const auto ticked = [&](const Range& range) {
      return marked(range, range_text(range)) + (range.certified() ? " ✓" : "");
    };
    const Rules& rules = entry.subject.rules;
    out << fmt::format("| {}x{} | {} | {} | {} | {} | {} |\n", rules.pegs, rules.colors,
                       count_secrets(rules), ticked(entry.total),
                       marked(entry.total, averages_text(entry)), ticked(entry.worst),
                       entry.first_guess.empty() ? "" : "`" + entry.first_guess + "`");
  }
}

}  // namespace

std::string range_text(const Range& range) {
  return bounds_text(range, [](std::int64_t value, Rounding) { return std::to_string(value); });
}

std::string average_text(const Subject& subject, std::int64_t total, Rounding rounding) {
  const auto secrets = static_cast<std::int64_t>(count_secrets(subject.rules));
  const std::int64_t extra = rounding == Rounding::Down ? 0
                             : rounding == Rounding::Up ? secrets - 1
                                                        : secrets / 2;
  const std::int64_t thousandths = (1000 * total + extra) / secrets;
  return fmt::format("{}.{:03}", thousandths / 1000, thousandths % 1000);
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
    write_table(out, entries);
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
      const auto marked = [](const Range& range, const std::string& text, bool starred) {
        return (range.proven() ? "\\textbf{" + text + "}" : text) +
               (starred && range.certified() ? "\\rlap{$^*$}" : "");
      };
      const Rules& rules = entry.subject.rules;
      out << fmt::format("${} \\times {}$ & {} & {} & {} & {} \\\\\n", rules.pegs, rules.colors,
                         count_secrets(rules), marked(entry.total, range_text(entry.total), true),
                         marked(entry.total, averages_text(entry), false),
                         marked(entry.worst, range_text(entry.worst), true));
    }
    out << "\\hline\n\\end{tabular}\n\\caption{Mastermind on pegs $\\times$ colors"
        << (flags.empty() ? "" : ", with \\texttt{" + flags.substr(1) + "}")
        << ". Bold is proven optimal. A range runs from a proven lower bound to what a strategy "
           "reaches. $^*$The lower bound is certified.}\n\\end{table}\n";
  }
}

}  // namespace mastermind::atlas
