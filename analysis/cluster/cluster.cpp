#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

#include <mastermind/cluster.hpp>
#include <mastermind/notation.hpp>

#include "analysis/checkpoint/ledger.hpp"
#include "analysis/exact/run/budget.hpp"
#include "analysis/exact/run/outlets.hpp"
#include "analysis/runtime/limits.hpp"
#include "analysis/runtime/parallel.hpp"
#include "analysis/solve/solve.hpp"
#include "core/notation/text.hpp"

// Rank 0 tells each other rank the Problem, then sends it one Unit at a time with the ledger of
// what is known below that unit. The rank sends Notes as it goes, so that a job that dies loses no
// more than a lone process would, and then the unit's Bounds. For a certificate, Hints come before
// the Notes that rest on them.
namespace mastermind::cluster {
namespace {

using notation::take_word;

struct Kind {
  enum { Problem, Unit, Hints, Notes, Bounds, Cancel, Quit };
};

std::int64_t take_number(std::string_view& text) {
  return notation::parse_number(take_word(text), 0, INT64_MAX);
}

void add_notes(exact::Journal& journal, std::string_view ledger) {
  for (const auto& [place, known] : checkpoint::parse_ledger(ledger).notes)
    journal.note(place, known);
}

/// What a rank that follows keeps from one unit of a problem to the next.
struct Worker {
  Worker(const checkpoint::Problem& problem, const std::vector<Code>& secrets,
         const Resources& given)
      : resources(given),
        budget(exact::plan_memory(problem.position.rules, secrets.size(), given)),
        game(problem.position.rules, secrets, problem.consistent, given.kernel, {}, budget.table) {}

  /// The search starts from the journal's notes, and adds its own.
  exact::Bounds search(const exact::Unit& unit, exact::Journal& journal, exact::Hints* hints,
                       const std::atomic<bool>& stop) {
    exact::Journal::teach(journal.below(unit.place), game, memo);
    exact::Recorder recorder(game, {.journal = &journal, .hints = hints});
    const exact::Search search(
        game, memo, {exact::full_width, unit.satisfice, thread_count(resources), &recorder}, stop);
    exact::Trail trail(game, unit.place);
    exact::Bounds bounds;
    run_with_threads(resources, [&] {
      bounds = search.search_guess(trail.end(), *unit.place.guess, unit.limit);
    });
    return bounds;
  }

  Resources resources;
  exact::Budget budget;
  exact::Game game;
  exact::Memo memo{budget.memo};
};

/// Searches a unit on other threads, while this one sends notes and listens for a Cancel. It
/// returns false if a Quit comes instead, as when rank 0 has failed.
bool work(Network& network, Worker& worker, const checkpoint::Problem& problem,
          std::string_view text) {
  exact::Unit unit{.limit = take_number(text), .satisfice = take_number(text) != 0};
  const bool sends_hints = take_number(text) != 0;
  const std::size_t line = text.find('\n');
  unit.place = place_within(problem, checkpoint::parse_problem(text.substr(0, line)));
  exact::Journal journal;
  add_notes(journal, text.substr(line));
  journal.take_changes();

  exact::Hints hints;
  std::size_t hints_sent = 0;
  std::atomic<bool> stop = false;
  auto result = std::async(std::launch::async, [&] {
    return worker.search(unit, journal, sends_hints ? &hints : nullptr, stop);
  });
  for (bool done = false; !done;) {
    for (int wait = 0; wait < 50 && !done; ++wait) {
      done = result.wait_for(std::chrono::milliseconds(20)) == std::future_status::ready;
      const std::optional<Message> message = done ? std::nullopt : network.receive(0, 0);
      if (message) stop = true;
      if (message && message->kind == Kind::Quit) return false;
    }
    const checkpoint::Ledger news{problem, 0, journal.take_changes().written};
    const std::vector<exact::Hint> fresh = hints.from(hints_sent);
    hints_sent += fresh.size();
    if (!fresh.empty()) network.send(0, {Kind::Hints, to_bytes(fresh)});
    if (!news.notes.empty()) network.send(0, {Kind::Notes, to_string(news)});
  }
  const exact::Bounds bounds = result.get();
  network.send(0, {Kind::Bounds, fmt::format("{} {}", bounds.lower, bounds.upper)});
  return true;
}

/// The other ranks, as rank 0 sees them.
class Ranks final : public exact::Remotes {
 public:
  Ranks(Network& network, checkpoint::Problem problem, const Resources& resources)
      : network_(network),
        problem_(std::move(problem)),
        briefing_(fmt::format(
            "{} {} {} {}", resources.threads, resources.memory.value_or(0),
            resources.kernel == resolve(Kernel::Auto) ? "auto" : to_string(resources.kernel),
            to_string(problem_))),
        briefed_(network.size() - 1),
        finished_(network.size() - 1) {
    const Position& position = problem_.position;
    briefing_ += '\n';
    if (!position.codebook.is_restricted()) return;
    for (const Code code : position.codebook.codes())
      briefing_ += to_string(position.rules, code) + ' ';
  }

  int size() const override { return network_.size() - 1; }

  exact::Bounds attempt(int worker, const exact::Unit& unit, exact::Journal& journal,
                        exact::Hints* hints, const std::function<bool()>& stop) override {
    const int rank = worker + 1;
    // Not sooner, so that a problem that rank 0 refuses is refused once.
    if (std::exchange(briefed_[worker], 1) == 0) network_.send(rank, {Kind::Problem, briefing_});
    network_.send(
        rank, {Kind::Unit,
               fmt::format("{} {:d} {:d} {}\n{}", unit.limit, unit.satisfice, hints != nullptr,
                           to_string(problem_at(problem_, unit.place)),
                           to_string(checkpoint::Ledger{problem_, 0, journal.below(unit.place)}))});
    for (bool canceled = false;;) {
      if (stop() && !std::exchange(canceled, true)) network_.send(rank, {Kind::Cancel});
      const std::optional<Message> message = network_.receive(rank, 0.02);
      if (message && message->kind == Kind::Hints) hints->add(message->text);
      if (message && message->kind == Kind::Notes) add_notes(journal, message->text);
      if (message && message->kind == Kind::Bounds) {
        std::string_view text = message->text;
        const exact::Bounds bounds{take_number(text), take_number(text)};
        if (bounds.decide(unit.limit)) ++finished_[worker];
        return bounds;
      }
    }
  }

  /// How many units each worker has searched to their end.
  const std::vector<std::int64_t>& finished() const { return finished_; }

 private:
  Network& network_;
  checkpoint::Problem problem_;
  std::string briefing_;
  std::vector<char> briefed_;
  std::vector<std::int64_t> finished_;
};

Resources resources_of_rank(Network& network, Resources resources) {
  if (resources.threads == 0) {
    const int cores =
        std::min(static_cast<int>(std::thread::hardware_concurrency()), group_core_limit());
    resources.threads = std::clamp(cores / network.neighbors(), 1, thread_count(resources));
  }
  if (!resources.memory) resources.memory = memory_budget(resources) / network.neighbors();
  return resources;
}

}  // namespace

SharedSolution lead(Network& network, const Position& position, const SolveOptions& options,
                    const Resources& resources) {
  Ranks ranks(network, checkpoint::problem_of(position, options), resources);
  Solution solution =
      exact::solve(position, options, resources_of_rank(network, resources), {.remotes = &ranks});
  return {std::move(solution), ranks.finished()};
}

void dismiss(Network& network) {
  for (int rank = 1; rank < network.size(); ++rank) network.send(rank, {Kind::Quit});
}

void follow(Network& network) {
  checkpoint::Problem problem;
  std::optional<Worker> worker;
  while (true) {
    // A Cancel that crossed with the unit's Bounds arrives here, and means nothing any more.
    const Message message = *network.receive(0, std::numeric_limits<double>::infinity());
    std::string_view text = message.text;
    if (message.kind == Kind::Quit) return;
    if (message.kind == Kind::Unit && !work(network, *worker, problem, text)) return;
    if (message.kind != Kind::Problem) continue;
    Resources resources{.threads = static_cast<int>(take_number(text))};
    if (const std::int64_t memory = take_number(text); memory > 0) resources.memory = memory;
    resources.kernel = parse_kernel(take_word(text));
    const std::size_t line = text.find('\n');
    problem = checkpoint::parse_problem(text.substr(0, line));
    text.remove_prefix(line + 1);
    std::vector<Code> codes;
    for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
      codes.push_back(parse_secret(problem.position.rules, word));
    }
    if (!problem.secrets.empty()) problem.position.codebook = Codebook(std::move(codes));
    worker.emplace(problem, list_secrets(problem.position), resources_of_rank(network, resources));
  }
}

}  // namespace mastermind::cluster
