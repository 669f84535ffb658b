#include <algorithm>
#include <array>
#include <mutex>
#include <sstream>

#include <mastermind/notation.hpp>
#include <mastermind/rows.hpp>

#include "cli/commands/commands.hpp"
#include "cli/program.hpp"

// The C functions that mastermind/_bridge.py calls.
namespace mastermind {
namespace {

/// Gets JSON with `rows` and `secrets`, and writes a guess. It returns false to give up.
using ChooseCallback = bool (*)(const char* question, char* guess, std::size_t size);

struct Job {
  std::atomic<bool> interrupt = false;
  std::mutex mutex;
  std::string response;
};

Code ask(ChooseCallback choose, const Position& position, std::span<const Code> secrets) {
  const Rules& rules = position.rules;
  const std::string question = api::dump({{"rows", api::rows_json(rules, position.rows)},
                                          {"secrets", api::codes_json(rules, secrets)}});
  std::array<char, 1024> guess{};
  if (!choose(question.c_str(), guess.data(), guess.size())) throw Error("the strategy gave up");
  try {
    return parse_typed_guess(rules, guess.data());
  } catch (const Error& error) {
    throw error.at("the strategy's guess: ");
  }
}

/// Any letters or digits will do, since only which of them are equal matters.
std::string score_text(std::string_view guess, std::string_view secret, std::string_view feedback) {
  const auto is_code = [](std::string_view text, bool blanks) {
    return !text.empty() && text.size() <= max_pegs &&
           std::ranges::all_of(text, [&](unsigned char c) {
             return (c < 128 && std::isalnum(c) != 0) || (blanks && c == '_');
           });
  };
  if (!is_code(guess, true) || !is_code(secret, false) || guess.size() != secret.size()) {
    throw Error(quote(guess) + " and " + quote(secret) +
                " are not two codes of one length, with a letter or digit for each peg");
  }
  const Rules rules{.pegs = static_cast<int>(secret.size()),
                    .colors = max_colors,
                    .blanks = true,
                    .feedback = parse_feedback(feedback)};
  std::string symbols;
  for (const char c : secret) {
    if (symbols.find(static_cast<char>(std::toupper(c))) == std::string::npos)
      symbols += static_cast<char>(std::toupper(c));
  }
  if (symbols.size() > max_colors) throw Error("a code has at most 15 colors");
  const auto code_of = [&](std::string_view text) {
    Code code;
    for (int peg = 0; peg < rules.pegs; ++peg) {
      const std::size_t color = symbols.find(static_cast<char>(std::toupper(text[peg])));
      code = code.with(peg, color == std::string::npos ? blank : static_cast<int>(color));
    }
    return code;
  };
  return to_string(rules, score(rules, code_of(guess), code_of(secret)));
}

}  // namespace

extern "C" {

void* mastermind_open() {
  return new Job;
}

void mastermind_close(void* job) {
  delete static_cast<Job*>(job);
}

void mastermind_interrupt(void* job) {
  static_cast<Job*>(job)->interrupt = true;
}

/// The line that `batch` would give. It lasts until the job is closed. `choose` may be null.
const char* mastermind_respond(void* handle, const char* request, ChooseCallback choose) {
  Job& job = *static_cast<Job*>(handle);
  std::vector<cli::Command> commands = cli::answering_commands();
  if (choose != nullptr) {
    commands = {cli::evaluate_command([&](const Position& position, std::span<const Code> secrets) {
      const std::scoped_lock lock(job.mutex);
      return ask(choose, position, secrets);
    })};
  }
  std::ostringstream out;
  cli::respond(out, commands, request, {.interrupt = &job.interrupt});
  job.response = out.str();
  return job.response.c_str();
}

/// The reply, or `!` and an error. It lasts until this thread's next call.
const char* mastermind_score(const char* guess, const char* secret, const char* feedback) {
  thread_local std::string text;
  try {
    text = score_text(guess, secret, feedback);
  } catch (const Error& error) {
    text = std::string("!") + error.what();
  }
  return text.c_str();
}

}  // extern "C"
}  // namespace mastermind
