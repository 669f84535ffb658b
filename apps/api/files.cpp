#include "api/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "analysis/runtime/files.hpp"

namespace mastermind::api {
namespace {

StrategyFormat format_of(const StrategyOutput& output) {
  if (output.format) return *output.format;
  std::string_view path = output.path;
  if (path.ends_with(".gz")) path.remove_suffix(3);
  if (path.ends_with(".paths")) return StrategyFormat::Paths;
  if (path.ends_with(".dot") || path.ends_with(".gv")) return StrategyFormat::Dot;
  if (path.ends_with(".braces")) return StrategyFormat::Braces;
  return StrategyFormat::Json;
}

}  // namespace

void check_distinct(const std::vector<std::string>& inputs,
                    const std::vector<std::string>& outputs) {
  std::vector<std::string> others = inputs;
  for (const std::string& output : outputs) {
    for (const std::string& other : others) {
      if (is_same_file(output, other == "-" ? "/dev/stdin" : other)) {
        throw Error("writing " + quote(output) + " would overwrite " +
                    (other == "-" ? "the file on standard input" : quote(other)) +
                    "; name another file");
      }
    }
    if (output != "-") others.push_back(output);
  }
}

bool is_standard_stream(const std::string& path) {
  struct stat named {};
  if (path == "-") return true;
  if (path == "/dev/null" || stat(path.c_str(), &named) != 0) return false;
  return std::ranges::any_of(std::array{STDIN_FILENO, STDOUT_FILENO}, [&](int descriptor) {
    struct stat stream {};
    return fstat(descriptor, &stream) == 0 && stream.st_dev == named.st_dev &&
           stream.st_ino == named.st_ino;
  });
}

void check_output(const std::string& path) {
  if (path == "-") throw Error("standard output holds the report; give the output a file's name");
  check_writable(path);
}

void StrategyOutput::check(const Position& position) const {
  check_format(position.rules, format_of(*this));
  check_output(path);
}

double StrategyOutput::reserve(const Position& position, const Resources& resources) const {
  return resources.seconds ? forecast_save_seconds(path, position, format_of(*this), resources) : 0;
}

void StrategyOutput::write(const Position& position, const Strategy& strategy,
                           const Resources& resources) const {
  save_strategy(path, position, strategy, format_of(*this), resources);
}

}  // namespace mastermind::api
