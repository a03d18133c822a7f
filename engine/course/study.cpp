#include "course/study.hpp"

#include "course/secrets.hpp"
#include "grading/grade.hpp"
#include "grading/variants.hpp"
#include "math/strings.hpp"
#include "store/refusal.hpp"
#include "tutor/tutor.hpp"

namespace misstep {
namespace {

/// Well past the longest answer that is read, so a regrade refuses the stored text as the grading did.
constexpr std::size_t max_stored_bytes = 16'000;

Opening start_opening(const Course& course, const Edition& edition, Opening opening) {
  opening.problem = edition.source.id;
  opening.given = numbers_by_name(draw_variant(edition.scheme, opening.seed));
  opening.version = edition.version;
  opening.opened_at = course.now;
  store_files(course.db, edition);
  add_opening(course.db, opening);
  return opening;
}

Wording recall(const Course& course, const Opening& opening, const Mistake& mistake) {
  std::vector<Opening> others = openings_of(course.db, opening.student);
  std::erase_if(others, [&](const Opening& other) { return other.problem == opening.problem; });
  const Record record(course.db, course.library, {}, std::move(others), {});
  return reminder_of(mistake, record.sittings, course.library.contents()->syllabus);
}

const Turn& take_turn(const Course& course, Opening& opening, const Variant& variant, Action action,
                      bool step_help, const std::string& request_key) {
  if (opening.turns.size() >= max_turns)
    throw Refusal(Refusal::TooOften, "too-many-turns", {{"most", std::to_string(max_turns)}});
  action.text.resize(std::min(action.text.size(), max_stored_bytes));
  const History history{
      opening.turns,
      [&](const Mistake& mistake) { return hints_seen_elsewhere(course.db, opening, mistake.id); },
      [&](const Mistake& mistake) { return recall(course, opening, mistake); }};
  Reply reply = respond(variant, action, history, step_help);
  add_turn(course.db, opening, {.at = course.now, .action = std::move(action), .reply = std::move(reply)},
           request_key);
  return opening.turns.back();
}

/// The assignment that lets a student at a problem; none for free practice.
std::optional<Assignment> admit(const Course& course, const Student& student, std::string_view problem,
                                Id assignment) {
  const std::vector<Assignment> assignments = assignments_of(course.db, student.class_id);
  if (assignment == 0) {
    if (practice_locked(assignments, student.id, problem, course.now))
      throw Refusal(Refusal::NotNow, "practice-locked");
    return std::nullopt;
  }
  const auto found = std::ranges::find(assignments, assignment, &Assignment::id);
  if (found == assignments.end() || !contains(found->problems, problem))
    throw Refusal(Refusal::Unknown, "not-found");
  if (found->opens_at > course.now && !student.trial) throw Refusal(Refusal::NotNow, "not-open-yet");
  return *found;
}

std::vector<Opening> openings_in(const Course& course, Id student, const std::string& problem, Id assignment,
                                 Feedback feedback) {
  std::vector<Opening> openings = openings_of(course.db, student, problem, feedback);
  std::erase_if(openings, [&](const Opening& opening) { return opening.assignment != assignment; });
  return openings;
}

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

std::optional<Opening> RecentOpenings::take(Database& db, Id id) {
  constexpr std::size_t most_turns = 60'000;
  const std::int64_t writes = db.others_writes();
  if (std::exchange(others_writes_, writes) != writes || turns_ > most_turns) {
    openings_.clear();
    turns_ = 0;
  }
  auto kept = openings_.extract(id);
  if (!kept) return opening_by_id(db, id);
  turns_ -= kept.mapped().turns.size();
  return std::move(kept.mapped());
}

void RecentOpenings::keep(Opening opening) {
  turns_ += opening.turns.size();
  const Id id = opening.id;
  openings_.emplace(id, std::move(opening));
}

Submitted submit(const Course& course, const Submission& submission, RecentOpenings* recent) {
  Submitted submitted;
  std::optional<Opening> opening;
  course.db.write([&] {
    submitted.enrolment = enrol(course.db, submission.class_code, submission.student_code);
    if (submission.assignment != 0) {
      const Student& own = submitted.enrolment.student;
      // A mistyped id must not add a row to the gradebook. The refusal takes the enrolment back.
      if (submitted.enrolment.new_student)
        throw Refusal(Refusal::Unknown, "not-enrolled", {{"id", own.code}});
      const Id assigned =
          open_problem(course, own, {submission.problem, submission.assignment, false, random_seed()});
      submitted.turn = Desk(course, own, assigned).act(submission.action);
      return;
    }
    const Id student = submitted.enrolment.student.id;
    const auto edition = course.library.last_good(course.db, submission.problem);
    const Id latest = opening_on_seed(course.db, student, edition->source.id, submission.seed);
    opening = recent != nullptr ? recent->take(course.db, latest) : opening_by_id(course.db, latest);
    // A script has no page on which to ask for fresh numbers, so a full sitting is followed by another.
    if (!opening || opening->turns.size() >= max_turns || gave_up(opening->turns)) {
      opening = start_opening(course, *edition, {.student = student, .seed = submission.seed});
    }
    submitted.turn = take_turn(course, *opening, variant_of(course.db, course.library, *opening),
                               submission.action, true, "");
  });
  if (recent != nullptr && opening) recent->keep(*std::move(opening));
  return submitted;
}

bool practice_locked(std::span<const Assignment> assignments, Id student, std::string_view problem,
                     Time now) {
  return std::ranges::any_of(assignments, [&](const Assignment& assignment) {
    return contains(assignment.problems, problem) && now < assignment.solutions_for(student);
  });
}

Id open_problem(const Course& course, const Student& student, const Wish& wish) {
  Id id = 0;
  course.db.write([&] {
    auto edition = course.library.last_good(course.db, wish.problem);
    const std::optional<Assignment> assignment = admit(course, student, edition->source.id, wish.assignment);
    const std::vector<Opening> earlier =
        openings_in(course, student.id, edition->source.id, wish.assignment, Feedback::Omitted);
    if (!earlier.empty()) {
      const Opening& last = earlier.back();
      id = last.id;
      const bool other_numbers = !assignment && wish.chosen_seed.value_or(last.seed) != last.seed;
      if (!other_numbers && (!wish.fresh || last.turns.empty())) return;
      if (!other_numbers &&
          !standing_of(variant_of(course.db, course.library, last).problem(), last.turns).finished())
        throw Refusal(Refusal::NotNow, "finish-first");
      // All sittings share one grade, which only a regrade may move to other files.
      if (assignment) edition = course.library.stored(course.db, last.problem, last.version);
    }
    require_open(class_by_id(course.db, student.class_id));
    if (earlier.size() >= max_openings)
      throw Refusal(Refusal::TooOften, "too-many-openings", {{"most", std::to_string(max_openings)}});
    const bool printed = assignment && assignment->course_numbers && earlier.empty();
    std::uint64_t seed = printed ? 0 : unseen_seed(*edition, earlier, wish.seed);
    if (!assignment) seed = wish.chosen_seed.value_or(seed);
    id = start_opening(course, *edition, {.student = student.id, .assignment = wish.assignment, .seed = seed})
             .id;
  });
  return id;
}

Desk::Desk(const Course& course, const Student& student, Id opening, Feedback feedback)
    : course_(course), group_(class_by_id(course.db, student.class_id)) {
  std::optional<Opening> own = opening_by_id(course.db, opening, feedback);
  if (!own || own->student != student.id) throw Refusal(Refusal::Unknown, "not-found");
  assignment_ = admit(course, student, own->problem, own->assignment);
  if (assignment_) {
    rules_ = assignment_->rules_for(student.id);
    // Another assignment may hold the same problem, perhaps on the same numbers.
    solutions_open_ =
        !practice_locked(assignments_of(course.db, student.class_id), student.id, own->problem, course.now);
  }
  for (const Id other : sibling_openings(course.db, *own)) {
    if (other < opening)
      openings_.push_back(opening_by_id(course.db, other, Feedback::Omitted).value_or(Opening{}));
    is_latest_ = other < opening;
  }
  variant_ = variant_of(course.db, course.library, *own);
  openings_.push_back(*std::move(own));
  take_stock();
}

void Desk::take_stock() {
  std::vector<Turns> sittings;
  for (const Opening& opening : openings_) sittings.emplace_back(opening.turns);
  standing_ = standing_of(variant_.problem(), sittings, rules_);
}

std::size_t Desk::open_parts() const {
  return misstep::open_parts(variant_.problem(), standing_, opening().turns);
}

const Question& Desk::open_part(std::string_view id) const {
  const std::span open = std::span(variant_.problem().parts).first(open_parts());
  const auto found = std::ranges::find(open, id, &Question::id);
  if (found == open.end()) throw Refusal(Refusal::NotNow, "part-locked");
  return *found;
}

void Desk::require_allowed(const Action& action) const {
  require_open(group_);
  if (!takes_moves()) throw Refusal(Refusal::NotNow, "sitting-over");
  if (action.move == Move::GiveUp) {
    if (!solutions_open_) throw Refusal(Refusal::NotNow, "give-up-locked");
    return;
  }
  const PartStanding& part = standing_.parts[&open_part(action.part) - variant_.problem().parts.data()];
  if (part.solved && !part.followed) throw Refusal(Refusal::NotNow, "part-solved");
  if ((action.move == Move::Help || action.move == Move::StepAnswer) && !rules_.step_help)
    throw Refusal(Refusal::NotNow, "no-step-help");
}

const Turn* Desk::turn_with_key(const std::string& request_key) const {
  const Id attempt = request_key.empty() ? 0 : attempt_with_key(course_.db, opening().id, request_key);
  const auto found = std::ranges::find(opening().turns, attempt, &Turn::id);
  return found != opening().turns.end() ? &*found : nullptr;
}

const Turn& Desk::act(const Action& action, const std::string& request_key) {
  Opening& current = openings_.back();
  require_allowed(action);
  course_.db.write([&] { take_turn(course_, current, variant_, action, rules_.step_help, request_key); });
  take_stock();
  return current.turns.back();
}

}  // namespace misstep
