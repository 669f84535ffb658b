#pragma once

#include <zlib.h>

#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

namespace mastermind::strategy_io {

/// Writes a gzip file piece by piece. Its header holds no name, date or system.
class GzipWriter {
 public:
  explicit GzipWriter(std::ostream& out);
  GzipWriter(const GzipWriter&) = delete;
  GzipWriter& operator=(const GzipWriter&) = delete;
  ~GzipWriter();

  void write(std::string_view bytes) { deflate_all(bytes, Z_NO_FLUSH); }
  void finish() { deflate_all({}, Z_FINISH); }

 private:
  void deflate_all(std::string_view bytes, int flush);

  std::ostream& out_;
  z_stream stream_{};
  gz_header header_{.os = 255};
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

  std::istream& in_;
  std::string raw_;
  z_stream stream_{};
  bool compressed_ = false;
  bool inside_member_ = false;
  std::uint64_t bytes_since_output_ = 0;
};

}  // namespace mastermind::strategy_io
