#include "study/opening.hpp"

#include "grading/variants.hpp"

namespace misstep {
namespace {

/// A seed whose numbers the student has not had, if a few tries find one.
std::uint64_t unseen_seed(const Edition& edition, std::span<const Opening> earlier, std::uint64_t seed) {
  const Budget budget(opening_effort);
  for (int tries = 0;; ++tries, ++seed) {
    const std::uint64_t candidate = 1 + seed % max_seed;
    if (earlier.empty() || tries == 20 || budget.spent() > opening_effort / 4) return candidate;
    const auto given = numbers_by_name(draw_variant(edition.scheme, candidate));
    if (std::ranges::find(earlier, given, &Opening::given) == earlier.end()) return candidate;
  }
}

}  // namespace

Opening draw_opening(const Edition& edition, Opening opening, Time now) {
  opening.problem = edition.source.id;
  opening.variant = draw_variant(edition.scheme, opening.seed);
  opening.given = numbers_by_name(opening.variant);
  opening.version = edition.version;
  opening.opened_at = now;
  return opening;
}

Pending<Id> decide_opening(const Context& context, const Student& student, const OpeningRequest& request) {
  auto edition = context.library.last_good(context.db, request.problem);
  const std::vector<Assignment> assignments = assignments_of(context.db, student.class_id);
  const Assignment* assignment =
      admit(assignments, student, edition->source.id, request.assignment, context.now);
  std::vector<Opening> earlier = openings_of(context, student.id, edition->source.id);
  std::erase_if(earlier, [&](const Opening& opening) { return opening.assignment != request.assignment; });
  const std::optional<std::uint64_t> chosen = assignment == nullptr ? request.chosen_seed : std::nullopt;
  if (!earlier.empty() && chosen.value_or(earlier.back().seed) == earlier.back().seed) {
    const Opening& last = earlier.back();
    if (!request.fresh || last.turns.empty()) return [id = last.id](const Context&) { return id; };
    if (last.turns.size() < max_turns && !standing_of(last.variant.problem(), last.turns).finished())
      throw Refusal(Refusal::NotNow, "finish-first");
    // All openings share one grade, which only a regrade may move to other files.
    if (assignment != nullptr) edition = context.library.stored(context.db, last.problem, last.version);
  }
  require_open(class_by_id(context.db, student.class_id));
  if (earlier.size() >= max_openings)
    throw Refusal(Refusal::TooOften, "too-many-openings", {{"most", std::to_string(max_openings)}});
  const bool printed = assignment != nullptr && assignment->course_numbers && earlier.empty();
  const std::uint64_t seed = chosen ? *chosen : printed ? 0 : unseen_seed(*edition, earlier, request.seed);
  Opening opening = draw_opening(
      *edition, {.student = student.id, .assignment = request.assignment, .seed = seed}, context.now);
  return [edition, opening,
          mark = mark_of(context.db, opening)](const Context& writing) mutable -> std::optional<Id> {
    if (mark_of(writing.db, opening) != mark) return std::nullopt;
    add_opening(writing.db, *edition, opening);
    return opening.id;
  };
}

}  // namespace misstep
