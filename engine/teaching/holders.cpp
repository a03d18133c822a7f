#include "teaching/holders.hpp"

#include "report/mistake_tally.hpp"

namespace misstep {

NamedIdea idea_named(const Context& context, const Fields& request) {
  const auto edition = context.library.last_good(context.db, request.text("problem"));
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
