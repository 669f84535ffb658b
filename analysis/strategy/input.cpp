#include <fmt/format.h>

#include <algorithm>

#include <mastermind/error.hpp>

#include "analysis/strategy/formats.hpp"

namespace mastermind::strategy_io {

Input::Input(std::istream& in, const PositionSource& source) : reader_(in), source_(source) {
  refill();
}

bool Input::refill() {
  const std::string_view piece = reader_.read();
  text_ = decoder_.decode(piece, piece.size() < GzipReader::piece_bytes);
  rest_ = text_;
  bytes_ += rest_.size();
  if (bytes_ > max_bytes_) {
    throw Error(fmt::format("the text is over the limit of {} MiB {}", max_bytes_ >> 20,
                            max_nodes_ > 0 ? "for this board; check that it is the right file"
                                           : "before its rules; put \"rules\" before \"tree\""));
  }
  return !rest_.empty();
}

void Input::refuse_token() {
  throw Error("a word, line or gap is over the limit of 64 KiB; check that it is the right file");
}

void Input::count_node(int depth) {
  if (depth > max_depth) {
    throw Error(fmt::format(
        "a game is over the limit of {} guesses; check that it is the right file", max_depth));
  }
  if (++nodes_ > max_nodes_) {
    throw Error(fmt::format(
        "the tree is over the limit of {} guesses for this board; check the board", max_nodes_));
  }
}

Position Input::settle(const std::optional<Rules>& stated) {
  if (!source_ && !stated) throw Error("the file does not state its rules; supply a position");
  Position position = source_ ? source_(stated) : Position{.rules = *stated};
  check_listable(position.rules);
  // A tree whose every guess tells something has fewer than two nodes for each secret.
  const std::uint64_t secrets = count_secrets(position.rules);
  max_nodes_ = 100'000 + 4 * secrets;
  max_bytes_ = std::min(max_bytes_ + 1024 * secrets, std::uint64_t{4} << 30);
  return position;
}

}  // namespace mastermind::strategy_io
