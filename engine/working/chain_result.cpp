#include "working/chain_result.hpp"

#include <fmt/format.h>

#include "base/catalogue.hpp"
#include "base/strings.hpp"
#include "math/print.hpp"

namespace misstep {

void note_chain(const Chain& chain, Result& result) {
  result.marks = chain.marks;
  if (!chain.wrong) return;
  result.wrong_line = *chain.wrong + 1;
  result.slip.reset();
  if (!chain.slip.empty())
    result.slip = Slip{fmt::format("line {}", result.wrong_line), "", std::string(chain.slip)};
  result.sure = true;
  result.feedback = chain.question;
  if (contains(chain.marks, LineMark::Follows) && std::ranges::count(chain.marks, LineMark::Wrong) == 1)
    result.feedback = join(result.feedback, say({"working.rest-follows"}));
}

Result grade_chain(std::span<const std::string> lines) {
  if (lines.size() > max_working_lines)
    return {.feedback = say({"working.too-long", {{"most", std::to_string(max_working_lines)}}})};
  const Chain chain = judge_chain(lines);
  const bool is_sound =
      !chain.wrong && chain.question.empty() && chain.last && contains(chain.marks, LineMark::Sound);
  Result result{.verdict = chain.wrong ? Verdict::Incorrect
                           : is_sound  ? Verdict::Correct
                                       : Verdict::Invalid,
                .score = is_sound ? 1.0 : 0.0};
  if (chain.last) result.read_as = to_text(chain.last->formula);
  result.feedback = is_sound                 ? say({"working.all-follow"})
                    : chain.question.empty() ? say({"answer.empty"})
                                             : chain.question;
  note_chain(chain, result);
  return result;
}

}  // namespace misstep
