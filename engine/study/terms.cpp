#include "study/terms.hpp"

#include <fmt/format.h>

#include "io/clock.hpp"

namespace misstep {
namespace {

std::string share(double credit) { return format_number(100 * credit, 3); }

}  // namespace

AssignmentTerms terms_of(const Assignment& assignment, const Class& group, Id student, Time now, Lang lang) {
  const Rules rules = assignment.rules_for(student);
  const Zone zone(group.time_zone);
  const Time solutions = assignment.solutions_for(student);
  std::vector<Message> said{{rules.last_counts ? "rule.last" : "rule.best"}};
  if (rules.attempt_limit > 0)
    said.push_back({"rule.limit", {{"count", std::to_string(rules.attempt_limit)}}});
  said.push_back({!rules.step_help          ? "rule.no-help"
                  : rules.guided_credit < 1 ? "rule.help-costs"
                                            : "rule.help-free",
                  {{"share", share(rules.guided_credit)}}});
  if (rules.restores_credit && rules.guided_credit < 1 && rules.attempt_limit != 1)
    said.push_back({"rule.restores"});
  if (rules.due != never)
    said.push_back(
        {rules.late_credit > 0 ? "rule.late" : "rule.no-late", {{"share", share(rules.late_credit)}}});
  said.push_back(solutions <= now ? Message{"rule.solutions-open"}
                 : solutions >= withheld
                     ? Message{"rule.solutions-never"}
                     : Message{"rule.solutions-at", {{"time", zone.minute_of(solutions)}}});
  std::vector<std::string> sentences;
  for (const Message& message : said) sentences.push_back(say(message, lang));
  return {assignment.id, assignment.title,
          rules.due == never ? "" : fmt::format("{} ({})", zone.minute_of(rules.due), group.time_zone),
          now > rules.due, sentences};
}

}  // namespace misstep
