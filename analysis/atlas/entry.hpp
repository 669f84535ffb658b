#pragma once

#include <mastermind/atlas.hpp>

namespace mastermind::atlas {

/// By rule set, the standard one first, and then by board.
bool comes_before(const Subject& a, const Subject& b);

/// The flags of the rule set, as in ` --blanks --consistent`. The standard one has none.
std::string flags_of(const Subject& subject);

/// In the order of comes_before(), with one entry for each subject.
using Atlas = std::vector<Entry>;

/// The subject's entry, which is added if there is none.
Entry& entry_for(Atlas& atlas, const Subject& subject);

}  // namespace mastermind::atlas
