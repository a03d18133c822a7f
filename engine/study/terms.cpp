#include "study/terms.hpp"

#include <fmt/format.h>

#include "io/clock.hpp"

namespace misstep {
namespace {

std::string share(double credit) { return format_number(100 * credit, 3); }

std::vector<Message> homework_rules(const Assignment& assignment, Id student, const Zone& zone, Time now) {
  const Rules rules = assignment.rules_for(student);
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
  return said;
}

std::vector<Message> exam_rules(const Assignment& assignment, Id student) {
  const Exam& exam = assignment.exam.value();
  const int minutes = exam.minutes + exam.extra_minutes + exam.sitting_of(student).extra_minutes;
  std::vector<Message> said{{"rule.exam-paper"}, {"rule.exam-closes-all"}, {"rule.exam-tells-nothing"}};
  if (exam.minutes > 0)
    said.insert(said.begin(),
                {assignment.rules.due == never ? "rule.exam-minutes" : "rule.exam-minutes-at-most",
                 {{"count", std::to_string(minutes)}}});
  return said;
}

}  // namespace

AssignmentTerms terms_of(const Assignment& assignment, const Class& group, const Student& student, Time now,
                         Lang lang) {
  const Zone zone(group.time_zone);
  const Time due = assignment.exam ? assignment.window_end(student.id) : assignment.rules_for(student.id).due;
  AssignmentTerms terms{assignment.id,
                        assignment.title,
                        due == never ? "" : fmt::format("{} ({})", zone.minute_of(due), group.time_zone),
                        now > due,
                        {}};
  for (const Message& message : assignment.exam ? exam_rules(assignment, student.id)
                                                : homework_rules(assignment, student.id, zone, now))
    terms.rules.push_back(say(message, lang));
  if (!assignment.exam) return terms;
  const Time end = assignment.sitting_end(student.id);
  terms.exam = {sitting_state_names.of(assignment.state_of(student, now)),
                release_names.of(assignment.release_for(student.id, now)), !assignment.exam->code.empty(),
                nullable(assignment.is_being_written(student.id, now) && end != never, end - now)};
  return terms;
}

}  // namespace misstep
