#pragma once

#include <nlohmann/json.hpp>
#include <string>

// Drives the real program, as a user's shell would.
namespace mastermind::testing {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// A folder that lasts as long as this object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(const std::string& name) const { return folder_ + "/" + name; }
  /// Writes a file and returns its path.
  std::string write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const;

 private:
  std::string folder_;
};

/// Runs a bash script with the built programs first on its PATH.
Outcome shell(const std::string& script, const std::string& input = "");

/// Runs `mastermind ARGUMENTS`, where the arguments are quoted as for a shell.
Outcome run(const std::string& arguments, const std::string& input = "");

/// The full path of a file of the source tree.
std::string source_path(const std::string& relative);

}  // namespace mastermind::testing
