#include "game/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include <mastermind/notation.hpp>
#include <mastermind/presets.hpp>

#include "cli/text.hpp"
#include "game/width.hpp"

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

std::string_view name_of(const Rules& rules, int color) {
  if (!rules.names.empty()) return rules.names[color];
  return rules.symbols.empty() ? color_name(color) : "";
}

std::string color_text(const Rules& rules, int color) {
  const std::string text = fmt::format("color {}", symbols_of(rules)[color]);
  const std::string_view name = name_of(rules, color);
  return name.empty() ? text : fmt::format("{} ({})", text, name);
}

std::string past_limits(std::string_view feature, const Rules& rules) {
  return fmt::format(
      "{}x{} is too large for {}, which takes up to 10 pegs and as many codes as 8x8; choose a "
      "smaller board",
      rules.pegs, rules.colors, feature);
}

std::string_view preset_name(const Rules& rules) {
  const auto* const found = std::ranges::find(presets, bare_rules(rules), &Preset::rules);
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
    text +=
        fmt::format(" The first {} played for you, and only one code fits.",
                    settings.given_rows > 0 ? counted(settings.given_rows, "round is", "rounds are")
                                            : "rounds are");
  }
  if (settings.mode == Mode::Adversary) {
    text += " The adversary changes the secret to keep it hard, but never against a reply.";
  }
  return text;
}

std::string occasion_text(const Session& session) {
  const Game& game = session.game();
  if (game.day.empty()) return session.is_resumed() ? "Your saved game goes on." : "";
  return fmt::format("{} daily game of {}{}.{}", session.is_resumed() ? "Your" : "This is the",
                     game.day, session.is_resumed() ? " goes on" : "",
                     game.is_replay ? " You have played it before, so it does not count." : "");
}

std::string_view mark_meaning(const Rules& rules, char mark) {
  if (mark == 'B') return "right color and hole";
  if (mark == 'W') return rules.feedback != Feedback::Exact ? "right color, wrong hole" : "";
  return rules.feedback == Feedback::Positional ? "no match" : "";
}

std::string count_text(const Fitting& count) {
  if (count.count == 0) return "Too many codes to count";
  return (count.is_complete ? "" : "At least ") + counted(count.count, "code fits", "codes fit");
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

std::string breach_text(const Game& game, Code answer) {
  const Rules& rules = game.rules();
  std::vector<int> broken = broken_rows(game, answer);
  if (broken.empty()) return "The rules do not allow that code as a secret.";
  const Row& row = game.rows[broken.front()];
  std::string text = fmt::format(
      "That answer breaks row {}, which would have had {} and not {}.", broken.front() + 1,
      to_string(rules, score(rules, row.guess, answer)), to_string(rules, row.reply));
  broken.erase(broken.begin());
  if (broken.empty()) return text;
  return fmt::format("{} It breaks row{} {} too.", text, broken.size() > 1 ? "s" : "",
                     cli::row_numbers(broken));
}

std::string result_text(const Game& game) {
  const std::string secret =
      game.secret ? fmt::format(" The secret was {}.", spell(game.rules(), *game.secret)) : "";
  const bool computer = game.mode() == Mode::Computer;
  const std::string guesses = counted(game.guesses(), "guess", "guesses");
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
  if (game.seed || !game.day.empty()) {
    const bool named = rules.symbols.empty() && !preset_name(rules).empty();
    command += named ? std::string(preset_name(rules)) : to_string(rules);
    command += kind_flags(game.settings);
    command += game.day.empty() ? fmt::format(" --seed {}", *game.seed) : " --daily";
  } else {
    command += "--puzzle " + game.puzzle_id;
  }
  const auto rounds = game.settings.rounds;
  if (rounds != default_rounds(rules, game.given)) {
    command += " --rounds " + (rounds ? std::to_string(*rounds) : "unlimited");
  }
  return command;
}

std::string share_lines(const Game& game) {
  const bool won = game.result == Result::Broken;
  std::string text = fmt::format(
      "Mastermind daily {}: {} {}{}{}", game.day, won ? "solved in" : "not solved after",
      counted(game.guesses(), "guess", "guesses"),
      game.hints > 0 ? ", with " + counted(game.hints, "hint", "hints") : "",
      game.is_replay ? " (played again)" : "");
  for (int row = game.given; row < game.row_count(); ++row) {
    text += '\n';
    for (const char mark : marks_of(game.rules(), game.rows[row].reply)) {
      text += mark == 'B' ? "⚫" : mark == 'W' ? "⚪" : "➖";
    }
  }
  return text + '\n' + share_command(game);
}

std::string farewell_text(const Game& game) {
  if (!game.day.empty()) return result_text(game) + "\n\n" + in_locale(share_lines(game)) + '\n';
  const std::string command = share_command(game);
  return result_text(game) + (command.empty() ? "" : "\nTo share this game: " + command);
}

std::string loss_text(const Rules& rules, const Verdict& verdict) {
  if (grade_of(rules, verdict) == Grade::Best) return to_string(Grade::Best);
  return fmt::format("{}{:.2f}", verdict.optimal ? '+' : '~', verdict.loss);
}

std::string review_table(const Game& game, const std::vector<Verdict>& review) {
  const Rules& rules = game.rules();
  int guess_width = 5;
  for (const Verdict& verdict : review) {
    guess_width = std::max(guess_width, columns_of(spell(rules, verdict.row.guess)));
  }
  const auto left_width = std::max<std::size_t>(4, std::to_string(review.front().after).size());
  const auto line = [&](auto row, const auto& guess, auto left, auto cost, auto best) {
    return fmt::format("{:<7} {}  {:>{}}  {:>5}  {}", row, padded(guess, guess_width), left,
                       left_width, cost, best);
  };
  std::string table = line("Review", "Guess", "Left", "Cost", "Best");
  for (const Verdict& verdict : review) {
    table +=
        '\n' + line(fmt::format("Row {}", verdict.index + 1), spell(rules, verdict.row.guess),
                    verdict.after, loss_text(rules, verdict), spell(rules, verdict.best_guess));
  }
  return table;
}

std::string review_summary(const Game& game, const std::vector<Verdict>& review) {
  const Verdict& worst = *std::ranges::max_element(review, {}, &Verdict::loss);
  if (worst.loss < visible_loss) {
    const bool perfect = std::ranges::all_of(
        review, [&](const Verdict& each) { return grade_of(game.rules(), each) == Grade::Best; });
    return perfect ? "Every guess was a best one." : "The review found no clear mistake.";
  }
  return fmt::format("Row {} cost most: {}{:.2f} guesses more than {}.", worst.index + 1,
                     worst.optimal ? "" : "about ", worst.loss,
                     spell(game.rules(), worst.best_guess));
}

std::string review_legend(const std::vector<Verdict>& review) {
  std::string text =
      "Left: the codes that still fit. Cost: the guesses lost on average against the best play; ~ "
      "marks an estimate.";
  std::vector<int> rows;
  for (const Verdict& verdict : review) {
    if (verdict.source == Source::Book) rows.push_back(verdict.index);
  }
  if (rows.empty()) return text;
  return fmt::format("{} The advice for row{} {} comes from the opening book.", text,
                     rows.size() > 1 ? "s" : "", cli::row_numbers(rows));
}

}  // namespace mastermind::game
