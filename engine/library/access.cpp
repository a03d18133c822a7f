#include "library/access.hpp"

#include "base/strings.hpp"
#include "store/assignments.hpp"
#include "store/practice.hpp"
#include "store/staff.hpp"

namespace misstep {

bool may_use(const Authored& problem, Id teacher, const std::set<std::string>& given) {
  return problem.owner == teacher ||
         (problem.published > 0 && (problem.shared || given.contains(problem.id)));
}

bool may_edit(Database& db, const Authored& problem, Id teacher) {
  if (problem.owner == teacher) return true;
  return std::ranges::any_of(classes_of(db, teacher), [&](Id class_id) {
    const auto teaches_with_owner = [&](const StaffMember& member) {
      return !member.assistant && (member.teacher == teacher || member.teacher == problem.owner);
    };
    const auto holds_it = [&](const Assignment& assignment) {
      return contains(assignment.problems, problem.id);
    };
    return std::ranges::count_if(staff_of(db, class_id), teaches_with_owner) == 2 &&
           (is_practice_problem(db, class_id, problem.id) ||
            std::ranges::any_of(assignments_of(db, class_id), holds_it));
  });
}

void require_usable(Database& db, Id teacher, const std::string& id) {
  const std::optional<Authored> problem = find_authored(db, id);
  if (problem && !may_use(*problem, teacher, {}) &&
      !may_use(*problem, teacher, problems_given_by(db, teacher)))
    throw Refusal(Refusal::Unknown, "not-found");
}

std::shared_ptr<const Edition> usable_edition(const Context& context, const std::string& by,
                                              const std::string& id) {
  if (const std::optional<Teacher> teacher = find_teacher(context.db, by))
    require_usable(context.db, teacher->id, id);
  if (const auto problem = find_authored(context.db, id); problem && problem->published == 0)
    throw Refusal(Refusal::NotNow, "not-published");
  return context.library.last_good(context.db, id);
}

}  // namespace misstep
