#pragma once

#include <mastermind/atlas.hpp>

namespace mastermind::atlas {

/// The flags of the rule set, as in ` --blanks --consistent`. The standard one has none.
std::string flags_of(const Subject& subject);

/// One entry for each subject: by rule set, the standard one first, and then by board.
using Atlas = std::vector<Entry>;

/// The subject's entry, which is added if there is none.
Entry& entry_for(Atlas& atlas, const Subject& subject);

}  // namespace mastermind::atlas
