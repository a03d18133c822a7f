#include "teaching/paper_copies.hpp"

#include <nlohmann/json.hpp>

#include "grading/demands.hpp"
#include "grading/key.hpp"
#include "grading/posing.hpp"
#include "study/opening.hpp"
#include "teaching/assigning.hpp"
#include "tutor/solution.hpp"
#include "working/derivation.hpp"

namespace misstep {
namespace {

constexpr std::size_t copies_in_a_reply = 20;

/// The parts share out the problem's points in the assignment, if it gives any.
PrintedProblem printed(const Opening& opening, const Assignment& assignment, const Typesetter& typeset) {
  const Variant& variant = opening.variant;
  const Problem& problem = variant.problem();
  const Json no_sliders = Json::object();
  PrintedProblem page{typeset(problem.title), typeset(pose(variant, problem.background)),
                      typeset(pose(variant, problem.statement)),
                      figures_view(variant, {}, Fields(no_sliders), typeset)};
  const double possible = standing_of(opening).possible;
  const double scale = (assignment.points.empty() && !assignment.exam) || possible == 0
                           ? 1
                           : assignment.points_of(problem.id) / possible;
  for (const Question& part : problem.parts)
    page.parts.push_back({typeset(pose_part(variant, part)), typeset(demands_of(part)),
                          box_view(part, opening, typeset), scale * part.marking.points,
                          typeset(show_answer(variant, part)), typeset(worked_solution(variant, part))});
  return page;
}

}  // namespace

PaperCopies paper_copies(const Staff& staff, const Fields& request, const Typesetter& typeset) {
  const Assignment assignment =
      assignment_numbered(staff.context.db, staff.group, request.whole("assignment", 1, max_id));
  const std::vector<Student> students = ClassRecord(staff.context, staff.group, {assignment.id}).students;
  PaperCopies paper{assignment.title, students.size()};
  const auto skip = static_cast<std::size_t>(request.whole("skip", 0, max_id, 0));
  for (std::size_t i = skip; i < std::min(students.size(), skip + copies_in_a_reply); ++i) {
    PrintedCopy& copy = paper.copies.emplace_back(PrintedCopy{students[i].code, students[i].name});
    for (const std::string& problem : assignment.problems_for(students[i].id))
      copy.problems.push_back(
          printed(own_copy(staff.context, students[i], assignment, problem).opening, assignment, typeset));
  }
  return paper;
}

}  // namespace misstep
