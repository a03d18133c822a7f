#include "report/turn_view.hpp"

#include <nlohmann/json.hpp>

#include "tutor/walk.hpp"

namespace misstep {
namespace {

const Option* picked_option(const Turn& turn, const Problem& problem) {
  const Question* asked = problem.find_part(turn.action.part);
  if (asked != nullptr && turn.action.move == Move::StepAnswer)
    asked = find_small_question(problem, *asked, turn.reply.question).question;
  if (asked == nullptr || !is_graded(turn.action.move)) return nullptr;
  const auto picked = std::ranges::find(asked->options, turn.reply.result.read_as, &Option::id);
  return picked != asked->options.end() ? &*picked : nullptr;
}

}  // namespace

Json turn_view(const Turn& turn, const Variant& variant, std::span<const Dispute> disputes,
               const Voice& voice) {
  const Result& result = turn.reply.result;
  const bool graded = is_graded(turn.action.move);
  const Option* picked = picked_option(turn, variant.problem());
  Json view{{"id", turn.id},
            {"move", name_of(turn.action.move)},
            {"said", picked != nullptr ? voice(fill(picked->text, variant.scope()))
                                       : voice.verbatim(turn.action.text)},
            {"feedback", graded && result.verdict == Verdict::Invalid
                             ? voice.verbatim(result.feedback.in(voice.lang))
                             : voice(result.feedback)}};
  if (graded) {
    view["verdict"] = name_of(result.verdict);
    view["read_as"] = picked != nullptr ? "" : result.read_as;
    view["repeated"] = turn.reply.repeated;
  }
  if (turn.overridden)
    view["override"] = {
        {"score", turn.overridden->score}, {"by", turn.overridden->by}, {"reason", turn.overridden->reason}};
  for (const Dispute& dispute : disputes) {
    if (dispute.attempt == turn.id)
      view["disputes"].push_back({{"id", dispute.id}, {"text", dispute.text}, {"reply", dispute.reply}});
  }
  return view;
}

}  // namespace misstep
