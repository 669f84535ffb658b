#include "analysis/atlas/folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

#include <mastermind/error.hpp>

#include "analysis/atlas/formats.hpp"
#include "analysis/runtime/files.hpp"

namespace mastermind::atlas {
namespace {

constexpr std::size_t most_csv_bytes = 16 << 20;
constexpr const char* lock_name = "atlas.csv.lock";

/// Most findings change few of the plots, and a write waits for the disk.
void write_if_changed(const std::string& path, const std::function<void(std::ostream&)>& write) {
  std::ostringstream out;
  write(out);
  const std::string bytes = out.str();
  std::error_code error;
  if (std::filesystem::file_size(path, error) == bytes.size() &&
      read_file(path, bytes.size()) == bytes)
    return;
  write_file(path, bytes);
}

}  // namespace

Folder::Folder(std::string path) : path_(make_folder(std::move(path))) {
  check_writable(path_of("atlas.csv"));
  const FileLock lock(path_of(lock_name), FileLock::IfHeld::Wait);
  lock_failure_ = lock.failure();
  read();
  draw();
}

Entry Folder::known(const Subject& subject) const {
  const auto found = std::ranges::find(atlas_, subject, &Entry::subject);
  return found == atlas_.end() ? Entry{subject} : *found;
}

void Folder::record(const Entry& findings) {
  std::optional<FileLock> lock;
  attempt([&] {
    lock.emplace(path_of(lock_name), FileLock::IfHeld::Wait);
    if (lock->failure()) lock_failure_ = lock->failure();
    read();
  });
  entry_for(atlas_, findings.subject).absorb(findings);
  attempt([&] {
    write_file(path_of("atlas.csv"), [&](std::ostream& out) { write_csv(out, atlas_); });
    draw();
  });
}

void Folder::attempt(const std::function<void()>& write) {
  try {
    if (!failure_) write();
  } catch (const WriteError& error) {
    failure_ = error;
  }
}

void Folder::read() {
  const std::string path = path_of("atlas.csv");
  std::error_code unknown;
  const auto status = std::filesystem::status(path, unknown);
  if (std::filesystem::is_other(status)) {
    throw Error(quote(path) + " is not a plain file; remove it or choose another folder");
  }
  const bool missing = status.type() == std::filesystem::file_type::not_found;
  const std::string bytes = missing ? "" : read_file(path, most_csv_bytes);
  try {
    atlas_ = parse_csv(bytes);
  } catch (const Error& error) {
    throw Error(
        fmt::format("{}, {}; mend the file or choose another folder", quote(path), error.what()));
  }
}

void Folder::draw() const {
  write_if_changed(path_of("atlas.md"), [&](std::ostream& out) { write_markdown(out, atlas_); });
  write_if_changed(path_of("atlas.tex"), [&](std::ostream& out) { write_latex(out, atlas_); });
  for (const std::span<const Entry> entries : by_rule_set(atlas_)) {
    for (const Objective objective : {Objective::Average, Objective::Worst}) {
      write_if_changed(path_of(plot_name(entries.front().subject, objective)),
                       [&](std::ostream& out) { write_plot(out, entries, objective); });
    }
  }
}

}  // namespace mastermind::atlas
