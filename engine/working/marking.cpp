#include "working/marking.hpp"

#include "base/catalogue.hpp"
#include "base/strings.hpp"
#include "working/arithmetic.hpp"
#include "working/chain_result.hpp"
#include "working/derivation.hpp"

namespace misstep {
namespace {

bool is_empty(const Lines& lines) {
  return std::ranges::all_of(lines, [](const std::string& line) { return trim(line).empty(); });
}

std::optional<std::string> answer_of(const Chain& chain, const Variant& variant, const Question& part) {
  try {
    const Budget budget(reading_effort);
    std::optional<std::string> answer = final_answer(chain, variant, part);
    // A raised dot between digits could be a decimal point.
    if (answer) replace_all(*answer, "·", "*");
    return answer;
  } catch (const OverBudget&) {
    return std::nullopt;
  }
}

Result grade_derivation(const Variant& variant, const Question& part, const Lines& lines,
                        const OtherAnswers& others) {
  const Chain chain = judge_derivation(lines, variant, part);
  const std::optional<std::string> answer = answer_of(chain, variant, part);
  Result result =
      answer ? grade(variant, part, *answer, others)
             : Result{.feedback = chain.question.empty() ? say({"working.go-on-deriving"}) : chain.question};
  if (!chain.wrong) {
    result.marks = chain.marks;
    if (answer && result.unexplained() && has_decimal(chain.last.value().formula))
      result.feedback = say({"working.rounded-too-far"});
    return result;
  }
  const Wording hint = result.sure_mistakes().empty() ? Wording{} : result.feedback;
  if (hint.empty()) result = {.read_as = result.read_as, .value = result.value};
  result.verdict = Verdict::Incorrect;
  note_chain(chain, result);
  if (!hint.empty())
    result.feedback = join(say({"working.at-line", {{"line", std::to_string(result.wrong_line)}}}), hint);
  return result;
}

}  // namespace

Lines all_lines(const std::string& answer, const Lines& working) {
  Lines lines = working;
  const bool is_there = !lines.empty() && trim(lines.back()) == trim(answer);
  for (const std::string_view line : is_there ? std::vector<std::string_view>{} : split(answer, '\n'))
    lines.emplace_back(line);
  return lines;
}

bool is_unfinished(const Variant& variant, const Question& part, const std::string& answer,
                   const Lines& working) {
  if (!part.derivation) return trim(answer).empty() && !is_empty(working);
  const Lines lines = all_lines(answer, working);
  return !is_empty(lines) && lines.size() <= max_working_lines &&
         !answer_of(judge_derivation(lines, variant, part), variant, part);
}

Result grade_with_working(const Variant& variant, const Question& part, const std::string& answer,
                          const Lines& working, const OtherAnswers& others) {
  const Lines lines = part.derivation ? all_lines(answer, working) : working;
  if (lines.size() > max_working_lines)
    return {.feedback = say({"working.too-long", {{"most", std::to_string(max_working_lines)}}})};
  if (part.marking.needs_working && std::ranges::count_if(lines, [](const std::string& line) {
                                      return !trim(line).empty();
                                    }) < (part.derivation ? 2 : 1))
    return {.feedback = say({"working.required"})};
  if (is_empty(lines) || part.form.is_picked()) return grade(variant, part, answer, others);
  if (part.derivation) return grade_derivation(variant, part, lines, others);
  if (trim(answer).empty()) return trace_unfinished(lines, variant, part);
  Result result = grade(variant, part, answer, others);
  if (result.verdict == Verdict::Invalid) return result;
  trace_working(lines, variant, part, answer, result);
  if (needs_teacher(part, result))
    result.feedback = join(result.feedback, say({"working.to-teacher"}), "\n\n");
  return result;
}

bool needs_teacher(const Question& part, const Result& result) {
  return part.marking.needs_working && result.verdict != Verdict::Invalid &&
         contains(result.marks, LineMark::Unread) && !has_checked_line(result);
}

}  // namespace misstep
