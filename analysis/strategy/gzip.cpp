#include "analysis/strategy/gzip.hpp"

#include <algorithm>
#include <array>
#include <istream>
#include <new>
#include <ostream>

#include <mastermind/error.hpp>

namespace mastermind::strategy_io {
namespace {

constexpr int gzip_window = MAX_WBITS + 16;

}  // namespace

GzipWriter::GzipWriter(std::ostream& out) : out_(out) {
  if (deflateInit2(&stream_, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, 8,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  deflateSetHeader(&stream_, &header_);
}

GzipWriter::~GzipWriter() {
  deflateEnd(&stream_);
}

void GzipWriter::deflate_all(std::string_view bytes, int flush) {
  stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
  stream_.avail_in = static_cast<uInt>(bytes.size());
  std::array<char, 16384> buffer{};
  do {
    stream_.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream_.avail_out = buffer.size();
    deflate(&stream_, flush);
    out_.write(buffer.data(), std::ssize(buffer) - stream_.avail_out);
  } while (stream_.avail_out == 0);
}

GzipReader::GzipReader(std::istream& in) : in_(in), raw_(65536, '\0') {
  compressed_ = refill() && raw_.starts_with("\x1f\x8b");
  if (compressed_ && inflateInit2(&stream_, gzip_window) != Z_OK) throw std::bad_alloc();
}

GzipReader::~GzipReader() {
  if (compressed_) inflateEnd(&stream_);
}

bool GzipReader::refill() {
  in_.read(raw_.data(), std::ssize(raw_));
  if (in_.bad()) throw Error("it cannot be read; check that it is a file");
  stream_.next_in = reinterpret_cast<Bytef*>(raw_.data());
  stream_.avail_in = static_cast<uInt>(in_.gcount());
  return stream_.avail_in > 0;
}

void GzipReader::inflate_some() {
  const uInt input = stream_.avail_in;
  const uInt room = stream_.avail_out;
  const int status = inflate(&stream_, Z_NO_FLUSH);
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  // Endless empty blocks would never reach a limit on the inflated size.
  bytes_since_output_ =
      stream_.avail_out < room ? 0 : bytes_since_output_ + input - stream_.avail_in;
  if ((status != Z_OK && status != Z_STREAM_END) || bytes_since_output_ > 1 << 20) {
    throw Error("its gzip data is damaged; copy or write the file again");
  }
  inside_member_ = status != Z_STREAM_END;
  if (!inside_member_) inflateReset(&stream_);  // Another member may follow.
}

std::size_t GzipReader::read(std::span<char> buffer) {
  stream_.next_out = reinterpret_cast<Bytef*>(buffer.data());
  stream_.avail_out = static_cast<uInt>(buffer.size());
  while (stream_.avail_out > 0) {
    if (stream_.avail_in == 0 && !refill()) {
      if (inside_member_) throw Error("its gzip data is cut short; copy or write the file again");
      break;
    }
    if (compressed_) {
      inflate_some();
      continue;
    }
    const uInt count = std::min(stream_.avail_in, stream_.avail_out);
    stream_.next_out = std::copy_n(stream_.next_in, count, stream_.next_out);
    stream_.next_in += count;
    stream_.avail_in -= count;
    stream_.avail_out -= count;
  }
  return buffer.size() - stream_.avail_out;
}

}  // namespace mastermind::strategy_io
