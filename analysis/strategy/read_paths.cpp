#include <fmt/format.h>

#include <algorithm>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "analysis/strategy/formats.hpp"
#include "analysis/strategy/referee.hpp"

namespace mastermind::strategy_io {
namespace {

/// Merges games into one tree, and checks what the tree cannot show: that each line is a true
/// game, that the lines agree, and that each secret has one.
class PathsParser {
 public:
  PathsParser(Input& input, StrategyFile& file)
      : input_(input), file_(file), rules_(file.position.rules) {}

  void read_lines() {
    const std::uint64_t most_games = 2 * count_secrets(rules_);
    for (std::uint64_t games = 0; !input_.at_end() && !file_.misplayed;) {
      line_ = input_.line();
      try {
        read_game();
        if (game_.empty()) continue;
        if (++games > most_games) throw Error("there are more lines than secrets; check the board");
        add_game();
      } catch (const Error& error) {
        throw error.at(fmt::format("line {}: ", line_));
      }
    }
  }

  void check_every_secret() {
    std::ranges::sort(listed_);
    referee::for_each_secret(file_.position, [&](Code secret) {
      if (file_.misplayed) return;
      const auto lines = std::ranges::equal_range(listed_, secret).size();
      if (lines == 1) return;
      file_.misplayed = {secret, lines == 0 ? "no line ends with it" : "two lines end with it"};
    });
    if (!file_.misplayed && (unfinished_ > 0 || listed_.empty())) {
      throw Error(fmt::format("line {}: no game is won there; end each line with a winning row",
                              std::max<std::int64_t>(unfinished_, 1)));
    }
  }

 private:
  void read_game() {
    text_.clear();
    while (!input_.at_end() && input_.peek() != '\n' && input_.peek() != '\r')
      text_ += input_.take();
    if (!input_.at_end()) input_.take();
    game_.clear();
    const auto is_space = [](char c) { return c == ' ' || c == '\t'; };
    const auto end = std::ranges::find(text_, '#');
    for (auto at = text_.begin(); (at = std::find_if_not(at, end, is_space)) != end;) {
      const std::string_view row(at, std::find_if(at, end, is_space));
      at += std::ssize(row);
      const std::size_t equals = row.find('=');
      if (equals == std::string_view::npos) {
        throw Error(quote(row) + " has no reply; write each row as GUESS=REPLY");
      }
      if (!game_.empty() && is_win(rules_, game_.back().reply)) {
        throw Error(quote(row) + " comes after a win; give each secret a line of its own");
      }
      game_.push_back({parse_guess(rules_, row.substr(0, equals)),
                       parse_reply(rules_, row.substr(equals + 1))});
    }
    if (!game_.empty()) input_.end_token();
  }

  void add_game() {
    // An unfinished line is judged last, because a secret that lacks its line is the better clue.
    if (!is_win(rules_, game_.back().reply)) {
      if (unfinished_ == 0) unfinished_ = line_;
      return;
    }
    const Code secret = game_.back().guess;
    for (const Row& row : game_) {
      const Reply truth = referee::reply_to(rules_, row.guess, secret);
      if (truth == row.reply) continue;
      file_.misplayed = {secret, fmt::format("line {} has {}, but the reply is {}", line_,
                                             to_string(rules_, row), to_string(rules_, truth))};
      return;
    }
    merge_game(secret);
    listed_.push_back(secret);
  }

  void merge_game(Code secret) {
    Strategy* node = &file_.strategy;
    bool is_new = listed_.empty();
    for (int turn = 1; const Row& row : game_) {
      if (is_new) {
        input_.count_node(turn);
        node->guess = row.guess;
      } else if (node->guess != row.guess) {
        file_.misplayed = {
            secret,
            fmt::format("guess {} of line {} is {}, but an earlier line plays {} there", turn,
                        line_, to_string(rules_, row.guess), to_string(rules_, node->guess))};
        return;
      }
      if (turn++ == std::ssize(game_)) return;
      const auto branch = std::ranges::find(node->branches, row.reply, &Branch::reply);
      is_new = branch == node->branches.end();
      node = is_new ? &add_branch(rules_, *node, row.reply) : &branch->next;
    }
  }

  Input& input_;
  StrategyFile& file_;
  const Rules& rules_;
  std::string text_;
  std::vector<Row> game_;
  std::vector<Code> listed_;
  std::int64_t line_ = 0;
  std::int64_t unfinished_ = 0;  ///< The first line that does not end in a win.
};

}  // namespace

StrategyFile read_paths(Input& input) {
  StrategyFile file{.position = input.settle({})};
  PathsParser parser(input, file);
  parser.read_lines();
  parser.check_every_secret();
  return file;
}

}  // namespace mastermind::strategy_io
