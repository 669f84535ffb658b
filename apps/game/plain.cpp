#include <fmt/format.h>
#include <fmt/ranges.h>
#include <strings.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <iterator>
#include <sstream>
#include <utility>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "cli/arguments.hpp"
#include "cli/terminal.hpp"
#include "game/views.hpp"
#include "game/words.hpp"

namespace mastermind::game {
namespace {

constexpr std::string_view guessing_help = R"(Type a guess, or one of these:
  hint           a good guess; in a puzzle, the next deduction
  why            in a puzzle, the row that your last answer breaks
  random         play a random guess unlike any before
  copy N         start from row N, then type the changes
  disable COLOR  keep a color out of random guesses
  enable COLOR   let it back in
  giveup         show the secret)";

constexpr std::string_view replying_help = R"(Type the reply to the guess, or one of these:
  fix N REPLY    correct your reply to row N
  giveup         end this game)";

constexpr std::string_view common_help = R"(  history        the rows so far
  count          turn the count of the codes that fit on or off
  rules          the rules of this game
  new            start another game
  quit           leave)";

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(spaces)));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

/// The first word, and the rest.
std::pair<std::string, std::string_view> split_word(std::string_view text) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  return {std::string(word), trimmed(text.substr(word.size()))};
}

int parse_row_number(std::string_view text) {
  if (const auto number = cli::whole_number<int>(text)) return *number;
  throw Error(fmt::format("give the number of a row, not {}", quote(text)));
}

int parse_color(const Rules& rules, std::string_view text) {
  try {
    return parse_typed_guess(
        {.pegs = 1, .colors = rules.colors, .symbols = rules.symbols, .names = rules.names},
        text)[0];
  } catch (const Error&) {
    throw Error(fmt::format("{} is not a color; use one of {}", quote(text),
                            rules.names.empty() ? symbols_of(rules) : listed(rules.names, "or")));
  }
}

/// The line with each dot as the peg of the copied row in its place.
std::string with_kept_pegs(const Rules& rules, std::string_view line, Code copied) {
  std::string text(line);
  std::istringstream stream(text);
  std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
  if (std::ssize(words) == rules.pegs) {
    for (int peg = 0; peg < rules.pegs; ++peg) {
      if (words[peg] == ".") words[peg] = spell_color(rules, copied[peg]);
    }
    return fmt::format("{}", fmt::join(words, " "));
  }
  if (std::ssize(text) == rules.pegs) {
    const std::string kept = to_string(rules, copied);
    for (std::size_t i = 0; i < text.size(); ++i) text[i] = text[i] == '.' ? kept[i] : text[i];
  }
  return text;
}

class PlainView {
 public:
  explicit PlainView(Session& session) : session_(session) {}

  void run() {
    introduce();
    while (catch_up()) {
      const auto line = read_line();
      if (!line || strcasecmp(std::string(trimmed(*line)).c_str(), "quit") == 0) break;
      try {
        obey(trimmed(*line));
      } catch (const Error& error) {
        say(sentence(error.what()));
      }
    }
    session_.save();
    if (session_.is_saved()) {
      say(saved_text);
    } else if (session_.is_open()) {
      tell_result(game());
    }
  }

 private:
  const Game& game() const { return session_.game(); }
  const Rules& rules() const { return game().rules(); }
  bool computer() const { return game().mode() == Mode::Computer; }

  static void say(std::string_view text) {
    if (!text.empty()) fmt::print("{}\n", text);
  }

  std::optional<std::string> read_line() {
    if (interactive_) {
      const auto rounds = game().settings.rounds;
      const std::string round = fmt::format("Round {}{}", game().row_count() + 1,
                                            rounds ? fmt::format(" of {}", *rounds) : "");
      fmt::print("{}> ", game().over() || session_.phase() == Phase::Stuck ? "" : round);
    }
    if (std::fflush(stdout) != 0) return {};
    const auto start = std::chrono::steady_clock::now();
    auto line = input_.next();
    session_.pass_time(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    if (interactive_ && !line) fmt::print("\n");
    return line;
  }

  void introduce() {
    rows_told_ = 0;
    old_rows_ = session_.is_resumed() ? game().row_count() : 0;
    grade_told_ = !interactive_ && !game().settings.difficulty;
    result_told_ = false;
    news_ = true;
    if (interactive_ || is_beginner(rules())) {
      tell_rules();
    } else {
      say(goal_text(game().settings));
    }
    say(fmt::format("The colors are {}. Type help for the commands.",
                    rules().names.empty() ? fmt::format("{}", fmt::join(symbols_of(rules()), " "))
                                          : listed(rules().names)));
    say(occasion_text(session_));
  }

  void tell_rules() const {
    say(goal_text(game().settings));
    const bool counts = rules().feedback == Feedback::Counts;
    say(rules().feedback == Feedback::Positional ? "A reply has a mark for each hole:"
        : counts                                 ? "A reply is blacks/whites:"
                                                 : "A reply is the number of blacks:");
    for (const auto& [mark, name] : {std::pair{'B', "black"}, {'W', "white"}, {'-', "gray"}}) {
      const std::string_view meaning = mark_meaning(rules(), mark);
      if (!meaning.empty()) say(fmt::format("  {} ({}): {}", name, mark, meaning));
    }
  }

  /// Waits for the analysis, and tells what the last line led to. False if play cannot go on.
  bool catch_up() {
    tell_progress();
    while (session_.busy()) {
      std::fflush(stdout);
      if (cli::was_interrupted()) return false;
      session_.wait(0.1);
      tell_progress();
    }
    const Findings& findings = session_.findings();
    if (session_.phase() == Phase::Failed) return false;
    if (std::exchange(hint_asked_, false)) {
      say(findings.tip ? findings.tip->text : sentence(findings.trouble));
    }
    if (std::exchange(news_, false)) tell_findings(findings);
    return true;
  }

  void tell_progress() {
    for (; rows_told_ < game().row_count(); ++rows_told_) {
      if (rows_told_ < std::max(game().given, old_rows_) ||
          (computer() && game().secret && !replied_)) {
        tell_row(rows_told_);
      } else if (!computer()) {
        say(to_string(rules(), game().rows[rows_told_].reply));
      }
    }
    if (game().grade && !std::exchange(grade_told_, true)) tell_grade();
    if (game().over() && !std::exchange(result_told_, true)) tell_result(game());
  }

  void tell_grade() const {
    if (game().grade) say(fmt::format("This puzzle is graded {}.", to_string(*game().grade)));
  }

  void tell_row(int row) const {
    const bool timed = interactive_ && row >= game().given;
    say(fmt::format("Row {}: {}{}", row + 1, spell(rules(), game().rows[row]),
                    timed ? "  " + clock_text(game().row_seconds[row]) : ""));
  }

  void tell_result(const Game& ended) const {
    say(farewell_text(ended));
    if (interactive_) say(fmt::format("The game took {}.", clock_text(ended.seconds)));
  }

  void tell_findings(const Findings& findings) const {
    if (session_.counting() && findings.count) say(sentence(count_text(*findings.count)));
    if (findings.proposal) {
      say(fmt::format("Guess {}: {}", game().row_count() + 1, spell(rules(), *findings.proposal)));
    }
    if (findings.contradiction) {
      say(contradiction_text(*findings.contradiction));
      for (const int row : findings.contradiction->conflict) tell_row(row);
      say(repairs_text(game(), *findings.contradiction, 4));
      say("Type fix N REPLY to correct row N.");
    }
    if (!findings.review.empty()) {
      say(review_table(game(), findings.review));
      say(review_legend(findings.review));
      say(review_summary(game(), findings.review));
    }
    say(sentence(findings.trouble));
    if (game().over()) say("Type new to play again, rules to read the rules, or quit.");
  }

  void obey(std::string_view line) {
    const std::optional<Code> copied = std::exchange(copied_, std::nullopt);
    // A color may have the name of a command.
    const bool is_named_guess = !rules().names.empty() && !computer() && is_guess_text(line);
    if ((!is_named_guess && run_command(line)) || (line.empty() && !copied)) return;
    if (game().over()) throw Error("this game is over; type new or quit");
    if (session_.phase() == Phase::Stuck) throw Error("correct a row first: type fix N REPLY");
    if (computer()) {
      session_.reply(parse_typed_reply(rules(), line));
      replied_ = true;
    } else {
      session_.guess(read_guess(line, copied));
    }
    news_ = true;
  }

  Code read_guess(std::string_view line, std::optional<Code> copied) const {
    if (copied && line.empty()) return *copied;
    // The game gives the reasons for repeats and blanks, since a player cannot add a flag now.
    Rules loose = rules();
    loose.repeats = Repeats::All;
    loose.blanks = true;
    return parse_typed_guess(loose, copied ? with_kept_pegs(rules(), line, *copied) : line);
  }

  bool is_guess_text(std::string_view line) const {
    try {
      read_guess(line, {});
      return true;
    } catch (const Error&) {
      return false;
    }
  }

  bool run_command(std::string_view line) {
    const auto split = split_word(line);
    const std::string_view rest = split.second;
    const auto starts = [&](const char* name) {
      return strcasecmp(split.first.c_str(), name) == 0;
    };
    const auto is = [&](const char* name) { return starts(name) && rest.empty(); };
    if (is("help") || is("?")) {
      say(computer() ? replying_help : guessing_help);
      say(common_help);
    } else if (is("rules")) {
      tell_rules();
      tell_grade();
    } else if (is("start") && session_.is_open() && !is_guess_text(line)) {
      say(computer() ? "The game has begun: type the reply." : "The game has begun: type a guess.");
    } else if (is("why")) {
      const std::optional<Code> answer = wrong_answer(game());
      say(answer ? breach_text(game(), *answer) : "Ask that after a wrong answer to a puzzle.");
    } else if (is("history")) {
      for (int row = 0; row < game().row_count(); ++row) tell_row(row);
    } else if (is("hint")) {
      session_.ask_for_hint();
      hint_asked_ = true;
    } else if (is("count")) {
      session_.set_counting(!session_.counting());
      news_ = session_.counting() && !game().over();
      if (!news_) say(session_.counting() ? "The count is on." : "The count is off.");
    } else if (is("random")) {
      play_random();
    } else if (starts("copy")) {
      copy(parse_row_number(rest));
    } else if (starts("disable") || starts("enable")) {
      const int color = parse_color(rules(), rest);
      session_.switch_color(color, starts("enable"));
      say(sentence(color_text(rules(), color) + (starts("enable") ? " is on" : " is off")));
    } else if (starts("fix")) {
      fix(rest);
    } else if (is("giveup")) {
      session_.give_up();
      news_ = true;
    } else if (is("new")) {
      start_over();
    } else {
      return false;
    }
    return true;
  }

  /// The old secret is shown only once there is a new game, which may be refused.
  void start_over() {
    const std::optional<Game> abandoned = session_.is_open() ? std::optional(game()) : std::nullopt;
    session_.new_game(game().settings);
    if (abandoned) tell_result(*abandoned);
    replied_ = false;
    introduce();
  }

  void play_random() {
    const Code guess = session_.random_guess();
    say("Guessing " + spell(rules(), guess));
    session_.guess(guess);
    news_ = true;
  }

  void copy(int number) {
    if (computer() || game().over()) throw Error("there is no guess for you to make now");
    copied_ = guess_of_row(game(), number);
    say(fmt::format("Copied {}. Type it with a dot for each peg to keep; an empty line keeps all.",
                    spell(rules(), *copied_)));
  }

  void fix(std::string_view text) {
    const auto [number, reply] = split_word(text);
    const int row = parse_row_number(number);
    session_.correct(row, parse_typed_reply(rules(), reply));
    news_ = true;
  }

  Session& session_;
  cli::LineInput input_;
  /// Prompts and times are for a person. A script's output is the same on every run without them.
  bool interactive_ = isatty(STDIN_FILENO) != 0;
  std::optional<Code> copied_;
  int rows_told_ = 0;
  int old_rows_ = 0;         ///< Those that a saved game came with.
  bool grade_told_ = false;  ///< A script gets it only if it has asked for a grade.
  bool result_told_ = false;
  bool news_ = false;  ///< Whether the findings have changed since they were told.
  bool hint_asked_ = false;
  bool replied_ = false;  ///< Whether the player, and not --secret, answers the computer.
};

}  // namespace

void play_plain(Session& session) {
  PlainView(session).run();
}

}  // namespace mastermind::game
