#pragma once

#include <array>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <mastermind/atlas.hpp>
#include <mastermind/solve.hpp>

namespace mastermind::atlas {

/// The flags of the rule set, as in ` --blanks --consistent`. The standard one has none.
std::string flags_of(const Subject& subject);

/// One entry for each subject: by rule set, the standard one first, and then by board.
using Atlas = std::vector<Entry>;

/// The subject's entry, which is added if there is none.
Entry& entry_for(Atlas& atlas, const Subject& subject);

/// Reads atlas.csv of this or any earlier version, also as a spreadsheet saves it. Throws Error,
/// naming the line, rather than drop anything.
Atlas parse_csv(std::string_view bytes);
void write_csv(std::ostream& out, const Atlas& atlas);

/// The entries of each rule set.
std::vector<std::span<const Entry>> by_rule_set(const Atlas& atlas);

/// A page with a table for each rule set, and links to its plots.
void write_markdown(std::ostream& out, const Atlas& atlas);

/// A LaTeX table for each rule set, which needs no package.
void write_latex(std::ostream& out, const Atlas& atlas);

/// The file name of a rule set's plot.
std::string plot_name(const Subject& subject, Objective objective);
/// An SVG grid of the boards of one rule set.
void write_plot(std::ostream& out, std::span<const Entry> entries, Objective objective);

/// The lower and the upper bound, with `?` for one that is unknown. With `secrets`, totals become
/// averages to three places. Unless they are proven, those are rounded outward to stay bounds.
std::array<std::string, 2> bound_texts(const Range& range, std::optional<std::uint64_t> secrets);

}  // namespace mastermind::atlas
