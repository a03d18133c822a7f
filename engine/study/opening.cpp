#include "study/opening.hpp"

#include <fmt/format.h>
#include "base/strings.hpp"
#include "grading/variants.hpp"
#include "io/secrets.hpp"
#include "study/offer.hpp"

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

/// The usual message would list the bank's private files.
std::shared_ptr<const Edition> edition_named(const Context& context, const std::string& id) {
  try {
    return context.library.last_good(context.db, id);
  } catch (const NotFound&) {
    throw Refusal(Refusal::Unknown, "not-found");
  }
}

Pending<Id> as_pending(std::shared_ptr<const Edition> edition, Opening opening, Database& db) {
  const LogMark mark = mark_of(db, opening);
  return [edition = std::move(edition), opening = std::move(opening),
          mark](const Context& writing) mutable -> std::optional<Id> {
    if (mark_of(writing.db, opening) != mark) return std::nullopt;
    add_opening(writing.db, *edition, opening);
    return opening.id;
  };
}

Pending<Id> decide_check(const Context& context, const Student& student,
                         std::span<const Assignment> assignments,
                         const std::shared_ptr<const Edition>& edition, std::uint64_t seed) {
  require_open(class_by_id(context.db, student.class_id));
  std::vector<Opening> openings = released_openings_of(context, student.id, assignments);
  const Offer offer(context, student, assignments);
  const Schemes nearby = offer.nearby(openings);
  const std::vector<Check> due = checks_due(openings, offer.unlocked(nearby), context.now);
  const auto check =
      std::ranges::find(due, edition->source.id, [](const Check& each) { return each.problem->id; });
  if (check == due.end()) throw Refusal(Refusal::NotNow, "no-check-due");
  std::erase_if(openings, [&](const Opening& other) { return other.problem != edition->source.id; });
  for (const Opening& begun : openings) {
    if (begun.last_part == check->last_part->id && begun.opened_at >= check->due &&
        !standing_of(begun).finished())
      return [id = begun.id](const Context&) { return id; };
  }
  const Opening blank{.student = student.id,
                      .seed = unseen_seed(*edition, openings, seed),
                      .last_part = check->last_part->id};
  return as_pending(edition, draw_opening(*edition, blank, context.now), context.db);
}

void require_start(const Context& context, const Student& student, const Assignment& exam,
                   const OpeningRequest& request) {
  require_open(class_by_id(context.db, student.class_id));
  const SittingState state = exam.state_of(student, context.now);
  if (state != SittingState::Waiting)
    throw Refusal(Refusal::NotNow, state == SittingState::Early    ? "not-open-yet"
                                   : state == SittingState::Missed ? "exam-missed"
                                                                   : "exam-over");
  const std::string& code = exam.exam.value().code;
  if (request.code && !code.empty() && !same_secret(lower(trim(*request.code)), lower(code)))
    throw Refusal(Refusal::BadInput, "wrong-exam-code");
}

Pending<Id> decide_exam_opening(const Context& context, const Student& student,
                                std::span<const Assignment> assignments, const Assignment& exam,
                                const OpeningRequest& request) {
  const Sitting sitting = exam.exam.value().sitting_of(student.id);
  const bool is_writing = exam.is_being_written(student.id, context.now);
  if (!is_writing) require_no_exam(assignments, student.id, context.now);
  const bool starts =
      exam.state_of(student, context.now) == SittingState::Waiting ||
      (sitting.started_at == 0 && exam.release_for(student.id, context.now) == Release::Nothing);
  if (starts) require_start(context, student, exam, request);
  // Asking for a problem that is not theirs starts the clock as well, or the refusal would tell what is in
  // the exam.
  const auto wanted =
      request.problem.empty() ? exam.problems.begin() : std::ranges::find(exam.problems, request.problem);
  if (wanted == exam.problems.end() && !starts) throw Refusal(Refusal::Unknown, "not-found");
  std::vector<OwnCopy> copies;
  for (const std::string& problem : exam.problems)
    copies.push_back(own_copy(context, student, exam, problem));
  const std::size_t index = wanted == exam.problems.end() ? 0 : wanted - exam.problems.begin();
  if (!starts && !is_writing) {
    if (copies[index].opening.id == 0)
      throw Refusal(Refusal::NotNow, sitting.has_seen_it() ? "exam-over" : "exam-missed");
    return [id = copies[index].opening.id](const Context&) { return id; };
  }
  std::vector<LogMark> marks;
  for (const OwnCopy& copy : copies) marks.push_back(mark_of(context.db, copy.opening));
  return [=, assignment = exam.id, who = student](const Context& writing) mutable -> std::optional<Id> {
    const std::vector<Assignment> now = assignments_for(writing.db, who);
    const Assignment* running = running_exam(now, who.id, writing.now);
    if (starts && running != nullptr) return std::nullopt;
    for (std::size_t i = 0; i < copies.size(); ++i) {
      if (mark_of(writing.db, copies[i].opening) != marks[i]) return std::nullopt;
    }
    for (OwnCopy& copy : copies) {
      if (copy.opening.id == 0) add_opening(writing.db, *copy.edition, copy.opening);
    }
    Sitting begun = sitting;
    begun.started_at = writing.now;
    if (starts) save(writing.db, assignment, who.id, begun);
    return copies[index].opening.id;
  };
}

}  // namespace

OwnCopy own_copy(const Context& context, const Student& student, const Assignment& assignment,
                 const std::string& problem) {
  const Sitting sitting = assignment.exam ? assignment.exam->sitting_of(student.id) : Sitting{};
  std::vector<Opening> seen = openings_of(context, student.id, problem);
  const auto own = std::find_if(seen.rbegin(), seen.rend(), [&](const Opening& opening) {
    return opening.assignment == assignment.id && opening.id > sitting.after_opening;
  });
  if (own != seen.rend()) return {std::move(*own)};
  auto edition =
      context.library.for_class(context.db, student.class_id, context.library.last_good(context.db, problem));
  const std::uint64_t lot =
      Random(student.id, fmt::format("{}/{}/{}", assignment.id, sitting.number, problem)).next();
  const Opening blank{
      .student = student.id,
      .assignment = assignment.id,
      .seed = assignment.course_numbers && sitting.after_opening == 0 ? 0 : unseen_seed(*edition, seen, lot)};
  return {draw_opening(*edition, blank, context.now), edition};
}

Opening draw_opening(const Edition& edition, Opening opening, Time now) {
  opening.problem = edition.source.id;
  opening.variant = draw_variant(edition.scheme, opening.seed);
  opening.given = numbers_by_name(opening.variant);
  opening.version = edition.version;
  opening.opened_at = now;
  return opening;
}

Pending<Id> decide_opening(const Context& context, const Student& student, const OpeningRequest& request) {
  const std::vector<Assignment> assignments = assignments_for(context.db, student);
  if (const auto named = std::ranges::find(assignments, request.assignment, &Assignment::id);
      named != assignments.end() && named->exam)
    return decide_exam_opening(context, student, assignments, *named, request);
  if (request.problem.empty()) throw Refusal(Refusal::BadInput, "needs-field", {{"field", "problem"}});
  auto edition =
      context.library.for_class(context.db, student.class_id, edition_named(context, request.problem));
  const Assignment* assignment =
      admit(assignments, student, edition->source.id, request.assignment, context.now);
  if (request.check && assignment == nullptr)
    return decide_check(context, student, assignments, edition, request.seed);
  const std::vector<Opening> seen = openings_of(context, student.id, edition->source.id);
  std::vector<Opening> earlier;
  std::ranges::copy_if(seen, std::back_inserter(earlier), [&](const Opening& opening) {
    return opening.assignment == request.assignment && !opening.is_check();
  });
  if (const Offer offer(context, student, assignments); assignment == nullptr) {
    const Problem& problem = edition->scheme->problem;
    if (earlier.empty() ? !offer.has(problem) : offer.is_secret(problem))
      throw Refusal(Refusal::Unknown, "not-found");
  }
  const std::optional<std::uint64_t> chosen = assignment == nullptr ? request.chosen_seed : std::nullopt;
  if (!earlier.empty() && chosen.value_or(earlier.back().seed) == earlier.back().seed) {
    const Opening& last = earlier.back();
    if (!request.fresh || last.turns.empty()) return [id = last.id](const Context&) { return id; };
    if (last.turns.size() < max_turns && !standing_of(last).finished())
      throw Refusal(Refusal::NotNow, "finish-first");
    // All openings share one grade, which only a regrade may move to other files.
    if (assignment != nullptr) edition = context.library.stored(context.db, last.problem, last.version);
  }
  require_open(class_by_id(context.db, student.class_id));
  if (earlier.size() >= max_openings)
    throw Refusal(Refusal::TooOften, "too-many-openings", {{"most", std::to_string(max_openings)}});
  if (assignment != nullptr && earlier.empty()) {
    OwnCopy first = own_copy(context, student, *assignment, edition->source.id);
    return as_pending(first.edition, std::move(first.opening), context.db);
  }
  const std::uint64_t seed = chosen ? *chosen : unseen_seed(*edition, seen, request.seed);
  const Opening blank{.student = student.id, .assignment = request.assignment, .seed = seed};
  return as_pending(edition, draw_opening(*edition, blank, context.now), context.db);
}

}  // namespace misstep
