#include "game/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include <mastermind/notation.hpp>
#include <mastermind/presets.hpp>

#include "cli/phrases.hpp"

namespace mastermind::game {
namespace {

using cli::counted;

constexpr double visible_loss = 0.005;

}  // namespace

std::string sentence(std::string_view text) {
  std::string result(text);
  if (result.empty()) return result;
  result[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(result[0])));
  return result.ends_with('.') ? result : result + '.';
}

std::string clock_text(double seconds) {
  const auto whole = static_cast<std::int64_t>(seconds);
  if (whole >= 6000) return fmt::format("{}h{:02}", whole / 3600, whole / 60 % 60);
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string color_text(const Rules& rules, int color) {
  std::string text = fmt::format("color {}", symbols_of(rules)[color]);
  if (!rules.symbols.empty() || color_name(color).empty()) return text;
  return fmt::format("{} ({})", text, color_name(color));
}

std::string past_limits(std::string_view feature, const Rules& rules) {
  return fmt::format(
      "{}x{} is too large for {}, which takes up to 10 pegs and as many codes as 8x8; choose a "
      "smaller board",
      rules.pegs, rules.colors, feature);
}

std::string_view preset_name(const Rules& rules) {
  Rules bare = rules;
  bare.symbols.clear();
  const auto* const found = std::ranges::find(presets, bare, &Preset::rules);
  return found != presets.end() ? found->name : "";
}

std::string board_text(const Rules& rules) {
  std::string text = fmt::format("{}, {} colors", counted(rules.pegs, "peg", "pegs"), rules.colors);
  if (rules.repeats == Repeats::None) text += ", no repeats";
  if (rules.repeats == Repeats::Guesses) text += ", repeats in guesses only";
  if (rules.blanks) text += ", blanks";
  return text;
}

std::string goal_text(const Settings& settings) {
  const Rules& rules = settings.rules;
  const bool computer = settings.mode == Mode::Computer;
  std::string text = fmt::format(
      "{} a secret row of {}, chosen from {} colors{}. {} ",
      computer ? "Think of" : "The computer hides", counted(rules.pegs, "peg", "pegs"),
      rules.colors, rules.repeats == Repeats::All ? ", which may repeat" : ", all different",
      computer ? "The computer tries to find it" : "Find it");
  text += settings.rounds ? fmt::format("within {}.", counted(*settings.rounds, "round", "rounds"))
                          : "in as few rounds as it takes.";
  if (rules.repeats == Repeats::None) text += " A guess may not repeat a color.";
  if (rules.blanks) text += " A guess may leave holes empty.";
  if (settings.mode == Mode::Puzzle) {
    text += fmt::format(" The first {} played for you, and only one code fits.",
                        counted(settings.given_rows, "round is", "rounds are"));
  }
  if (settings.mode == Mode::Adversary) {
    text += " The adversary changes the secret to keep it hard, but never against a reply.";
  }
  return text;
}

std::string_view mark_meaning(const Rules& rules, char mark) {
  if (mark == 'B') return "right color and hole";
  if (mark == 'W') return rules.feedback != Feedback::Exact ? "right color, wrong hole" : "";
  return rules.feedback == Feedback::Positional ? "no match" : "";
}

std::string count_text(Count count) {
  if (count.codes == 0) return "Too many codes to count";
  return (count.complete ? "" : "At least ") + counted(count.codes, "code fits", "codes fit");
}

std::string contradiction_text(const Diagnosis& diagnosis) {
  const std::vector<int>& rows = diagnosis.conflict;
  if (rows.size() == 1)
    return fmt::format("Row {} is impossible: {}.", rows[0] + 1, diagnosis.reason);
  return fmt::format("No code fits: rows {} contradict each other.", cli::row_numbers(rows));
}

std::string repairs_text(const Game& game, const Diagnosis& diagnosis, int most) {
  std::vector<Repair> repairs = diagnosis.repairs;
  if (repairs.empty()) return diagnosis.is_complete ? "More than one reply is wrong." : "";
  // The more codes a repair leaves, the likelier it is that the secret is one of them.
  std::ranges::stable_sort(repairs, std::greater(), &Repair::remaining);
  repairs.resize(std::min<std::size_t>(repairs.size(), most));
  std::string text;
  for (const Repair& repair : repairs) {
    text += fmt::format("{} row {} as {}", text.empty() ? "Perhaps you meant" : ", or",
                        repair.row + 1, to_string(game.rules(), repair.reply));
  }
  return text + '.';
}

std::string result_text(const Game& game) {
  const std::string secret =
      game.secret ? fmt::format(" The secret was {}.", to_string(game.rules(), *game.secret)) : "";
  const bool computer = game.mode() == Mode::Computer;
  const std::string guesses = counted(game.row_count() - game.given(), "guess", "guesses");
  if (game.result == Result::OutOfRounds) {
    return (computer ? "You win: the computer is out of rounds." : "Out of rounds.") + secret;
  }
  if (game.result != Result::Broken) return "Game over." + secret;
  if (computer) return fmt::format("The computer broke your code in {}.{}", guesses, secret);
  const std::string hints = game.hints > 0 ? ", with " + counted(game.hints, "hint", "hints") : "";
  return fmt::format("You win in {}{}!{}", guesses, hints, secret);
}

std::string share_command(const Game& game) {
  if (!game.seed && game.puzzle_id.empty()) return "";
  const Rules& rules = game.rules();
  std::string command = "mastermind play ";
  if (game.seed) {
    const bool named = rules.symbols.empty() && !preset_name(rules).empty();
    command += named ? std::string(preset_name(rules)) : to_string(rules);
    if (game.mode() == Mode::Adversary) command += " --adversary";
    command += fmt::format(" --seed {}", *game.seed);
  } else {
    command += "--puzzle " + game.puzzle_id;
  }
  const auto rounds = game.settings.rounds;
  if (rounds != default_rounds(rules, game.given())) {
    command += " --rounds " + (rounds ? std::to_string(*rounds) : "unlimited");
  }
  return command;
}

std::string farewell_text(const Game& game) {
  const std::string command = share_command(game);
  return result_text(game) + (command.empty() ? "" : "\nTo share this game: " + command);
}

std::string loss_text(const Verdict& verdict) {
  if (verdict.optimal && verdict.loss == 0) return "best";
  return fmt::format("{}{:.2f}", verdict.optimal ? '+' : '~', verdict.loss);
}

std::string review_table(const Game& game, const std::vector<Verdict>& review) {
  const Rules& rules = game.rules();
  const int guess_width = std::max(rules.pegs, 5);
  const auto left_width = std::max<std::size_t>(4, std::to_string(review.front().after).size());
  const auto line = [&](auto row, auto guess, auto left, auto cost, auto best) {
    return fmt::format("{:<7} {:<{}}  {:>{}}  {:>5}  {}", row, guess, guess_width, left, left_width,
                       cost, best);
  };
  std::string table = line("Review", "Guess", "Left", "Cost", "Best");
  for (const Verdict& verdict : review) {
    table +=
        '\n' + line(fmt::format("Row {}", verdict.index + 1), to_string(rules, verdict.row.guess),
                    verdict.after, loss_text(verdict), to_string(rules, verdict.best_guess));
  }
  return table;
}

std::string review_summary(const Game& game, const std::vector<Verdict>& review) {
  const Verdict& worst = *std::ranges::max_element(review, {}, &Verdict::loss);
  if (worst.loss < visible_loss) {
    const bool perfect =
        std::ranges::all_of(review, [](const Verdict& each) { return loss_text(each) == "best"; });
    return perfect ? "Every guess was a best one." : "The review found no clear mistake.";
  }
  return fmt::format("Row {} cost most: {}{:.2f} guesses more than {}.", worst.index + 1,
                     worst.optimal ? "" : "about ", worst.loss,
                     to_string(game.rules(), worst.best_guess));
}

std::string_view review_legend() {
  return "Left: the codes that still fit. Cost: the guesses lost on average against the best "
         "play; ~ marks an estimate.";
}

}  // namespace mastermind::game
