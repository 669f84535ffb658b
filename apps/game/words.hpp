#pragma once

#include <string>
#include <string_view>

#include "game/session.hpp"

// What both views say, so that they say the same.
namespace mastermind::game {

/// The text of an Error with a capital and a period.
std::string sentence(std::string_view text);
/// As in `0:07` or `12:30`.
std::string clock_text(double seconds);
/// The player's name for a color, or else the usual one, or nothing.
std::string_view name_of(const Rules& rules, int color);
/// As in `color 1 (red)`.
std::string color_text(const Rules& rules, int color);
/// Says that a feature needs a smaller board.
std::string past_limits(std::string_view feature, const Rules& rules);

/// The preset with these rules, symbols and names aside, or nothing.
std::string_view preset_name(const Rules& rules);
/// As in `4 pegs, 6 colors, no repeats`.
std::string board_text(const Rules& rules);
/// What the player has to do, in a paragraph.
std::string goal_text(const Settings& settings);
/// That the game is a daily or a saved one, or nothing.
std::string occasion_text(const Session& session);
/// What a mark (`B`, `W` or `-`) tells, or nothing if these rules have no such mark.
std::string_view mark_meaning(const Rules& rules, char mark);

std::string count_text(const Fitting& count);
std::string contradiction_text(const Diagnosis& diagnosis);
/// The likeliest few changes of one reply that would let some code fit.
std::string repairs_text(const Game& game, const Diagnosis& diagnosis, int most);
/// Which given row of a puzzle a wrong answer breaks, and how.
std::string breach_text(const Game& game, Code answer);
/// How a game ended or was left, with the secret.
std::string result_text(const Game& game);
/// The result, and on further lines how to share the game.
std::string farewell_text(const Game& game);
/// What stands in its place when the game is left saved.
inline constexpr std::string_view saved_text =
    "The game is saved. To go on with it: mastermind play --resume";
/// How a daily game went. It has the replies and no guesses, so it tells nothing of the secret.
std::string share_lines(const Game& game);
/// The command that deals the same game, or nothing if none does.
std::string share_command(const Game& game);

/// As in `best`, `+0.25`, or `~0.25` for an estimate.
std::string loss_text(const Rules& rules, const Verdict& verdict);
std::string review_table(const Game& game, const std::vector<Verdict>& review);
std::string review_summary(const Game& game, const std::vector<Verdict>& review);
/// What the columns of the review mean, and where its advice comes from.
std::string review_legend(const std::vector<Verdict>& review);

}  // namespace mastermind::game
