#include "analysis/certificate/dossier.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <ostream>

#include <mastermind/error.hpp>

#include "analysis/runtime/files.hpp"
#include "core/notation/text.hpp"

namespace mastermind::certificate {
namespace {

constexpr const char* verdicts_name = "verdicts.txt";
constexpr const char* estimates_name = "estimates.ledger";
constexpr std::string_view verdicts_magic = "mastermind-verdicts 1";

}  // namespace

Dossier::Dossier(std::string path, const checkpoint::Problem& problem)
    : path_(make_folder(std::move(path))),
      lock_(FileLock::for_writer(path_of(verdicts_name))),
      estimates_{problem} {
  const auto read = [&](const char* name, const auto& parse) {
    if (!std::filesystem::exists(path_of(name))) return;
    const std::string bytes = read_file(path_of(name), most_ledger_bytes);
    try {
      parse(bytes);
    } catch (const Error& error) {
      throw Error(fmt::format("{}, {}", quote(path_of(name)), error.what()));
    }
  };
  read(verdicts_name,
       [&](const std::string& bytes) { read_verdicts(notation::decode_text(bytes)); });
  read(estimates_name, [&](const std::string& bytes) {
    estimates_ = checkpoint::parse_ledger(bytes);
    if (estimates_.problem != problem) throw Error("it is another problem's; remove it");
  });
  save_verdicts();
}

void Dossier::read_verdicts(std::string_view text) {
  const std::string problem = "problem " + to_string(estimates_.problem);
  for (int number = 1, items = 0; !text.empty(); ++number) {
    const std::string line = notation::simplify(notation::take_line(text));
    if (line.empty() || line.starts_with('#')) continue;
    try {
      if (++items == 1 && line != verdicts_magic) {
        throw Error("these are not verdicts of version 1; choose another folder");
      }
      if (items == 2 && line != problem) {
        throw Error(fmt::format("it is for {}; choose another folder", quote(line)));
      }
      if (items <= 2) continue;
      const Claim claim = parse_report(line);
      Verdict& verdict = verdicts_[to_string(claim.problem)];
      verdict = {std::max(verdict.at_least, claim.at_least), true};
    } catch (const Error& error) {
      throw Error(fmt::format("line {}: {}", number, error.what()));
    }
  }
}

void Dossier::save_verdicts() const {
  write_file(path_of(verdicts_name), [&](std::ostream& out) {
    out << verdicts_magic << "\nproblem " << to_string(estimates_.problem) << '\n';
    for (const auto& [piece, verdict] : verdicts_) {
      out << "proven: " << piece << " costs at least " << bound_text(verdict.at_least) << '\n';
    }
  });
}

Dossier::Verdict Dossier::verdict(const checkpoint::Problem& piece) const {
  const std::scoped_lock lock(mutex_);
  const auto found = verdicts_.find(to_string(piece));
  return found == verdicts_.end() ? Verdict{} : found->second;
}

void Dossier::record(const Claim& accepted) {
  const std::scoped_lock lock(mutex_);
  Verdict& verdict = verdicts_[to_string(accepted.problem)];
  if (accepted.at_least >= verdict.at_least) verdict = {accepted.at_least};
  save_verdicts();
}

exact::Total Dossier::estimate(const checkpoint::Problem& piece) const {
  const std::scoped_lock lock(mutex_);
  const auto found = estimates_.notes.find(place_within(estimates_.problem, piece));
  return found == estimates_.notes.end() ? exact::infinite : found->second.bounds.upper;
}

void Dossier::estimate(const checkpoint::Problem& piece, const Solution& solution, bool overrules) {
  if (!solution.strategy) return;
  const std::scoped_lock lock(mutex_);
  exact::Knowledge& known = estimates_.notes[place_within(estimates_.problem, piece)];
  if (solution.cost.total() < known.bounds.upper ||
      (overrules && solution.status == SolveStatus::Optimal)) {
    known = {{0, solution.cost.total()}, solution.strategy->guess};
  }
}

void Dossier::save_estimates() const {
  const std::scoped_lock lock(mutex_);
  write_file(path_of(estimates_name), to_string(estimates_));
}

}  // namespace mastermind::certificate
