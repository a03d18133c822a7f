#include "teaching/threads.hpp"

#include "base/strings.hpp"
#include "grading/key.hpp"
#include "grading/posing.hpp"
#include "io/clock.hpp"
#include "report/mistake_tally.hpp"
#include "study/questions.hpp"
#include "teaching/hand_marking.hpp"
#include "working/derivation.hpp"

namespace misstep {
namespace {

/// Giving up belongs to the parts that it left unsolved: those that were begun, and the first in any case.
bool belongs_to(const Turn& turn, const Opening& opening, const Question& part) {
  if (turn.action.move != Move::GiveUp) return turn.action.part == part.id && turn.action.move != Move::Flag;
  const Problem& problem = opening.variant.problem();
  const std::vector<PartStanding> parts = standing_of(problem, opening.turns).parts;
  const auto index = &part - problem.parts.data();
  return !parts[index].solved &&
         (std::ranges::find(parts, false, &PartStanding::solved) == parts.begin() + index ||
          std::ranges::any_of(opening.turns,
                              [&](const Turn& other) { return other.action.part == part.id; }));
}

Labels labels_of(const Student& student, const Opening& opening, const Question& part, const Zone& zone) {
  const Problem& problem = opening.variant.problem();
  Labels labels{{"student", {student.code}}, {"problem", {problem.id}}, {"part", {part.id}}};
  labels["skill"].insert(problem.skills.begin(), problem.skills.end());
  std::set<std::string>& mistakes = labels["mistake"];
  std::set<std::string>& slips = labels["slip"];
  std::set<std::string>& denied = labels["denied"];
  for (const Turn& turn : opening.turns) {
    if (!belongs_to(turn, opening, part)) continue;
    labels["date"].insert(zone.date_of(turn.at));
    if (const auto& slip = turn.reply.result.slip; slip && slip->kind && turn.diagnosis_stands())
      slips.insert(*slip->kind);
    if (turn.denial != Denial::None && is_graded(turn.action.move)) {
      const Result& result = turn.reply.result;
      denied.insert(result.diagnosis());
      denied.insert(result.mistakes.begin(), result.mistakes.end());
    }
    for (const std::string& id : turn.counted_mistakes()) {
      mistakes.insert(id);
      const Mistake* mistake = problem.find_mistake(id);
      if (mistake != nullptr && !mistake->misconception.empty()) mistakes.insert(mistake->misconception);
    }
  }
  return labels;
}

bool has_all(const Labels& labels, const ThreadFilter& filter) {
  return std::ranges::all_of(filter.labels, [&](const auto& wanted) {
    return wanted.second.empty() || labels.at(wanted.first).contains(wanted.second);
  });
}

ThreadTurn thread_turn(const Turn& turn, const Variant& variant, std::span<const Dispute> disputes,
                       const Zone& zone, const Typesetter& typeset) {
  const Result& result = turn.reply.result;
  ThreadTurn view{turn_view(turn, variant, disputes, typeset), zone.minute_of(turn.at), result.score,
                  result.sure};
  for (const std::string& id : result.mistakes) {
    const Mistake* mistake = variant.problem().find_mistake(id);
    view.mistakes.push_back(mistake != nullptr ? name_of(*mistake).in(typeset.lang) : id);
  }
  if (result.slip) view.slip = result.slip->described();
  return view;
}

Thread thread_of(const Context& context, const Student& student, const Opening& opening, const Question& part,
                 const Zone& zone, const Typesetter& typeset) {
  const Variant& variant = opening.variant;
  const Problem& problem = variant.problem();
  Thread thread{student.code,
                student.name,
                problem.id,
                typeset(problem.title),
                part.id,
                &part - problem.parts.data() + 1,
                typeset(pose(variant, problem.statement)),
                typeset(pose_part(variant, part)),
                opening.given,
                typeset(show_answer(variant, part))};
  const std::vector<Dispute> disputes = disputes_of_student(context.db, student.id);
  const Opening told = opening_by_id(context, opening.id, Feedback::AsTold).value_or(Opening{});
  for (const Turn& turn : told.turns) {
    const bool was_replaced = turn.action.move == Move::Draft &&
                              std::ranges::find(opening.turns, turn.id, &Turn::id) == opening.turns.end();
    if (belongs_to(turn, opening, part) && !was_replaced)
      thread.turns.push_back(thread_turn(turn, variant, disputes, zone, typeset));
  }
  return thread;
}

std::vector<MarkablePart> markable_parts(const ClassRecord& all, const Record& record,
                                         const std::string& id) {
  std::vector<MarkablePart> parts;
  for (const Assignment& assignment : all.assignments) {
    if (!contains(assignment.problems_for(record.student.id), id) ||
        !assignment.audience.has(record.student) || assignment.opens_at > all.context.now)
      continue;
    const Work* work = record.find_work(id, assignment.id);
    const auto edition = all.context.library.if_good(all.context.db, id);
    const Problem* problem = work != nullptr ? work->problem : edition ? &edition->scheme->problem : nullptr;
    for (std::size_t i = 0; problem != nullptr && i < problem->parts.size(); ++i) {
      if (work == nullptr || (work->standing.parts[i].attempts == 0 && !work->standing.parts[i].by_hand))
        parts.push_back({assignment.id, assignment.title, problem->parts[i].id, i + 1});
    }
  }
  return parts;
}

/// Those who can have a thread that passes the filter, so that nobody else's record is read.
std::vector<Student> students_for(const ClassRecord& all, const ThreadFilter& filter) {
  std::set<Id> authors;
  for (const Id attempt : filter.attempts) authors.insert(opening_with(all.context, attempt).student);
  std::vector<Student> students;
  std::ranges::copy_if(all.students, std::back_inserter(students), [&](const Student& student) {
    return authors.empty() || authors.contains(student.id);
  });
  return students;
}

}  // namespace

ThreadPage threads_view(const ClassRecord& all, const ThreadFilter& filter, const Typesetter& typeset,
                        std::size_t skip, std::size_t most) {
  const Zone zone(all.group.time_zone);
  ThreadPage page;
  for (const Student& student : students_for(all, filter)) {
    const Record record = all.record_of(student);
    if (!all.selection.student.empty() && filter.labels.contains("problem"))
      page.markable = markable_parts(all, record, filter.labels.at("problem"));
    for (const Opening& opening : record.openings) {
      for (const Question& part : opening.variant.problem().parts) {
        const auto is_wanted = [&](const Turn& turn) {
          return belongs_to(turn, opening, part) &&
                 (filter.attempts.empty() || contains(filter.attempts, turn.id));
        };
        if (std::ranges::none_of(opening.turns, is_wanted)) continue;
        Labels labels = labels_of(student, opening, part, zone);
        if (!has_all(labels, filter) || ++page.total <= skip || page.threads.size() == most) continue;
        Thread& thread =
            page.threads.emplace_back(thread_of(all.context, student, opening, part, zone, typeset));
        thread.labels = std::move(labels);
        thread.hand_score = hand_score_of(record.openings, opening, part.id);
        const auto assignment = std::ranges::find(all.assignments, opening.assignment, &Assignment::id);
        if (assignment != all.assignments.end()) thread.assignment = assignment->title;
      }
    }
  }
  return page;
}

}  // namespace misstep
