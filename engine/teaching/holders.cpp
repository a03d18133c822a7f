#include "teaching/holders.hpp"

#include "library/access.hpp"
#include "report/mistake_tally.hpp"

namespace misstep {

NamedIdea idea_named(const Staff& staff, const Fields& request) {
  const Context& context = staff.context;
  const auto edition = context.library.for_class(context.db, staff.group.id,
                                                 usable_edition(context, staff.by, request.text("problem")));
  const Problem& problem = edition->scheme->problem;
  const std::string id = request.text("mistake");
  std::vector<std::string> known;
  for (const auto member : {&Mistake::id, &Mistake::misconception}) {
    for (const Mistake& mistake : problem.mistakes) {
      if (!id.empty() && mistake.*member == id)
        return {idea_of(problem, mistake), idea_behind(mistake, context.library.contents()->syllabus),
                edition};
      if (member == &Mistake::id) known.push_back(mistake.id);
    }
  }
  throw NotFound("mistake", id, known);
}

bool holds(const Record& record, const Idea& idea) {
  return std::ranges::any_of(ideas_behind(made_mistakes(record.openings)), [&](const MadeMistake& latest) {
    return latest.idea() == idea && latest.state == MadeMistake::Making;
  });
}

}  // namespace misstep
