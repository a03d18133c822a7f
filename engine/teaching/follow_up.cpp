#include "teaching/follow_up.hpp"

#include "base/catalogue.hpp"
#include "base/strings.hpp"
#include "io/clock.hpp"
#include "store/cards.hpp"
#include "study/offer.hpp"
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

/// The problem that it was named by, and those that test it among what the class may practise.
std::vector<std::string> candidates_for(const NamedIdea& named, const ClassRecord& all,
                                        const Student& student) {
  constexpr std::size_t most_considered = 50;
  const Context& context = all.context;
  std::vector<std::string> found{named.edition->source.id};
  if (!named.idea.problem.empty()) return found;
  refresh_cards(context, std::chrono::minutes(1));
  const Matches matches = matching_cards(context, "", {"idea:" + named.idea.id});
  const std::vector<Assignment> assignments = assignments_for(context.db, student);
  const Offer offer(context, student, assignments);
  for (const std::string& id : offer.ids(0, max_id)) {
    if (!matches.ids.contains(id) || contains(found, id) || found.size() > most_considered) continue;
    const Schemes loaded = offer.load({id});
    if (!loaded.empty() && part_that_tests(*loaded[0], named.idea) != nullptr) found.push_back(id);
  }
  return found;
}

/// Those that the fewest of them have seen, and among equals the nearest in the course to where it showed.
std::vector<std::string> problems_for(const NamedIdea& named, const ClassRecord& all,
                                      const Holders& holders) {
  const Context& context = all.context;
  const auto contents = context.library.contents();
  const std::string& origin = named.edition->source.id;
  const auto fitness = [&](const std::string& id) {
    return std::tuple(is_spoken_for(id, all, holders),
                      holders.have_seen.contains(id) ? holders.have_seen.at(id) : 0, id == origin);
  };
  std::vector<std::string> testing = candidates_for(named, all, holders.students.front());
  // A coming test must not be given away.
  std::erase_if(testing,
                [&](const std::string& id) { return id != origin && is_spoken_for(id, all, holders); });
  const auto place = [&](const std::string& id) {
    return static_cast<std::ptrdiff_t>(contents->place_of(id));
  };
  std::ranges::sort(testing, {}, [&](const std::string& id) {
    return std::tuple(fitness(id), std::abs(place(id) - place(origin)), place(id), id);
  });
  const auto best = fitness(testing.front());
  std::erase_if(testing, [&](const std::string& id) { return fitness(id) != best; });
  testing.resize(std::min(testing.size(), most_problems));
  return testing;
}

}  // namespace

FollowUp follow_up(const Staff& staff, const Fields& request, Lang lang) {
  const Context& context = staff.context;
  const NamedIdea named = idea_named(staff, request);
  // Who gets a follow-up would tell who went wrong in an exam.
  const ClassRecord all(context, staff.group, {.only_released = true});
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
    std::vector<Student> waiting = holders.students;
    std::optional<Assignment> running;
    for (const Assignment& other : assignments_of(context.db, staff.group.id)) {
      if (other.follows_up != named.idea) continue;
      const auto has_it = [&](const Student& student) {
        return other.audience.has(student) && other.rules_for(student.id).due > context.now;
      };
      const bool had_some = std::erase_if(waiting, has_it) > 0;
      if (other.rules.due > context.now || (had_some && waiting.empty())) running = other;
    }
    assignment = running.value_or(assignment);
    for (const Student& student : waiting) {
      assignment.audience.students.insert(student.id);
      if (due > assignment.rules.due) assignment.extensions[student.id] = due;
    }
    save(context.db, assignment);
  });
  FollowUp made{assignment.id, {}, assignment.problems};
  for (const Student& student : holders.students) {
    if (assignment.audience.has(student)) made.students.push_back(student.code);
  }
  return made;
}

}  // namespace misstep
