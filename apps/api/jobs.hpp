#pragma once

#include <iosfwd>

#include <mastermind/advice.hpp>
#include <mastermind/atlas.hpp>
#include <mastermind/audit.hpp>
#include <mastermind/certify.hpp>
#include <mastermind/checkpoint.hpp>
#include <mastermind/evaluate.hpp>
#include <mastermind/puzzle_book.hpp>
#include <mastermind/rank.hpp>

#include "api/answer.hpp"
#include "api/files.hpp"

// Each job has a request, an answer, `run(request, context)` and `to_json(answer)`. Front ends
// parse, call these, and show. Nothing here prints.
namespace mastermind::api {

// Proofs, in solve.cpp.

using SolveFunction =
    std::function<Solution(const Position&, const SolveOptions&, const Resources&)>;

struct SolveRequest {
  Position position;
  SolveOptions options;
  std::optional<StrategyOutput> output;
  std::optional<std::string> certificate;   ///< The file for it.
  SolveFunction solve = mastermind::solve;  ///< A cluster brings its own.
};
struct SolveAnswer : AnswerTo<SolveRequest, Solution> {
  double reserved = 0;  ///< The seconds of the time limit that were kept for writing the output.
};
SolveAnswer run(const SolveRequest& request, const Context& context);
Document to_json(const SolveAnswer& answer);

struct CertifyRequest {
  Position position;
  CertifyOptions options;
};
using CertifyAnswer = AnswerTo<CertifyRequest, Certification>;
CertifyAnswer run(const CertifyRequest& request, const Context& context);
Document to_json(const CertifyAnswer& answer);

struct LedgerRequest {
  bool imports = false;  ///< From the ledger into the checkpoint, and else the other way.
  std::string ledger;
  std::string checkpoint;
};
using LedgerAnswer = AnswerTo<LedgerRequest, LedgerSummary>;
LedgerAnswer run(const LedgerRequest& request, const Context& context);
Document to_json(const LedgerAnswer& answer);

// Heuristics, in evaluate.cpp, and the atlas, in sweep.cpp.

struct EvaluateRequest {
  Position position;
  std::vector<Heuristic> heuristics;
  EvaluateOptions options;  ///< Its `keep_strategy` and `on_progress` are not used.
  std::optional<StrategyOutput> output;
  std::optional<std::string> plot;  ///< The file for an SVG of the distributions.
  std::function<void(const std::string& name, double share_done)> on_progress;
};
struct Played {
  std::string name;  ///< As in `expected-size`. A caller's own function is `custom`.
  Evaluation evaluation;
  double seconds = 0;
};
/// It has those that finished: all, unless the job was interrupted.
struct EvaluateAnswer : AnswerTo<EvaluateRequest, std::vector<Played>> {
  std::int64_t secrets = 0;
  int worst = 0;  ///< The most guesses that any of them takes.
};
EvaluateAnswer run(const EvaluateRequest& request, const Context& context);
Document to_json(const EvaluateAnswer& answer);
void write_csv(std::ostream& out, const EvaluateAnswer& answer);
void write_plot(std::ostream& out, const EvaluateAnswer& answer);

struct SweepRequest {
  std::pair<int, int> pegs;  ///< The least and the most.
  std::pair<int, int> colors;
  Rules rules;  ///< But for the pegs and colors. Boards that they rule out are skipped.
  bool consistent = false;
  atlas::SweepOptions options;
};
using SweepAnswer = AnswerTo<SweepRequest, atlas::Sweep>;
/// The time limit is for each board.
SweepAnswer run(const SweepRequest& request, const Context& context);
Document to_json(const SweepAnswer& answer);
/// Whether a run found all that is known of a range, and took none of it from atlas.csv.
bool is_own(const atlas::Range& known, const atlas::Range& found);

// Somebody's strategy, in strategy.cpp. Each job replays it first, and says no more than `verify`
// does of an invalid one.

struct VerifyRequest {
  StrategyFile file;
};
struct VerifyAnswer : Answer {
  Verdict verdict;
  Code first_guess;
  std::optional<std::string> fault;  ///< Why the strategy is invalid, if it is.
};
VerifyAnswer run(const VerifyRequest& request, const Context& context);
Document to_json(const VerifyAnswer& answer);

struct AuditRequest {
  StrategyFile file;
  std::function<void(double share_done)> on_progress;
};
struct AuditAnswer : VerifyAnswer {
  std::optional<Audit> audit;
};
AuditAnswer run(const AuditRequest& request, const Context& context);
Document to_json(const AuditAnswer& answer);

struct ImproveRequest {
  StrategyFile file;
  ImproveOptions options;
  StrategyOutput output;  ///< It is not written unless the strategy meets the cap.
};
/// Its verdict is on the improved strategy.
struct ImproveAnswer : VerifyAnswer {
  std::optional<int> max_guesses;
  std::optional<Cost> before;
};
ImproveAnswer run(ImproveRequest request, const Context& context);
Document to_json(const ImproveAnswer& answer);

// The next guess, in advice.cpp.

struct HintRequest {
  Position position;
  bool all = false;  ///< List every code that is left.
};
using HintAnswer = AnswerTo<HintRequest, Hint>;
/// It thinks for 1 s by default.
HintAnswer run(const HintRequest& request, const Context& context);
Document to_json(const HintAnswer& answer);

struct ReviewRequest {
  Position game;
};
using ReviewAnswer = AnswerTo<ReviewRequest, std::vector<Turn>>;
/// It thinks for 5 s by default.
ReviewAnswer run(const ReviewRequest& request, const Context& context);
Document to_json(const ReviewAnswer& answer);

struct RankRequest {
  Position position;
  RankOptions options;
};
using RankAnswer = AnswerTo<RankRequest, Ranking>;
RankAnswer run(const RankRequest& request, const Context& context);
Document to_json(const RankAnswer& answer);
void write_csv(std::ostream& out, const RankAnswer& answer);

// Puzzles, in puzzle.cpp.

/// An object is the whole answer as JSON.
enum class SheetFormat { Text, Jsonl, Html, Csv, Object };
/// The format that the path's ending names, if any.
std::optional<SheetFormat> sheet_format_of(const std::string& path);

struct GenerateRequest {
  PuzzleRequest puzzles;
  std::optional<std::string> output;
  /// By default as the output's name ends, or else text. An answer has it settled.
  std::optional<SheetFormat> format;
};
using GenerateAnswer = AnswerTo<GenerateRequest, std::vector<Puzzle>>;
GenerateAnswer run(const GenerateRequest& request, const Context& context);
Document to_json(const GenerateAnswer& answer);
/// Writes the puzzles in the request's format.
void write_sheet(std::ostream& out, const GenerateAnswer& answer);

struct BookRequest {
  PuzzleBookRequest book;
  std::string output;
};
using BookAnswer = AnswerTo<BookRequest, PuzzleBook>;
BookAnswer run(const BookRequest& request, const Context& context);
Document to_json(const BookAnswer& answer);

struct SolvePuzzleRequest {
  Position position;
  PuzzleQuery query;
};
using SolvePuzzleAnswer = AnswerTo<SolvePuzzleRequest, PuzzleAnswer>;
/// It takes up to 60 s by default.
SolvePuzzleAnswer run(const SolvePuzzleRequest& request, const Context& context);
Document to_json(const SolvePuzzleAnswer& answer);

struct StaticRequest {
  Rules rules;
};
using StaticAnswer = AnswerTo<StaticRequest, StaticGuesses>;
/// It takes up to 5 s by default.
StaticAnswer run(const StaticRequest& request, const Context& context);
Document to_json(const StaticAnswer& answer);

}  // namespace mastermind::api
