#pragma once

#include <string>

#include <mastermind/reply.hpp>

namespace mastermind::fit {

/// Why no secret gives this row, which must be so. It is a clause, with no capital or period.
std::string reason_against(const Rules& rules, Row row);

}  // namespace mastermind::fit
