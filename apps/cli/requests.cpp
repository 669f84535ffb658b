#include <ostream>

#include "api/files.hpp"
#include "cli/program.hpp"

namespace mastermind::cli {
namespace {

constexpr std::string_view example = R"({"args": ["hint", "4x6", "1122=1/0"]})";

api::Json parse_request(std::string_view text) {
  // Writing a value back takes a stack frame for each level.
  const auto limit_depth = [](int depth, auto /*event*/, const auto& /*value*/) {
    if (depth > 64) throw Error("the request is nested more than 64 deep");
    return true;
  };
  api::Json request = api::Json::parse(text, limit_depth, false);
  if (!request.is_object())
    throw Error("a request is one JSON object in UTF-8, as in " + std::string(example));
  return request;
}

std::vector<std::string> words_of(const api::Json& request) {
  const auto args = request.find("args");
  if (args == request.end() || !args->is_array() || args->empty()) {
    throw Error("a request needs a list of args, as in " + std::string(example));
  }
  std::vector<std::string> words;
  for (const api::Json& arg : *args) {
    if (!arg.is_string() && !arg.is_number())
      throw Error("each of the args is a string or a number");
    const std::string& word =
        words.emplace_back(arg.is_string() ? arg.get<std::string>() : arg.dump());
    if (word.find('\0') != std::string::npos) throw Error(quote(word) + " has a zero byte");
    if (word.starts_with("-h") || word.starts_with("--help") || word.starts_with("--version")) {
      throw Error(quote(word) + " has no answer in JSON");
    }
  }
  return words;
}

const Command& command_of(const std::vector<Command>& commands,
                          const std::vector<std::string>& words) {
  const std::string pair = words.size() > 1 ? words[0] + ' ' + words[1] : "";
  for (const Command& command : commands) {
    if (command.name == words[0] || command.name == pair) return command;
  }
  throw Error(quote(words[0]) +
              " does not start a command that answers in JSON; see 'mastermind --help'");
}

/// The standard streams hold the requests and the answers.
void check_streams(const Command& command, const Arguments& arguments) {
  for (const std::string& path : files_of(command, arguments, {Use::Reads, Use::Writes})) {
    if (api::is_standard_stream(path)) {
      throw Error(quote(path) +
                  " is standard input or output, which a request cannot use; name a file");
    }
  }
}

}  // namespace

std::vector<std::string> respond(std::ostream& out, const std::vector<Command>& commands,
                                 std::string_view request, const Resources& resources) {
  api::Json head = api::Json::object();
  const Command* command = nullptr;
  std::optional<Call> call;
  Report report;
  try {
    const api::Json fields = parse_request(request);
    if (fields.contains("id")) head["id"] = fields["id"];
    const std::vector<std::string> words = words_of(fields);
    command = &command_of(commands, words);
    // Setting up the parser for every command would take longer than most answers do.
    call.emplace(std::move(parse_command_line({*command}, words).value().arguments));
    call->set("--json", {});
    call->context.resources = resources;
    call->progress.is_silent = true;
    check_streams(*command, *call);
    report = answer(*command, *call);
    head["exit"] = status_of(*report.answer);
    if (report.answer->failure) head["error"] = explain(*report.answer->failure, command);
  } catch (const std::exception& error) {
    head["exit"] = ExitStatus::BadUsage;
    head["error"] = explain(error, command);
  }
  const std::string text = api::dump(head);
  out << std::string_view(text).substr(0, text.size() - 1);
  if (report.answer) api::write_json(out << ",\"answer\":", report.json(), call->notes);
  out << "}\n";
  return call ? call->notes : std::vector<std::string>{};
}

void refuse(std::ostream& out, const std::string& error) {
  out << api::dump({{"exit", ExitStatus::BadUsage}, {"error", error}}) << '\n';
}

}  // namespace mastermind::cli
