#include "study/sitting.hpp"

#include "study/exercise_view.hpp"

namespace misstep {
namespace {

Assignment exam_numbered(const Context& context, const Student& student, Id number) {
  for (Assignment& assignment : assignments_for(context.db, student)) {
    if (assignment.id == number && assignment.exam &&
        assignment.state_of(student, context.now) != SittingState::Early)
      return std::move(assignment);
  }
  throw Refusal(Refusal::Unknown, "not-found");
}

SheetProblem sheet_of(const Exercise& exercise, const Typesetter& typeset) {
  const Problem& problem = exercise.variant().problem();
  SheetProblem sheet{exercise.opening().id, problem.id, typeset(problem.title)};
  for (const Question& part : problem.parts) {
    const PaperPart paper = paper_part(exercise.opening(), part, typeset);
    sheet.parts.push_back({part.id, paper.finished || paper.draft, paper.unreadable, paper.flagged,
                           paper.finished && paper.draft});
  }
  return sheet;
}

}  // namespace

SittingView sitting_view(const Context& context, const Student& student, Id assignment,
                         const Typesetter& typeset) {
  const Assignment exam = exam_numbered(context, student, assignment);
  SittingView view{
      terms_of(exam, class_by_id(context.db, student.class_id), student, context.now, typeset.lang)};
  if (!exam.is_being_written(student.id, context.now)) return view;
  for (const std::string& problem : exam.problems) {
    const std::vector<Id> openings =
        sibling_openings(context.db, {.student = student.id, .problem = problem, .assignment = exam.id});
    if (!openings.empty())
      view.problems.push_back(sheet_of({context, student, openings.back(), Feedback::Omitted}, typeset));
  }
  return view;
}

void hand_in(const Context& context, const Student& student, Id assignment) {
  const Assignment exam = exam_numbered(context, student, assignment);
  if (!exam.is_being_written(student.id, context.now)) return;
  Sitting sitting = exam.exam.value().sitting_of(student.id);
  sitting.handed_in_at = context.now;
  save(context.db, exam.id, student.id, sitting);
}

}  // namespace misstep
