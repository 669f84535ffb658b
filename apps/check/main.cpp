// mastermind-check proves the lower bounds that certificates claim. It shares nothing with the
// solver. Build it with:  g++ -std=c++20 -O2 apps/check/*.cpp
//
// Read board.hpp, counting.hpp, lanes.hpp, symmetry.hpp, prover.hpp and search.hpp in that order.
// certificate.hpp reads the file.
#include <fstream>
#include <iostream>

#include "certificate.hpp"

namespace check {
namespace {

enum Status { Proven = 0, NotProven = 1, Unusable = 2, Assuming = 3 };

constexpr Total default_patience = 2'000'000'000;  // Some ten seconds.

void say(std::ostream& out, std::string line) {
  std::ranges::replace_if(
      line, [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
  out << line << '\n' << std::flush;
}

/// Reports the claims that follow from their assumed ones. One is proven once all of those are, so
/// claims that lean on each other in a circle never are.
Status settle(std::vector<Verdict> open) {
  std::vector<Claim> proven;
  const auto is_proven = [&](const Claim& claim) { return claim.follows_from(proven); };
  const auto is_ready = [&](const Verdict& verdict) {
    return std::ranges::all_of(verdict.assumed, is_proven);
  };
  for (auto next = open.end(); (next = std::ranges::find_if(open, is_ready)) != open.end();) {
    say(std::cout, "proven: " + proven.emplace_back(next->claim).text);
    if (next->claim.problem.secrets.empty()) say(std::cout, "  since no code fits those rows");
    open.erase(next);
  }
  for (const Verdict& verdict : open) {
    say(std::cout, "follows from assumed claims: " + verdict.claim.text);
    for (const Claim& claim : verdict.assumed) {
      if (!is_proven(claim)) say(std::cout, "  assumed: " + claim.text);
    }
  }
  return open.empty() ? Proven : Assuming;
}

Status run(const std::vector<std::string>& paths) {
  const bool helps = paths.size() == 1 && (paths[0] == "--help" || paths[0] == "-h");
  if (paths.empty() || helps) {
    (helps ? std::cout : std::cerr)
        << "Usage: mastermind-check FILE...\n"
           "Proves the claims of certificates, as 'mastermind solve --certificate' writes them.\n"
           "Exit status: 0 proven, 1 not proven, 2 unusable, 3 proven only from assumed claims.\n";
    return helps ? Proven : Unusable;
  }
  Status failure = Proven;
  std::vector<Verdict> verdicts;
  for (const std::string& path : paths) {
    try {
      std::ifstream file(path, std::ios::binary);
      require(path == "-" || file, "it cannot be opened");
      const Verdict verdict = judge(path == "-" ? std::cin : file, default_patience);
      if (verdict.reached >= verdict.claim.bound) {
        verdicts.push_back(verdict);
        continue;
      }
      failure = std::max(failure, NotProven);
      say(std::cout, "not proven: " + verdict.claim.text + "; " +
                         (verdict.reached ? "only " + std::to_string(*verdict.reached) + " follows"
                                          : "the hints do not lead to a proof"));
    } catch (const std::exception& error) {
      failure = Unusable;
      say(std::cerr, "mastermind-check: " + path + ": " + error.what());
    }
  }
  const Status rest = settle(std::move(verdicts));
  return failure != Proven ? failure : rest;
}

}  // namespace
}  // namespace check

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): an abort proves nothing.
  return check::run({argv + 1, argv + argc});
}
