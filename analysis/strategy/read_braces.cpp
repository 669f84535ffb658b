#include <fmt/format.h>

#include <cctype>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>

#include "analysis/strategy/formats.hpp"

namespace mastermind::strategy_io {
namespace {

/// strategy = code | '{' code ':' '{' [ reply ':' strategy { ',' reply ':' strategy } ] '}' '}'
class BracesParser {
 public:
  BracesParser(Input& input, const Rules& rules) : input_(input), rules_(lettered(rules)) {}

  void read_all(Strategy& root) {
    read_node(root, 1);
    if (more()) refuse("the end of the file");
  }

 private:
  void read_node(Strategy& node, int depth) {
    input_.count_node(depth);
    const bool has_branches = accept('{');
    node.guess = read_code();
    if (!has_branches) return;
    expect(':');
    expect('{');
    if (!accept('}')) {
      do {
        const Reply reply = read_reply();
        expect(':');
        read_node(add_branch(rules_, node, reply), depth + 1);
      } while (accept(','));
      expect('}');
    }
    expect('}');
    close_node(rules_, node);
  }

  Code read_code() {
    const std::string letters = word("a code");
    if (letters.find_first_not_of(rules_.symbols) != std::string::npos) {
      throw Error(fmt::format("{} is not made of the letters {}; check the board", quote(letters),
                              rules_.symbols));
    }
    return parse_guess(rules_, letters);
  }

  Reply read_reply() {
    const std::string digits = word("a reply");
    if (digits.size() != 2) {
      throw Error(quote(digits) + " is not a reply; braces has two digits, blacks then whites");
    }
    return parse_reply(rules_, std::string{digits[0], '/', digits[1]});
  }

  /// Skips space, and tells whether anything follows it.
  bool more() {
    while (!input_.at_end() && std::isspace(static_cast<unsigned char>(input_.peek())) != 0) {
      input_.take();
    }
    return !input_.at_end();
  }

  bool accept(char mark) {
    if (!more() || input_.peek() != mark) return false;
    input_.take();
    input_.end_token();
    return true;
  }

  void expect(char mark) {
    if (!accept(mark)) refuse(fmt::format("'{}'", mark));
  }

  std::string word(std::string_view wanted) {
    more();
    std::string text;
    while (!input_.at_end() && std::isalnum(static_cast<unsigned char>(input_.peek())) != 0) {
      text += input_.take();
    }
    if (text.empty()) refuse(wanted);
    return text;
  }

  [[noreturn]] void refuse(std::string_view wanted) {
    const std::string found = more() ? quote(std::string(1, input_.peek())) : "the end of the file";
    throw Error(fmt::format("expected {} and found {}; braces looks like {{AB:{{02:BA,10:AA}}}}",
                            wanted, found));
  }

  Input& input_;
  Rules rules_;
};

}  // namespace

StrategyFile read_braces(Input& input) {
  StrategyFile file{.position = input.settle({})};
  check_format(file.position.rules, StrategyFormat::Braces);
  try {
    BracesParser(input, file.position.rules).read_all(file.strategy);
  } catch (const Error& error) {
    throw error.at(fmt::format("line {}: ", input.line()));
  }
  return file;
}

}  // namespace mastermind::strategy_io
