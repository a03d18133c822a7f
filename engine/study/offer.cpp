#include "study/offer.hpp"

#include "study/exercise.hpp"

namespace misstep {

std::vector<const Scheme*> open_for_practice(const Context& context, Id student,
                                             std::span<const Assignment> assignments) {
  std::vector<const Scheme*> open;
  const auto contents = context.library.contents();
  for (const std::string& id : contents->ids) {
    if (practice_locked(assignments, student, id, context.now)) continue;
    if (const auto edition = context.library.if_good(context.db, id)) open.push_back(edition->scheme.get());
  }
  return open;
}

std::vector<Check> checks_for(const Context& context, Id student, std::span<const Assignment> assignments,
                              std::span<const Opening> openings) {
  return checks_due(openings, open_for_practice(context, student, assignments), context.now);
}

}  // namespace misstep
