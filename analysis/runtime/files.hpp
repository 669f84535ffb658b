#pragma once

#include <cstddef>
#include <functional>
#include <iosfwd>
#include <string>

namespace mastermind {

/// The bytes of a file, or of standard input for `-`. Throws Error past `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit);

/// Throws Error if write_file() could not write even a byte there, or would take the file away from
/// standard output. It leaves nothing behind, so it can be called before long work.
void check_writable(const std::string& path);

/// Makes a folder and those above it, if need be, and returns its path.
std::string make_folder(std::string path);

/// Whether two paths name one file, which need not exist yet. A device or pipe is no file.
bool is_same_file(const std::string& first, const std::string& second);

/// Where the path leads, through every symbolic link, even one to a file that does not exist yet.
/// It stops at the name of an open descriptor, as in /dev/fd/1.
std::string follow_links(const std::string& path);

/// Replaces the file with what `write` produces, in one step: if anything fails or the process
/// dies, the old file is intact. A device, a pipe or an open descriptor such as /dev/stdout is
/// written in place. Throws WriteError.
void write_file(const std::string& path, const std::function<void(std::ostream&)>& write);

}  // namespace mastermind
