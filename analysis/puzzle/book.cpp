#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <tuple>

#include <mastermind/error.hpp>
#include <mastermind/puzzle_book.hpp>

#include "analysis/puzzle/argument.hpp"
#include "analysis/puzzle/card.hpp"
#include "analysis/puzzle/generate.hpp"
#include "analysis/runtime/parallel.hpp"
#include "analysis/runtime/random.hpp"

namespace mastermind {
namespace {

void check_book(const PuzzleBookRequest& request) {
  const auto check = [](std::int64_t size, int most, const char* what) {
    if (size < 1 || size > most) {
      throw Error(fmt::format("a book needs 1-{} {}, not {}", most, what, size));
    }
  };
  const auto starts_character = [](unsigned char c) { return (c & 0xC0) != 0x80; };
  check(std::ssize(request.boards), max_book_boards, "boards");
  check(std::ssize(request.difficulties), 4, "grades");
  check(request.count, max_book_puzzles, "puzzles");
  check(std::ranges::count_if(request.title, starts_character), max_title_characters,
        "characters in its title");
  for (const Rules& rules : request.boards) check_listable(rules);
}

std::size_t count_sentences(const std::vector<Step>& steps) {
  std::size_t count = 0;
  for (const Step& step : steps) count += step.sentences.size();
  return count;
}

/// Whether a reader can keep each supposition in mind to its end, and will not tire of them.
bool is_followable(const std::vector<Step>& steps) {
  constexpr std::size_t most_sentences = 16;
  constexpr int most_suppositions = 5;
  const auto supposes = [](const Step& step) { return step.difficulty >= Difficulty::Hard; };
  const auto is_short = [](const Step& step) { return step.sentences.size() <= most_sentences; };
  return !steps.empty() && std::ranges::all_of(steps, is_short) &&
         std::ranges::count_if(steps, supposes) <= most_suppositions;
}

class Editor {
 public:
  Editor(const PuzzleBookRequest& request, const Resources& resources)
      : request_(request), deadline_(resources), boards_(request.boards) {
    std::ranges::stable_sort(boards_, {}, count_secrets);
    for (const Difficulty grade :
         std::set(request.difficulties.begin(), request.difficulties.end())) {
      for (std::size_t board = 0; board < boards_.size(); ++board) {
        sections_.push_back({source_for(board, grade, request.rows), grade, board});
      }
    }
  }

  PuzzleBook run() {
    PuzzleBook book{request_.title, request_.paper, request_.seed, find_example()};
    while (share_out() && !deadline_.passed()) fill();
    for (Section& section : sections_) {
      std::ranges::stable_sort(section.puzzles, {},
                               [](const WorkedPuzzle& one) { return count_sentences(one.steps); });
      std::ranges::move(section.puzzles, std::back_inserter(book.puzzles));
    }
    const puzzle::PageGrid grid = puzzle::page_grid(book);
    for (int i = 0; i < std::ssize(book.puzzles); ++i) {
      book.puzzles[i].page = puzzle::front_pages + 1 + i / (grid.columns * grid.rows);
    }
    return book;
  }

 private:
  /// The puzzles of one grade on one board.
  struct Section {
    puzzle::Source source;
    Difficulty grade;
    std::size_t board;
    std::vector<WorkedPuzzle> puzzles;
    int missing = 0;
    int refused = 0;  ///< Puzzles in a row whose solutions could not be followed.
    bool is_dry = false;
  };

  static constexpr int most_refused = 30;

  puzzle::Source source_for(std::size_t board, Difficulty grade, std::optional<int> rows) {
    const auto report = [this](int) {
      if (request_.on_progress) request_.on_progress(found_);
    };
    return {{.rules = boards_[board],
             .rows = rows,
             .seed = Random(request_.seed, board).next(),
             .difficulty = grade,
             .giveaways = request_.giveaways,
             .on_progress = report},
            deadline_,
            seen_,
            puzzle::Source::Use::Book};
  }

  /// The one with the shortest solution among a few of the easiest.
  std::optional<WorkedPuzzle> find_example() {
    std::optional<WorkedPuzzle> best;
    for (const Difficulty grade : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
      puzzle::Source source = source_for(0, grade, {});
      // A tiny board has few puzzles to spare, and a large one is slow.
      const std::uint64_t secrets = count_secrets(boards_[0]);
      for (int left = secrets < 500 || secrets > 100'000 ? 1 : 6; left > 0; --left) {
        const auto made = source.next(left);
        if (!made) break;
        std::vector<Step> steps = puzzle::explain_by_chains(made->position, deadline_);
        if (!steps.empty() && (!best || count_sentences(steps) < count_sentences(best->steps))) {
          best = {*made, std::move(steps), puzzle::front_pages};
        }
      }
      if (best) break;
    }
    return best;
  }

  /// Gives each puzzle of a round to the grade, and then the board, that has the fewest so far.
  /// False means that there is nothing to do.
  bool share_out() {
    std::array<std::size_t, 4> of_grade{};
    std::vector<std::size_t> of_board(boards_.size());
    for (const Section& section : sections_) {
      of_grade[static_cast<int>(section.grade)] += section.puzzles.size();
      of_board[section.board] += section.puzzles.size();
    }
    const auto load = [&](const Section& section) {
      return std::tuple(section.is_dry, of_grade[static_cast<int>(section.grade)],
                        section.puzzles.size() + section.missing, of_board[section.board]);
    };
    // Rounds start small, so that a book that is cut short is still even, and loses little.
    const int round = std::clamp(found_, static_cast<int>(sections_.size()), 256);
    for (int left = std::min(request_.count - found_, round); left > 0; --left) {
      Section& section = *std::ranges::min_element(sections_, {}, load);
      if (section.is_dry) return false;
      ++section.missing;
      ++of_grade[static_cast<int>(section.grade)];
      ++of_board[section.board];
    }
    return found_ < request_.count;
  }

  void fill() {
    for (Section& section : sections_) {
      std::vector<WorkedPuzzle> drawn;
      for (; section.missing > 0; --section.missing) {
        auto made = section.source.next(section.missing);
        section.is_dry = !made;
        if (made) drawn.push_back({std::move(*made)});
      }
      for_each_index(drawn.size(), [&](std::size_t i) {
        drawn[i].steps = puzzle::explain_by_chains(drawn[i].puzzle.position, deadline_);
      });
      for (WorkedPuzzle& one : drawn) {
        if (is_followable(one.steps)) {
          section.puzzles.push_back(std::move(one));
          section.refused = 0;
          ++found_;
        } else if (++section.refused == most_refused) {
          section.is_dry = true;
        }
      }
    }
  }

  const PuzzleBookRequest& request_;
  Deadline deadline_;
  std::vector<Rules> boards_;  ///< From the smallest.
  puzzle::Source::Seen seen_;
  std::vector<Section> sections_;
  int found_ = 0;
};

}  // namespace

PuzzleBook make_puzzle_book(const PuzzleBookRequest& request, const Resources& resources) {
  check_book(request);
  PuzzleBook book;
  run_with_threads(resources, [&] { book = Editor(request, resources).run(); });
  return book;
}

}  // namespace mastermind
