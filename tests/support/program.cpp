#include "tests/support/program.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace mastermind::testing {

Scratch::Scratch() : folder_(std::filesystem::temp_directory_path() / "mastermind-test-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string Scratch::read(const std::string& name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(path(name), std::ios::binary).rdbuf();
  return bytes.str();
}

Outcome shell(const std::string& script, const std::string& input) {
  const Scratch scratch;
  const std::string programs = std::filesystem::path(MASTERMIND_PROGRAM).parent_path();
  const std::string command = "XDG_STATE_HOME='" + scratch.path("state") + "' PATH='" + programs +
                              "':\"$PATH\" bash '" + scratch.write("script", script) + "' <'" +
                              scratch.write("in", input) + "' >'" + scratch.path("out") + "' 2>'" +
                              scratch.path("err") + "'";
  const int status = std::system(command.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), scratch.read("out"),
          scratch.read("err")};
}

Outcome run(const std::string& arguments, const std::string& input) {
  return shell("mastermind " + arguments, input);
}

std::string source_path(const std::string& relative) {
  return MASTERMIND_SOURCE_DIR "/" + relative;
}

}  // namespace mastermind::testing
