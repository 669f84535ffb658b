#include <fmt/format.h>
#include <strings.h>

#include <optional>
#include <string>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/puzzle.hpp>

#include "cli/options.hpp"
#include "commands.hpp"
#include "game/screen/curses_terminal.hpp"
#include "game/views.hpp"

namespace mastermind::cli {
namespace {

game::Mode read_game_mode(const Arguments& arguments) {
  const bool puzzle = arguments.has("--puzzle") || arguments.has("--difficulty");
  if (!puzzle && !arguments.has("--adversary")) {
    return arguments.has("--computer") ? game::Mode::Computer : game::Mode::Standard;
  }
  const std::string_view flag = arguments.has("--puzzle") ? "--puzzle"
                                : puzzle                  ? "--difficulty"
                                                          : "--adversary";
  for (const char* other : {"--adversary", "--computer"}) {
    if (other != flag && arguments.has(other)) {
      throw Error(fmt::format("{} and {} are different games; choose one", flag, other));
    }
  }
  if (arguments.has("--secret")) {
    throw Error(fmt::format("{} chooses its own secret; leave out --secret", flag));
  }
  return puzzle ? game::Mode::Puzzle : game::Mode::Adversary;
}

std::optional<int> read_rounds(const Arguments& arguments, int usual) {
  const std::string text = arguments.text("--rounds").value_or("");
  if (strcasecmp(text.c_str(), "unlimited") == 0) return {};
  try {
    return arguments.integer("--rounds", 1, game::most_rounds).value_or(usual);
  } catch (const Error& error) {
    throw Error(fmt::format("{}, or unlimited", error.what()));
  }
}

/// Takes the grade and the number of rows, or the rows and rules of an ID.
void read_puzzle_option(const Arguments& arguments, game::Setup& setup) {
  setup.settings.difficulty =
      arguments.choice<Difficulty>("--difficulty", {"easy", "medium", "hard", "expert"});
  if (setup.settings.difficulty) setup.settings.given_rows = 0;
  if (!arguments.has("--puzzle")) return;
  const std::string text = *arguments.text("--puzzle");
  if (text.find_first_not_of("+-0123456789") == std::string::npos) {
    setup.settings.given_rows = *arguments.integer("--puzzle", 1, max_puzzle_rows);
    return;
  }
  const Position puzzle = parse_puzzle_id(text);
  for (const char* flag : {"--difficulty", "--daily"}) {
    if (arguments.has(flag)) throw Error(fmt::format("an ID is one puzzle; leave out {}", flag));
  }
  const Rules asked = apply_rule_options(puzzle.rules, arguments);
  Rules& rules = setup.settings.rules;
  if (!arguments.has("BOARD")) rules = puzzle.rules;
  const bool same_board = rules.pegs == puzzle.rules.pegs && rules.colors == puzzle.rules.colors;
  // As text, rules that spell out the default symbols equal rules that leave them out.
  if (!same_board || to_string(asked) != to_string(puzzle.rules)) {
    throw Error(fmt::format("that puzzle is for {}; leave out the board and its flags",
                            to_string(puzzle.rules)));
  }
  if (puzzle.rows.empty()) throw Error("that ID has no rows; give the ID of a puzzle");
  rules = puzzle.rules;
  rules.names = asked.names;
  setup.settings.given_rows = static_cast<int>(puzzle.rows.size());
  setup.puzzle = puzzle.rows;
}

game::Setup read_game_setup(Call& arguments) {
  game::Setup setup{.seed = arguments.seed("--seed"),
                    .count = arguments.has("--count"),
                    .review = !arguments.has("--no-review"),
                    .resources = arguments.start().resources};
  game::Settings& settings = setup.settings;
  settings.mode = read_game_mode(arguments);
  settings.daily = arguments.has("--daily");
  for (const char* flag : {"--seed", "--secret", "--computer"}) {
    if (settings.daily && arguments.has(flag)) {
      throw Error(fmt::format("--daily deals the same game to everyone; leave out {}", flag));
    }
  }
  if (arguments.has("BOARD")) settings.rules = parse_board(*arguments.text("BOARD"));
  const bool puzzle = settings.mode == game::Mode::Puzzle;
  const Rules board = settings.rules;
  settings.rules = apply_rule_options(board, arguments);
  if (puzzle) read_puzzle_option(arguments, setup);
  check_rules(settings.rules);
  const Rules& named = game::is_beginner(board) ? board : settings.rules;
  settings.rounds =
      read_rounds(arguments, game::default_rounds(named, puzzle ? settings.given_rows : 0));
  if (const auto secret = arguments.text("--secret")) {
    setup.secret = parse_secret(settings.rules, *secret);
  }
  return setup;
}

/// Any saved game, or those of the board and the kind that the command line names.
game::GameFilter read_wanted_games(const Arguments& arguments, const game::Settings& settings) {
  return [settings, any_board = !arguments.has("BOARD")](const game::Game& saved) {
    return (any_board || game::bare_rules(saved.rules()) == game::bare_rules(settings.rules)) &&
           (settings.mode == game::Mode::Standard || saved.mode() == settings.mode);
  };
}

ExitStatus run_play(Call& arguments) {
  game::Setup setup = read_game_setup(arguments);
  const bool plain = arguments.has("--plain") || !game::has_full_screen();
  std::optional<game::Store> store;
  if (!plain || arguments.has("--resume") || arguments.has("--daily")) {
    setup.store = &store.emplace(game::state_folder());

    if (plain) store->on_note = warn;
    store->read();
  }
  // The day's game is taken up in any case.
  if (arguments.has("--resume") && !setup.settings.daily) {
    setup.resume = read_wanted_games(arguments, setup.settings);
  }
  game::Session session(setup);
  if (setup.resume && !session.is_resumed()) {
    store->note("there is no such saved game, so this is a new one");
  }
  if (plain) {
    game::play_plain(session);
  } else {
    game::play_on_screen(session, arguments.has("--menu"));
    // The screen has shown these, but it is gone now.
    for (const std::string& note : store->notes()) warn(note);
  }
  if (session.phase() != game::Phase::Failed) return ExitStatus::Answered;
  fmt::print(stderr, "mastermind: {}\n", session.findings().trouble);
  return session.game().mode() == game::Mode::Puzzle ? ExitStatus::No : ExitStatus::BadUsage;
}

}  // namespace

Command play_command() {
  Operand board = board_operand();
  board.help += " (default classic)";
  return {
      .name = "play",
      .summary = "Play a game in the terminal",
      .operands = {board},
      .options = {{"--rounds", "N|unlimited", "Guesses allowed (default 10, and 6 for beginner)"},
                  {"--seed", "N", "Deal the same game every time"},
                  {"--secret", "CODE", "Use this secret; with --computer, watch it being broken"},
                  {"--puzzle", "N|ID",
                   "Start from N given rows that leave one code, or from a puzzle's ID"},
                  {"--difficulty", "easy|medium|hard|expert", "Solve a puzzle of this grade"},
                  {"--daily", "", "Play today's game, which is the same for everyone"},
                  {"--resume", "", "Go on with the latest game that was left unfinished"},
                  {"--adversary", "", "Play a codemaker whose secret is whatever stays hardest"},
                  {"--computer", "", "Hold the secret yourself, and type the replies"},
                  {"--count", "", "Show how many codes still fit"},
                  {"--no-review", "", "Skip the review after each game"},
                  {"--time-limit", "SECONDS",
                   "For each hint, computer's guess and review (default 1 to 3)"},
                  {"--menu", "", "Open the menu first"},
                  {"--plain", "", "Play line by line, as in a pipe, instead of on the full screen"},
                  rule_options,
                  machine_options},
      .examples = {"mastermind play", "mastermind play beginner", "mastermind play hard --puzzle 5",
                   "mastermind play 8x8 --rounds 16 --blanks", "mastermind play --computer",
                   "mastermind play --difficulty hard", "mastermind play --daily",
                   "mastermind play --plain --seed 7"},
      .converse = run_play};
}

}  // namespace mastermind::cli
