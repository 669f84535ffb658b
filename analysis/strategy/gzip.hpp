#pragma once

#include <zlib.h>

#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

namespace mastermind::strategy_io {

/// Writes a gzip file piece by piece, on the threads of run_with_threads(). Its bytes depend on the
/// text alone: the header holds no name, date or system.
class GzipWriter {
 public:
  explicit GzipWriter(std::ostream& out);

  void write(std::string_view bytes);
  void finish();

 private:
  void write_blocks(std::size_t count, bool ends);

  std::ostream& out_;
  std::string text_;  ///< Not yet deflated.
  std::uint64_t bytes_done_ = 0;
  uLong checksum_ = 0;
};

/// Reads a stream piece by piece, and inflates it if it starts as a gzip file does.
class GzipReader {
 public:
  explicit GzipReader(std::istream& in);
  GzipReader(const GzipReader&) = delete;
  GzipReader& operator=(const GzipReader&) = delete;
  ~GzipReader();

  /// Fills the buffer, or as much of it as there are bytes left, and returns how much.
  std::size_t read(std::span<char> buffer);

 private:
  bool refill();
  void inflate_some();
  void skip_padding();

  std::istream& in_;
  std::string raw_;
  z_stream stream_{};
  bool compressed_ = false;
  bool inside_member_ = false;
  std::uint64_t bytes_since_output_ = 0;
  std::uint64_t padding_ = 0;
};

}  // namespace mastermind::strategy_io
