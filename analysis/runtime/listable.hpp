#pragma once

#include <mastermind/error.hpp>
#include <mastermind/rules.hpp>

namespace mastermind {

/// Whether check_listable() passes, for work that has another way on larger boards.
inline bool is_listable(const Rules& rules) {
  try {
    check_listable(rules);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace mastermind
