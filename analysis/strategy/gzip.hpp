#pragma once

#include <zlib.h>

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

namespace mastermind::strategy_io {

/// Takes a text piece by piece.
using Sink = std::function<void(std::string_view)>;

/// Writes a gzip file of what `produce` gives its sink, on the threads of run_with_threads(). Its
/// bytes depend on the text alone: the header holds no name, date or system.
void write_gzip(std::ostream& out, const std::function<void(const Sink&)>& produce);

/// Reads a stream piece by piece, and inflates it if it starts as a gzip file does.
class GzipReader {
 public:
  static constexpr std::size_t piece_bytes = 65536;

  explicit GzipReader(std::istream& in);
  GzipReader(const GzipReader&) = delete;
  GzipReader& operator=(const GzipReader&) = delete;
  ~GzipReader();

  /// The next piece, which is short only if it is the last. Valid until the next call.
  std::string_view read();

 private:
  bool refill();
  void inflate_some();
  void skip_padding();

  std::istream& in_;
  std::string raw_ = std::string(piece_bytes, '\0');
  std::string inflated_;
  z_stream stream_{};
  bool compressed_ = false;
  bool inside_member_ = false;
  std::uint64_t bytes_since_output_ = 0;
  std::uint64_t padding_ = 0;
};

}  // namespace mastermind::strategy_io
