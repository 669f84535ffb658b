#include "cli/options.hpp"

namespace mastermind::cli {

std::vector<Option> join(std::initializer_list<std::vector<Option>> groups) {
  std::vector<Option> options;
  for (const auto& group : groups) options.insert(options.end(), group.begin(), group.end());
  return options;
}

const api::Context& read_context(Call& call) {
  Resources& resources = call.context.resources;
  resources.threads = call.integer("--threads", 1, 1024).value_or(resources.threads);
  if (const auto name = call.text("--kernel")) resources.kernel = parse_kernel(*name);
  resources.kernel = resolve(resources.kernel);
  resources.seconds = call.seconds("--time-limit");
  if (call.has("--memory")) resources.memory = call.size("--memory");
  if (resources.interrupt == nullptr) resources.interrupt = catch_interrupts();
  return call.context;
}

}  // namespace mastermind::cli
