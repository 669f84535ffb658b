#pragma once

#include <cstddef>
#include <functional>
#include <iosfwd>
#include <string>

namespace mastermind {

/// The bytes of a file, or of standard input for `-`. Throws Error past `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit);

/// Throws Error if write_file() could not write even a byte there. It leaves nothing behind, so
/// it can be called before long work.
void check_writable(const std::string& path);

/// Makes a folder and those above it, if need be, and returns its path.
std::string make_folder(std::string path);

/// Whether two paths name one file, which need not exist yet.
bool is_same_file(const std::string& first, const std::string& second);

/// Replaces the file with what `write` produces, in one step: if anything fails or the process
/// dies, the old file is intact. A device or pipe is written in place.
void write_file(const std::string& path, const std::function<void(std::ostream&)>& write);

}  // namespace mastermind
