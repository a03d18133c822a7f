#include "teaching/marking_queue.hpp"

#include "base/strings.hpp"
#include "grading/key.hpp"
#include "grading/posing.hpp"
#include "report/feedback_tally.hpp"
#include "teaching/hand_marking.hpp"
#include "working/derivation.hpp"
#include "working/marking.hpp"

namespace misstep {
namespace {

constexpr std::array to_look_at{"written", "unread", "changed", "near"};

bool is_near_miss(const Turn& turn, const Variant& variant, const Question& part) {
  static const Tolerance near{make_decimal("5", -2), true};
  const Result& result = turn.reply.result;
  if (result.imprecise) return true;
  if (!result.sure_mistakes().empty() || part.form.offers_options() || part.derivation) return false;
  if (part.form.is_picked()) return true;
  const Reading reading = part.form.read(turn.action.text);
  const auto* answer = std::get_if<Answer>(&reading);
  Replay replay(variant.scope(), part);
  return answer != nullptr && within(replay.values_of(*answer), replay.values(), part, near);
}

/// Empty for an answer that needs nobody. `counted` is null if none could be read.
std::string group_of(const Opening& opening, const Question& part, const PartStanding& standing,
                     const Turn* counted, const Turn& last) {
  if (standing.pending) return part.by_hand ? "written" : "unread";
  if (standing.by_hand) return "marked";
  if (!opening.in_exam || counted == nullptr) return "";
  const Result& result = counted->reply.result;
  if (needs_teacher(part, result)) return "unread";
  if (standing.score >= 1) return "";
  if (last.reply.result.score > result.score) return "changed";
  if (is_near_miss(*counted, opening.variant, part)) return "near";
  if (!result.diagnosis().empty() && result.sure) return '=' + result.diagnosis();
  return part.form.offers_options() ? "=option:" + result.value : "wrong";
}

std::string name_of_group(const std::string& key, const Problem& problem, const TurnView& sample,
                          const Typesetter& typeset) {
  if (key.starts_with("=option:")) return sample.said;
  Wording names;
  for (const std::string_view id :
       key.starts_with('=') ? split(std::string_view(key).substr(1), ' ') : std::vector<std::string_view>())
    names = join(names, diagnosis_name(problem, std::string(id)), " + ");
  return typeset(names);
}

class Queue {
 public:
  Queue(std::string problem, std::string part, const Typesetter& typeset)
      : problem_(std::move(problem)), part_(std::move(part)), typeset_(typeset) {}

  void add(const Record& record, const Work& work, const Question& part, const PartStanding& standing) {
    const Opening* opening = nullptr;
    const Turn* counted = nullptr;
    const Turn* last = nullptr;
    for (const Opening* each :
         std::span(work.openings).last(work.openings.back()->in_exam ? 1 : work.openings.size())) {
      for (const Turn& turn : each->turns) {
        if (turn.action.part != part.id || !is_graded(turn.action.move)) continue;
        std::tie(opening, last) = std::pair(each, &turn);
        if (turn.action.move == Move::Answer && turn.reply.result.verdict != Verdict::Invalid)
          counted = &turn;
      }
    }
    const std::string key = last != nullptr ? group_of(*opening, part, standing, counted, *last) : "";
    if (key.empty()) return;
    QueuePart& queued = part_for(opening->variant, part);
    queued.waiting += contains(to_look_at, key) ? 1 : 0;
    if (queued.problem != problem_ || queued.part != part_) return;
    QueuedAnswer answer{record.student.code,
                        record.student.name,
                        last->id,
                        hand_score_of(record.openings, *opening, part.id),
                        standing.score,
                        typeset_(show_answer(opening->variant, part))};
    for (const Turn* turn : {counted != last ? counted : nullptr, last}) {
      if (turn != nullptr) answer.turns.push_back(turn_view(*turn, opening->variant, {}, typeset_));
    }
    if (const auto& given = standing.by_hand) {
      answer.turns.back().override = given;
      if (const UsedComment comment{given->score, given->reason}; !contains(queued.comments, comment))
        queued.comments.push_back(comment);
    }
    const auto known = std::ranges::find(queued.groups, key, &QueueGroup::key);
    QueueGroup& group = known != queued.groups.end()
                            ? *known
                            : queued.groups.emplace_back(QueueGroup{
                                  key, name_of_group(key, *work.problem, answer.turns.front(), typeset_)});
    group.answers.push_back(std::move(answer));
  }

  std::vector<QueuePart> in_order(const std::vector<std::string>& problems) && {
    std::ranges::sort(parts_, {}, [&](const QueuePart& each) {
      return std::pair(std::ranges::find(problems, each.problem), each.number);
    });
    for (QueuePart& each : parts_) {
      std::ranges::sort(each.groups, {}, [](const QueueGroup& group) {
        return std::tuple(std::ranges::find(to_look_at, group.key), group.key == "marked",
                          group.key == "wrong", -std::ssize(group.answers), group.key);
      });
    }
    return std::move(parts_);
  }

 private:
  QueuePart& part_for(const Variant& variant, const Question& part) {
    const Problem& problem = variant.problem();
    const auto known = std::ranges::find_if(
        parts_, [&](const QueuePart& each) { return each.problem == problem.id && each.part == part.id; });
    if (known != parts_.end()) return *known;
    const auto number = static_cast<std::size_t>(std::ranges::find(problem.parts, part.id, &Question::id) -
                                                 problem.parts.begin()) +
                        1;
    return parts_.emplace_back(QueuePart{
        problem.id, part.id, typeset_(problem.title),
        typeset_(join(pose(variant, problem.statement), pose_part(variant, part), "\n\n")), number});
  }

  std::string problem_, part_;
  Typesetter typeset_;
  std::vector<QueuePart> parts_;
};

}  // namespace

std::vector<QueuePart> marking_queue(const ClassRecord& all, const std::string& problem,
                                     const std::string& part, const Typesetter& typeset) {
  if (all.selection.assignment == 0 || all.assignments.empty()) throw Refusal(Refusal::Unknown, "not-found");
  const Assignment& assignment = all.assignments.front();
  Queue queue(problem, part, typeset);
  for (const Student& student : all.students) {
    if (assignment.is_being_written(student.id, all.context.now)) continue;
    const Record record = all.record_of(student);
    for (const Work& work : record.works) {
      for (std::size_t i = 0; i < work.standing.parts.size(); ++i)
        queue.add(record, work, work.problem->parts[i], work.standing.parts[i]);
    }
  }
  return std::move(queue).in_order(assignment.problems);
}

}  // namespace misstep
