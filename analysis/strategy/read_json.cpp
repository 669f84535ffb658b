#include <fmt/format.h>

#include <iterator>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "analysis/strategy/formats.hpp"

// The file is read as a stream of events, since a document of millions of nodes would take many
// times the memory of the tree.
namespace mastermind::strategy_io {
namespace {

enum class Event : char { Open, Close, Key, Text, Other };

/// Builds the tree from the events of the value of "tree".
class TreeBuilder {
 public:
  TreeBuilder(Input& input, StrategyFile& file)
      : input_(input), rules_(file.position.rules), next_(&file.strategy) {}

  void on(Event event, std::string_view text) {
    if (next_ != nullptr) return start_node(event, text);
    Frame& frame = frames_.back();
    if (frame.state == State::Keys) return on_key(frame, event, text);
    if (frame.state == State::Guess && event == Event::Text) {
      frame.node->guess = parse_guess(rules_, text);
      frame.state = State::Keys;
    } else if (frame.state == State::Replies && event == Event::Open) {
      frame.state = State::Branches;
    } else if (frame.state == State::Branches && event == Event::Key) {
      next_ = &add_branch(rules_, *frame.node, parse_reply(rules_, text));
    } else if (frame.state == State::Branches) {
      frame.state = State::Keys;
    } else {
      refuse();
    }
  }

 private:
  enum class State { Keys, Guess, Replies, Branches };
  struct Frame {
    Strategy* node = nullptr;
    State state = State::Keys;
    bool has_guess = false;
    bool has_replies = false;
  };

  void start_node(Event event, std::string_view text) {
    input_.count_node(static_cast<int>(frames_.size()) + 1);
    if (event == Event::Other) refuse();
    if (event == Event::Text) next_->guess = parse_guess(rules_, text);
    if (event == Event::Open) frames_.push_back({.node = next_});
    next_ = nullptr;
  }

  void on_key(Frame& frame, Event event, std::string_view key) {
    if (event == Event::Close && frame.has_guess) {
      close_node(rules_, *frame.node);
      frames_.pop_back();
    } else if (key == "guess" && !std::exchange(frame.has_guess, true)) {
      frame.state = State::Guess;
    } else if (key == "replies" && !std::exchange(frame.has_replies, true)) {
      frame.state = State::Replies;
    } else {
      refuse();
    }
  }

  [[noreturn]] static void refuse() {
    throw Error(R"(a node is malformed; write "CODE" or {"guess": "CODE", "replies": {...}})");
  }

  Input& input_;
  const Rules& rules_;
  Strategy* next_;  ///< The node that the next event starts, if it must start one.
  std::vector<Frame> frames_;
};

/// Everything outside the tree, as values by their paths: `/rules/pegs`, `/rows/0/guess`. An object
/// or a list is there too, as `{` or `[`.
class Header {
 public:
  bool has(const std::string& path) const { return values_.contains(path); }

  void set(const std::string& path, std::string_view value) {
    bytes_ += path.size() + value.size();
    if (bytes_ > 1 << 20) throw Error("the fields beside the tree are over the limit of 1 MiB");
    if (!values_.emplace(path, value).second) throw Error(quote(path) + " appears twice; keep one");
  }

  void check_version(bool required) const {
    if ((required || has("/format")) && text("/format") != json_format_name) {
      throw Error(fmt::format(R"("format" is not "{}"; check the path)", json_format_name));
    }
    if ((required || has("/version")) &&
        (number("/version") < 1 || number("/version") > json_version)) {
      throw Error(
          fmt::format("this is version {} of the format, and this program reads versions 1 to {}; "
                      "use a newer mastermind",
                      number("/version"), json_version));
    }
  }

  bool has_codebook() const { return has("/only_secrets") && number("/version") >= 2; }

  std::optional<Rules> rules() const {
    if (!has("/rules")) return {};
    Rules rules{.pegs = number("/rules/pegs"), .colors = number("/rules/colors")};
    if (has("/rules/repeats")) rules.repeats = parse_repeats(text("/rules/repeats"));
    if (has("/rules/feedback")) rules.feedback = parse_feedback(text("/rules/feedback"));
    if (has("/rules/blanks")) rules.blanks = truth("/rules/blanks");
    check_rules(rules);
    if (has("/rules/symbols") && text("/rules/symbols") != symbols_of(rules)) {
      rules.symbols = text("/rules/symbols");
    }
    check_rules(rules);
    return rules;
  }

  std::vector<Row> rows(const Rules& rules) const {
    if (text("/rows") != "[") throw Error(R"("rows" is not a list; write [] for none)");
    std::vector<Row> rows;
    for (std::string row; has(row = "/rows/" + std::to_string(rows.size()));) {
      rows.push_back(
          {parse_guess(rules, text(row + "/guess")), parse_reply(rules, text(row + "/reply"))});
    }
    check_row_count(rows.size());
    return rows;
  }

 private:
  const std::string& text(const std::string& path) const {
    if (!has(path)) throw Error(fmt::format("{} is missing; check that it is a strategy", path));
    return values_.at(path);
  }

  int number(const std::string& path) const {
    if (const auto value = notation::number_in(text(path), 0, 999'999'999))
      return static_cast<int>(*value);
    throw Error(fmt::format("{} cannot be {}; use a small whole number", path, quote(text(path))));
  }

  bool truth(const std::string& path) const {
    if (text(path) == "true" || text(path) == "false") return text(path) == "true";
    throw Error(fmt::format("{} cannot be {}; use true or false", path, quote(text(path))));
  }

  std::map<std::string, std::string> values_;
  std::size_t bytes_ = 0;
};

/// Sends each event of the JSON parser to the header or the tree. Keys may come in any order, so a
/// tree that comes before the rules waits as a list of events.
class JsonHandler {
 public:
  JsonHandler(Input& input, StrategyFile& file) : input_(input), file_(file), tree_(input, file) {}

  bool null() { return on(Event::Other, "null"); }
  bool boolean(bool value) { return on(Event::Other, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return on(Event::Other, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return on(Event::Other, std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& text) { return on(Event::Other, text); }
  bool string(const std::string& text) { return on(Event::Text, text); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool key(const std::string& text) { return on(Event::Key, text); }
  bool start_object(std::size_t /*size*/) { return on(Event::Open, "{"); }
  bool start_array(std::size_t /*size*/) { return on(in_tree_ ? Event::Other : Event::Open, "["); }
  bool end_object() { return on(Event::Close, ""); }
  bool end_array() { return on(Event::Close, ""); }
  bool parse_error(std::size_t /*at*/, const std::string& token, const std::exception& /*error*/) {
    if (input_.at_end()) throw Error("the JSON is cut short or ends badly; write the file again");
    throw Error("the JSON is malformed at " +
                quote(token.substr(token.size() - std::min<std::size_t>(token.size(), 30))));
  }

  void finish() {
    header_.check_version(true);
    if (!header_.has("/tree")) throw Error(R"(there is no "tree"; check that it is a strategy)");
    if (!settled_) settle();
    for (std::string_view rest = waiting_; !rest.empty();) {
      const std::size_t length = static_cast<unsigned char>(rest[1]);
      tree_.on(static_cast<Event>(rest[0]), rest.substr(2, length));
      rest.remove_prefix(2 + length);
    }
    if (header_.has("/rows")) file_.position.rows = header_.rows(file_.position.rules);
    if (!header_.has_codebook()) return;
    std::vector<Code> codes;
    std::istringstream words(secrets_);
    for (std::string word; std::getline(words, word);)
      codes.push_back(parse_secret(file_.position.rules, word));
    if (codes.empty()) throw Error(R"("only_secrets" is not a list of codes)");
    file_.position.codebook = Codebook(std::move(codes));
  }

 private:
  struct Container {
    std::string path;
    std::string key;                ///< Of the current member, in an object.
    std::optional<int> next_index;  ///< In a list.
  };

  bool on(Event event, std::string_view text) {
    input_.end_token();
    in_tree_ ? on_tree(event, text) : on_header(event, text);
    return true;
  }

  void on_tree(Event event, std::string_view text) {
    if (settled_ || event == Event::Other) {
      if (!settled_) throw Error("the tree holds a value that is neither a code nor an object");
      tree_.on(event, text);
    } else {
      text = text.substr(0, 100);  // Still too long to be a code, a reply or a key.
      waiting_.append({static_cast<char>(event), static_cast<char>(text.size())}).append(text);
    }
    tree_nesting_ += event == Event::Open ? 1 : event == Event::Close ? -1 : 0;
    in_tree_ = tree_nesting_ > 0;
    if (tree_nesting_ > 2 * max_depth + 2) input_.count_node(max_depth + 1);
  }

  void on_header(Event event, std::string_view text) {
    if (event == Event::Close) return open_.pop_back();
    if (event == Event::Key) {
      open_.back().key = text;
      if (open_.size() == 1 && text == "tree") start_tree();
      return;
    }
    // That list may be far longer than the header's limit.
    if (open_.size() == 2 && open_.back().path == "/only_secrets" && event != Event::Open) {
      if (secrets_.size() > 1 << 28) throw Error(R"("only_secrets" is over the limit of 256 MiB)");
      secrets_.append(text).push_back('\n');
      return;
    }
    std::string path;
    if (!open_.empty()) {
      Container& parent = open_.back();
      path = parent.path + '/' +
             (parent.next_index ? std::to_string((*parent.next_index)++) : parent.key);
    }
    header_.set(path, text);
    if (event != Event::Open) return;
    if (open_.size() == 32) throw Error("a field beside the tree is over the limit of 32 levels");
    open_.push_back({.path = path, .next_index = text == "[" ? std::optional(0) : std::nullopt});
  }

  void start_tree() {
    header_.set("/tree", "");
    header_.check_version(false);
    if (header_.has("/rules")) settle();
    in_tree_ = true;
  }

  void settle() {
    file_.position = input_.settle(header_.rules());
    settled_ = true;
  }

  Input& input_;
  StrategyFile& file_;
  Header header_;
  TreeBuilder tree_;
  std::vector<Container> open_;
  std::string waiting_;  ///< For each event: its kind, the length of its text, and the text.
  std::string secrets_;  ///< The items of `only_secrets`, one a line.
  int tree_nesting_ = 0;
  bool in_tree_ = false;
  bool settled_ = false;
};

/// An Input as the iterator that the JSON parser wants. The end iterator has none.
struct InputCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  Input* input = nullptr;

  char operator*() const { return input->peek(); }
  InputCursor& operator++() {
    input->take();
    return *this;
  }
  bool operator==(const InputCursor& /*end*/) const { return input->at_end(); }
};

}  // namespace

StrategyFile read_json(Input& input) {
  StrategyFile file;
  JsonHandler handler(input, file);
  try {
    nlohmann::json::sax_parse(InputCursor{&input}, InputCursor{}, &handler);
  } catch (const Error& error) {
    throw error.at(fmt::format("line {}: ", input.line()));
  }
  handler.finish();
  return file;
}

}  // namespace mastermind::strategy_io
