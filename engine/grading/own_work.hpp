#pragma once

#include <map>
#include <string>
#include <vector>

#include "grading/replay.hpp"
#include "grading/scheme.hpp"

namespace misstep {

/// What the student last typed for each of the other parts.
using OtherAnswers = std::map<std::string, std::string>;

/// A readable answer to another part.
struct OwnAnswer {
  const Question* part;
  Answer answer;
};

std::vector<OwnAnswer> read_own_answers(const Variant& variant, const Question& question,
                                        const OtherAnswers& typed);

/// Steps replaced by the student's own earlier answers.
struct OwnWork {
  std::vector<const OwnAnswer*> used{};
  std::vector<Replacement> replaced{};
};

/// The ways in which an answer to `question` could build on earlier answers, those that use more of them
/// first.
std::vector<OwnWork> ways_to_follow(const Variant& variant, const Question& question,
                                    const std::vector<OwnAnswer>& answers);

/// Whether the later part works on from the earlier one's result, yet gives no credit for doing so from a
/// wrong one.
bool lacks_follow_through(const Variant& variant, const Question& earlier, const Question& later);

/// Whether an earlier answer is a 0 or a 1 that leaves nothing to do in this question, as a flux of 0 does
/// for a speed. What any other answer happens to lead to is luck, and no short cut.
bool trivialises(const OwnWork& work, const Variant& variant, const Question& question);

/// Puts first the explanation that best fits what the student answered elsewhere.
void rank_by_other_answers(std::vector<Mistakes>& explanations, const Variant& variant,
                           const std::vector<OwnAnswer>& answers);

}  // namespace misstep
