#include <fmt/format.h>

#include <string>
#include <vector>

#include "game/screen/panel.hpp"
#include "game/words.hpp"

namespace mastermind::game {
namespace {

struct Paragraph {
  std::string text;
  Tone tone = Tone::Plain;
};

std::vector<Paragraph> message_after_game(const Scene& scene) {
  const Game& game = scene.game();
  const Findings& findings = scene.findings();
  const bool won =
      game.result == (game.mode() == Mode::Computer ? Result::OutOfRounds : Result::Broken);
  const std::string review = findings.reviewing         ? "Reviewing the game..."
                             : !findings.review.empty() ? review_summary(game, findings.review)
                                                        : sentence(findings.trouble);
  const std::string share = footer_text(scene);
  return {{result_text(game), won ? Tone::Good : Tone::Strong},
          {review},
          {game.day.empty() ? "" : "L shows lines to share."},
          {columns_of(share) > scene.canvas.width() ? share : ""}};
}

std::vector<Paragraph> message_of_tip(const Rules& rules, const Tip& tip) {
  if (tip.guess) {
    return {{tip.text},
            {fmt::format("{} again puts it in the row.", command_key(rules, 'H')), Tone::Quiet}};
  }
  // A deduction that splits into cases can fill a page.
  const std::vector<std::string> parts = wrap(tip.text, 220);
  return {{parts.front() + (parts.size() > 1 ? "..." : "")},
          {fmt::format("{} shows the hints in full.", command_key(rules, 'V')), Tone::Quiet}};
}

std::vector<Paragraph> message_of_turn(const Scene& scene) {
  const Game& game = scene.game();
  const Findings& findings = scene.findings();
  const Phase phase = scene.session.phase();
  if (!findings.trouble.empty()) return {{sentence(findings.trouble), Tone::Bad}};
  if (phase == Phase::Dealing) return {{"Making a puzzle..."}};
  if (phase == Phase::Thinking) return {{"Thinking..."}};
  if (findings.contradiction) {
    return {{contradiction_text(*findings.contradiction), Tone::Bad},
            {repairs_text(game, *findings.contradiction, 2)},
            {"Choose a row with ↑ ↓ and type its reply."}};
  }
  if (scene.view.correcting) {
    return {{fmt::format("Type the right reply to row {}.", *scene.view.correcting + 1)}};
  }
  if (findings.hinting) return {{"Looking for a hint..."}};
  if (findings.tip) return message_of_tip(game.rules(), *findings.tip);
  if (game.mode() == Mode::Computer) {
    return {{game.rows.empty() ? "Think of a secret, and mark this guess against it."
                               : "Mark this guess against your secret."}};
  }
  if (const auto answer = wrong_answer(game)) return {{breach_text(game, *answer), Tone::Bad}};
  if (game.guesses() > 0) {
    return {{game.settings.rounds == game.row_count() + 1 ? "Last round!" : "", Tone::Strong}};
  }
  if (game.mode() == Mode::Puzzle) return {{"Only one code fits the given rows. Which?"}};
  if (!game.day.empty()) return {{occasion_text(scene.session)}};
  if (game.mode() == Mode::Adversary) return {{"The secret will dodge you for as long as it can."}};
  return {{"Make your first guess."}};
}

std::vector<Paragraph> message_of(const Scene& scene) {
  const View& view = scene.view;
  if (!view.notice.empty())
    return {{view.notice, view.notice_is_refusal ? Tone::Bad : Tone::Plain}};
  if (scene.game().over()) return message_after_game(scene);
  if (asks_yes_or_no(view.prompt)) return {{std::string(question_text(view.prompt)), Tone::Strong}};
  if (view.prompt == Prompt::Leave) {
    return {{"Press Esc again to quit.", Tone::Strong},
            {scene.session.is_saved() ? "The game is saved for --resume." : ""}};
  }
  if (view.prompt == Prompt::Repeat) {
    return {{fmt::format("That guess repeats row {}.",
                         row_with(scene.game(), view.guess.code()).value_or(0)),
             Tone::Bad},
            {"Enter again plays it anyway."}};
  }
  if (view.prompt == Prompt::ColorToPencil) {
    return {{fmt::format("Cross which color out of hole {}, or let it back in?",
                         view.guess.cursor() + 1),
             Tone::Strong}};
  }
  if (view.prompt == Prompt::ColorToSwitch)
    return {{"Switch which color off or on?", Tone::Strong}};
  if (view.prompt == Prompt::RowToCopy) {
    return {{"Copy which row? " + view.digits, Tone::Strong},
            {view.digits.empty() ? "" : "Type another digit, or Enter."}};
  }
  return message_of_turn(scene);
}

}  // namespace

std::string_view question_text(Prompt prompt) {
  return prompt == Prompt::GiveUp ? "Give up and see the secret? Y or N"
                                  : "Abandon this game and start another? Y or N";
}

void draw_message(const Scene& scene, Pen& pen) {
  for (const Paragraph& paragraph : message_of(scene)) pen.text(paragraph.text, paragraph.tone);
}

std::string footer_text(const Scene& scene) {
  const Rules& rules = scene.rules();
  if (scene.game().over()) {
    const std::string command = share_command(scene.game());
    return command.empty() ? "" : "Share: " + command;
  }
  if (scene.game().mode() == Mode::Puzzle) {
    return "Type the answer. To cross a color out of a hole, click it in the pencil grid.";
  }
  if (scene.game().mode() != Mode::Computer) {
    return "Type the colors, use the arrows, or click and drag. × switches a color off.";
  }
  if (rules.feedback == Feedback::Positional)
    return "Type B, W or - for each hole, or click the marks.";
  if (rules.feedback == Feedback::Exact) return "Type the number of blacks, or click the marks.";
  return "Type blacks and whites, as in 2/1 or BBW, or click the marks.";
}

}  // namespace mastermind::game
