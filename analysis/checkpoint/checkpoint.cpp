#include "analysis/checkpoint/checkpoint.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <sstream>

#include <mastermind/error.hpp>
#include <mastermind/notation.hpp>
#include <mastermind/strategy_file.hpp>

namespace mastermind::checkpoint {
namespace {

constexpr const char* application_id = "1296911188";  // "MMST"
constexpr const char* format_version = "1";

/// Ends the note of a search that leaned on nothing imported.
constexpr std::string_view searched_mark = " search";

/// 64-bit FNV-1a. SQLite notices damage to its structure, but not to a stored digit, and one wrong
/// digit would void a proof.
std::string checksum(std::string_view key, std::string_view value) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const std::string_view text : {key, std::string_view("\n"), value}) {
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  return fmt::format("{:016x}", hash);
}

void put(Database& database, const std::string& table, const std::string& key,
         const std::string& value) {
  database.run("INSERT OR REPLACE INTO " + table + " VALUES (?, ?, ?)",
               {key, value, checksum(key, value)});
}

void make_table(Database& database, const std::string& table) {
  database.run("CREATE TABLE IF NOT EXISTS " + table +
               " (key TEXT PRIMARY KEY, value TEXT, checksum TEXT)");
}

std::map<std::string, std::string> get(Database& database, const std::string& table) {
  std::map<std::string, std::string> values;
  for (auto& row : database.run("SELECT key, value, checksum FROM " + table)) {
    if (row[2] != checksum(row[0], row[1])) database.fail_as_damaged();
    values[row[0]] = std::move(row[1]);
  }
  return values;
}

std::string note_text(const Rules& rules, const exact::Knowledge& known) {
  return fmt::format("{} {} {} {} {}", known.bounds.lower, known.bounds.upper,
                     known.bounds.upper < exact::infinite ? to_string(rules, known.guess) : "-",
                     known.narrow_floor, known.width);
}

exact::Knowledge parse_note(const Rules& rules, std::string_view text) {
  const auto number = [&](std::int64_t most) { return parse_number(take_word(text), 0, most); };
  exact::Knowledge known{{number(exact::infinite), number(exact::infinite)}};
  if (const std::string_view guess = take_word(text); guess != "-")
    known.guess = parse_guess(rules, guess);
  known.narrow_floor = number(exact::infinite);
  known.width = static_cast<int>(number(65535));
  return known;
}

/// Each byte as two letters from a to p, since the tables hold text.
std::string to_letters(std::string_view bytes) {
  std::string text;
  for (const unsigned char byte : bytes)
    text.append({char('a' + byte / 16), char('a' + byte % 16)});
  return text;
}

std::string from_letters(std::string_view text) {
  std::string bytes;
  for (std::size_t i = 1; i < text.size(); i += 2)
    bytes += char((text[i - 1] - 'a') * 16 + text[i] - 'a');
  return bytes;
}

/// With `hinted_only`, it leaves out the lower bounds whose hints were not kept.
Ledger read_all(Database& database, const std::string& path, bool hinted_only) {
  if (database.ask("PRAGMA application_id") != application_id) database.fail_as_damaged();
  if (const std::string version = database.ask("PRAGMA user_version"); version != format_version) {
    throw Error(quote(path) + " is a checkpoint of version " + version +
                "; use a newer mastermind");
  }
  if (database.ask("PRAGMA integrity_check") != "ok") database.fail_as_damaged();
  auto facts = get(database, "facts");
  const auto notes = get(database, "notes");
  const bool has_hints =
      database.ask("SELECT count(*) FROM sqlite_master WHERE name = 'hinted_notes'") == "1";
  const auto hinted = has_hints ? get(database, "hinted_notes") : decltype(notes){};
  std::vector<std::pair<exact::Place, exact::Knowledge>> read;
  Ledger ledger{.basis = Basis::Search};
  try {
    ledger.problem = parse_problem(facts["problem"]);
    ledger.seconds = std::stod(facts["seconds"]);
    for (const auto* const table : {&notes, &hinted}) {
      for (const auto& [key, value] : *table) {
        exact::Knowledge known = parse_note(ledger.problem.position.rules, value);
        if (hinted_only && table == &notes) known.bounds.lower = 0;
        if (known.bounds.lower > 0 && !value.ends_with(searched_mark))
          ledger.basis = Basis::Imported;
        read.emplace_back(place_within(ledger.problem, parse_problem(key)), known);
      }
    }
  } catch (const std::exception&) {
    database.fail_as_damaged();
  }
  try {
    for (const auto& [place, known] : read) merge(ledger, place, known);
  } catch (const Error& error) {
    throw Error(fmt::format("in {}, {}", quote(path), error.what()));
  }
  return ledger;
}

void start(Database& database, const Problem& problem) {
  database.run(std::string("PRAGMA application_id = ") + application_id);
  database.run(std::string("PRAGMA user_version = ") + format_version);
  make_table(database, "facts");
  make_table(database, "notes");
  put(database, "facts", "problem", to_string(problem));
  put(database, "facts", "seconds", "0");
}

}  // namespace

Checkpoint::Checkpoint(const std::string& path, const Problem& problem, exact::Hints* hints)
    : path_(path), lock_(FileLock::for_writer(path)), database_(path, true), hints_(hints) {
  // SQLite takes a file of one byte for an empty one.
  const bool is_new =
      database_.ask("PRAGMA page_count") == "0" && std::filesystem::file_size(path) == 0;
  database_.transact([&] {
    if (is_new) start(database_, problem);
    ledger_ = read_all(database_, path, hints != nullptr);
  });
  if (ledger_.problem != problem) {
    throw Error(fmt::format("{} is the checkpoint of another problem, {}; name another file",
                            quote(path), quote(to_string(ledger_.problem))));
  }
  ledger_.problem = problem;  // The file has only a digest of the codebook.
}

Ledger Checkpoint::read(const std::string& path) {
  Database database(path, false);
  Ledger ledger;
  database.transact([&] { ledger = read_all(database, path, false); });
  return ledger;
}

void Checkpoint::add(const Ledger& ledger, const std::string& source) {
  exact::Journal::Changes changes;
  for (const auto& [place, known] : ledger.notes) {
    const exact::Knowledge before = ledger_.notes[place];
    merge(ledger_, place, known);
    if (ledger_.notes[place] != before) changes.written[place] = ledger_.notes[place];
  }
  ledger_.basis = Basis::Imported;
  save(changes, std::max(ledger_.seconds, ledger.seconds));
  const std::string earlier = get(database_, "facts")["imported"];
  put(database_, "facts", "imported", earlier + (earlier.empty() ? "" : ", ") + quote(source));
}

std::string Checkpoint::blame() {
  const std::string imported = get(database_, "facts")["imported"];
  return fmt::format("the checkpoint {}{} holds a false bound, so start from a new one",
                     quote(path_), imported.empty() ? "" : ", which imported " + imported + ",");
}

Checkpoint::Saved Checkpoint::load() {
  Saved saved{
      .notes = std::move(ledger_.notes), .proof_seconds = ledger_.seconds, .basis = ledger_.basis};
  if (hints_ != nullptr) {
    make_table(database_, "hints");
    make_table(database_, "hinted_notes");
    for (const auto& [key, text] : get(database_, "hints")) {
      hints_->add(from_letters(text));
    }
    hints_saved_ = hints_->from(0).size();
  }
  auto facts = get(database_, "facts");
  if (!facts.contains("strategy")) return saved;
  std::istringstream text(facts["strategy"]);
  StrategyFile file = read_strategy(text);
  const Verdict verdict = verify(ledger_.problem.position, file.strategy);
  if (!verdict.valid()) database_.fail_as_damaged();
  saved.tree = {std::move(file.strategy), verdict.cost};
  saved.final = facts["final"] == "1";
  return saved;
}

void Checkpoint::save(const exact::Journal::Changes& changes, double proof_seconds) {
  const Problem& problem = ledger_.problem;
  const std::scoped_lock lock(mutex_);
  const std::string table = hints_ != nullptr ? "hinted_notes" : "notes";
  // The changes were taken before these hints, so no note is saved without those it rests on.
  const std::vector<exact::Hint> hints =
      hints_ != nullptr ? hints_->from(hints_saved_) : std::vector<exact::Hint>{};
  database_.transact([&] {
    if (!hints.empty())
      put(database_, "hints", std::to_string(hints_saved_), to_letters(to_bytes(hints)));
    for (const exact::Place& place : changes.dropped) {
      database_.run("DELETE FROM " + table + " WHERE key = ?",
                    {to_string(problem_at(problem, place))});
    }
    for (const auto& [place, known] : changes.written) {
      put(database_, table, to_string(problem_at(problem, place)),
          note_text(problem.position.rules, known)
              .append(ledger_.basis == Basis::Search ? searched_mark : ""));
    }
    put(database_, "facts", "seconds", fmt::format("{:.0f}", proof_seconds));
  });
  hints_saved_ += hints.size();
}

void Checkpoint::save(const Strategy& strategy, bool final) {
  std::ostringstream text;
  write_strategy(text, ledger_.problem.position, strategy);
  const std::scoped_lock lock(mutex_);
  database_.transact([&] {
    put(database_, "facts", "strategy", text.str());
    put(database_, "facts", "final", final ? "1" : "0");
  });
}

}  // namespace mastermind::checkpoint
