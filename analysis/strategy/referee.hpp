#pragma once

#include <functional>

#include <mastermind/position.hpp>

// The rules of the game, written a second time and as plainly as possible. Replays are the check
// on score(), the kernels and the search, so nothing here may call any of them.
namespace mastermind::referee {

Reply reply_to(const Rules& rules, Code guess, Code secret);

bool allows_guess(const Rules& rules, Code guess);

/// Visits the secrets that fit the position, in ascending order.
void for_each_secret(const Position& position, const std::function<void(Code)>& visit);

}  // namespace mastermind::referee
