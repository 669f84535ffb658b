#include "analysis/strategy/gzip.hpp"

#include <istream>
#include <new>
#include <ostream>
#include <utility>
#include <vector>

#include <mastermind/error.hpp>

#include "analysis/runtime/parallel.hpp"

namespace mastermind::strategy_io {
namespace {

constexpr int gzip_window = MAX_WBITS + 16;
constexpr std::size_t block_bytes = 1 << 20;
constexpr std::size_t blocks_at_once = 16;

struct Block {
  std::string deflated;
  uLong checksum = 0;
};

/// The result ends on a whole byte and refers to nothing before it, so blocks can be joined.
Block deflate_block(std::string_view text, int level, bool is_last) {
  Block block{std::string(compressBound(text.size()) + 16, '\0')};
  z_stream stream{};
  if (deflateInit2(&stream, level, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(text.data()));
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(block.deflated.data());
  stream.avail_out = static_cast<uInt>(block.deflated.size());
  block.checksum = crc32(0, stream.next_in, stream.avail_in);
  deflate(&stream, is_last ? Z_FINISH : Z_SYNC_FLUSH);
  block.deflated.resize(stream.total_out);
  deflateEnd(&stream);
  return block;
}

}  // namespace

void write_gzip(std::ostream& out, const std::function<void(const Sink&)>& produce) {
  std::string text;  // Not yet deflated.
  std::uint64_t bytes_done = 0;
  std::uint64_t checksum = 0;
  const auto text_of = [&](std::size_t i) {
    return std::string_view(text).substr(i * block_bytes, block_bytes);
  };
  const auto write_blocks = [&](std::size_t count, bool ends) {
    std::vector<Block> blocks(count);
    for_each_index(count, [&](std::size_t i) {
      // On a tree, the default level saves a quarter of the bytes and takes six times as long.
      const int level = bytes_done == 0 && i == 0 ? Z_DEFAULT_COMPRESSION : Z_BEST_SPEED;
      blocks[i] = deflate_block(text_of(i), level, ends && i + 1 == count);
    });
    for (std::size_t i = 0; i < count; ++i) {
      out << blocks[i].deflated;
      checksum = crc32_combine(checksum, blocks[i].checksum, std::ssize(text_of(i)));
      bytes_done += text_of(i).size();
    }
    text.erase(0, count * block_bytes);
  };

  out.write("\x1f\x8b\x08\0\0\0\0\0\0\xff", 10);
  produce([&](std::string_view piece) {
    text += piece;
    while (text.size() >= blocks_at_once * block_bytes) write_blocks(blocks_at_once, false);
  });
  write_blocks(text.size() / block_bytes + 1, true);
  for (const std::uint64_t field : {checksum, bytes_done}) {
    for (int shift = 0; shift < 32; shift += 8) out.put(static_cast<char>(field >> shift));
  }
}

GzipReader::GzipReader(std::istream& in) : in_(in) {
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

/// Tapes and `dd conv=sync` fill their last block with zeros.
void GzipReader::skip_padding() {
  for (; stream_.avail_in > 0 && *stream_.next_in == 0; --stream_.avail_in, ++stream_.next_in) {
    if (++padding_ > 64 << 20) {
      throw Error("its padding is over the limit of 64 MiB; check that it is the right file");
    }
  }
}

void GzipReader::inflate_some() {
  if (!inside_member_) skip_padding();
  if (stream_.avail_in == 0) return;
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

std::string_view GzipReader::read() {
  if (!compressed_) {
    if (stream_.avail_in == 0) refill();
    return {raw_.data(), std::exchange(stream_.avail_in, 0)};
  }
  inflated_.resize(piece_bytes);
  stream_.next_out = reinterpret_cast<Bytef*>(inflated_.data());
  stream_.avail_out = piece_bytes;
  while (stream_.avail_out > 0 && (stream_.avail_in > 0 || refill())) inflate_some();
  if (stream_.avail_out > 0 && inside_member_) {
    throw Error("its gzip data is cut short; copy or write the file again");
  }
  return {inflated_.data(), piece_bytes - stream_.avail_out};
}

}  // namespace mastermind::strategy_io
