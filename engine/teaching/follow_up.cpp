#include "teaching/follow_up.hpp"

#include "base/catalogue.hpp"
#include "base/strings.hpp"
#include "io/clock.hpp"
#include "teaching/holders.hpp"

namespace misstep {
namespace {

constexpr std::size_t most_problems = 2;
constexpr Time time_to_do_it = 7 * one_day;

struct Holders {
  std::vector<Student> students;
  std::map<std::string, int> have_seen;  ///< by problem
};

Holders holders_of(const ClassRecord& all, const Idea& idea) {
  Holders holders;
  for (const Student& student : all.students) {
    const Record record = all.record_of(student);
    if (!holds(record, idea)) continue;
    holders.students.push_back(student);
    std::set<std::string> seen;
    for (const Opening& opening : record.openings) seen.insert(opening.problem);
    for (const std::string& problem : seen) ++holders.have_seen[problem];
  }
  return holders;
}

/// Whether other work holds the problem, with solutions that one of them may not see yet.
bool is_spoken_for(const std::string& problem, const ClassRecord& all, const Holders& holders) {
  return std::ranges::any_of(all.assignments, [&](const Assignment& assignment) {
    return contains(assignment.problems, problem) &&
           std::ranges::any_of(holders.students, [&](const Student& student) {
             return assignment.audience.has(student) &&
                    all.context.now < std::max(assignment.opens_at, assignment.solutions_for(student.id));
           });
  });
}

/// Those that the fewest of them have seen, and among equals the nearest in the course to where it showed.
std::vector<std::string> problems_for(const NamedIdea& named, const ClassRecord& all,
                                      const Holders& holders) {
  const Context& context = all.context;
  const auto contents = context.library.contents();
  const std::vector<std::string>& ids = contents->ids;
  const std::string& origin = named.edition->source.id;
  const auto fitness = [&](const std::string& id) {
    return std::tuple(is_spoken_for(id, all, holders),
                      holders.have_seen.contains(id) ? holders.have_seen.at(id) : 0, id == origin);
  };
  std::vector<std::string> testing;
  for (const std::string& id : ids) {
    const auto edition =
        id == origin || named.idea.problem.empty() ? context.library.if_good(context.db, id) : nullptr;
    if (edition && (id == origin || part_that_tests(*edition->scheme, named.idea) != nullptr))
      testing.push_back(id);
  }
  if (testing.empty()) return {origin};
  std::ranges::stable_sort(testing, {}, [&](const std::string& id) {
    return std::pair(fitness(id), std::abs(std::ranges::find(ids, id) - std::ranges::find(ids, origin)));
  });
  const auto best = fitness(testing.front());
  std::erase_if(testing, [&](const std::string& id) { return fitness(id) != best; });
  testing.resize(std::min(testing.size(), most_problems));
  return testing;
}

}  // namespace

FollowUp follow_up(const Staff& staff, const Fields& request, Lang lang) {
  const Context& context = staff.context;
  const NamedIdea named = idea_named(context, request);
  const ClassRecord all(context, staff.group);
  const Holders holders = holders_of(all, named.idea);
  if (holders.students.empty()) throw Refusal(Refusal::NotNow, "nobody-holds-it");
  const Zone zone(staff.group.time_zone);
  const Time due = zone.read(request.text("due", zone.date_of(context.now + time_to_do_it)), true);
  if (due <= context.now) throw Refusal(Refusal::BadInput, "due-before-opening");
  // The idea's name is for teachers: to a student who still holds it, it would be a hint.
  const std::string subject = for_terminal(named.edition->scheme->problem.title.in(lang));
  Assignment assignment{.class_id = staff.group.id,
                        .title = request.has("title")
                                     ? request.prose("title")
                                     : say({"teacher.follow-up-title", {{"title", subject}}}, lang),
                        .problems = problems_for(named, all, holders),
                        .opens_at = context.now,
                        .solutions_at = due,
                        .audience = {.all = false},
                        .follows_up = named.idea};
  std::tie(assignment.rules.due, assignment.rules.restores_credit) = std::pair(due, true);
  staff.change("follow-up", "", named.name.in(lang), [&] {
    for (const Assignment& other : assignments_of(context.db, staff.group.id)) {
      if (other.follows_up == named.idea && other.rules.due > context.now) assignment = other;
    }
    for (const Student& student : holders.students) {
      const bool joins =
          !assignment.audience.has(student) && assignment.audience.students.insert(student.id).second;
      if (joins && due > assignment.rules.due) assignment.extensions[student.id] = due;
    }
    save(context.db, assignment);
  });
  FollowUp made{assignment.id, {}, assignment.problems};
  for (const Student& student : holders.students) made.students.push_back(student.code);
  return made;
}

}  // namespace misstep
