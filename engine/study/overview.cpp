#include "study/overview.hpp"

#include <set>

#include "base/strings.hpp"
#include "report/mistake_tally.hpp"
#include "store/cards.hpp"
#include "store/reviews.hpp"
#include "study/disclosure.hpp"
#include "study/explorer.hpp"
#include "study/offer.hpp"

namespace misstep {
namespace {

class Overview {
 public:
  Overview(const Context& context, const Student& student, const Typesetter& typeset)
      : context_(context),
        typeset_(typeset),
        group_(class_by_id(context.db, student.class_id)),
        assignments_(assignments_for(context.db, student)),
        record_(student, released_openings_of(context, student.id, assignments_), assignments_),
        contents_(context.library.contents()),
        offer_(context, record_.student, assignments_),
        nearby_(offer_.nearby(record_.openings)) {}

  [[nodiscard]] WorkView work() const {
    if (const Assignment* exam = running()) return {exam_row(*exam), {}, {}, {}, {assigned(*exam)}};
    WorkView view{next(), replies(), explorers(), checks()};
    for (const Assignment& assignment : assignments_) {
      if (is_open(assignment)) view.assignments.push_back(assigned(assignment));
    }
    const std::size_t listed = offer_.page_size();
    view.chapters = by_chapter(offer_.ids(0, listed));
    if (!offer_.ids(listed, 1).empty()) view.more = true;
    return view;
  }

  [[nodiscard]] PracticePage practice(const Fields& request) const {
    require_no_exam(assignments_, record_.student.id, context_.now);
    const std::string words = request.text("words", "");
    const auto skip = static_cast<std::size_t>(request.whole("skip", 0, max_id, 0));
    const std::size_t most = offer_.page_size();
    std::vector<std::string> ids = trim(words).empty() ? offer_.ids(skip, most + 1) : offer_.ids(0, max_id);
    if (!trim(words).empty()) {
      const Matches matches = matching_cards(context_, words, {});
      std::erase_if(ids, [&](const std::string& id) { return !matches.ids.contains(id); });
      ids.erase(ids.begin(), ids.begin() + static_cast<std::ptrdiff_t>(std::min(skip, ids.size())));
    }
    const bool more = ids.size() > most;
    ids.resize(std::min(ids.size(), most));
    return {by_chapter(ids), nullable(more, skip + most)};
  }

  [[nodiscard]] ProgressView progress() const {
    if (const Assignment* exam = running()) return {exam_row(*exam)};
    const Experience experience = experience_of(record_.openings);
    const MasteryModel model = mastery_model_of(group_);
    ProgressView view{next()};
    std::set<std::string> listed;
    for (const auto& scheme : nearby_) {
      for (const std::string& skill : scheme->problem.skills) {
        if (listed.insert(skill).second)
          view.skills.push_back({typeset_(contents_->syllabus.skill_name(skill)), experience.count(skill),
                                 model.chance(experience, skill)});
      }
    }
    const std::vector<MadeMistake> all = made_mistakes(record_.openings);
    for (const MadeMistake& made : ideas_behind(all)) {
      // An idea that the student knows by name stays listed when it comes back.
      const auto named = std::ranges::find_if(all, [&](const MadeMistake& other) {
        return other.idea() == made.idea() && may_see_name(other, record_.openings);
      });
      if (named == all.end()) continue;
      view.ideas.push_back({typeset_(idea_behind(*made.mistake, contents_->syllabus)),
                            typeset_(name_of(*named->mistake)), typeset_(named->problem->title),
                            named->problem->id, made.state == MadeMistake::Repaired,
                            made.state == MadeMistake::Corrected, locked(named->problem->id),
                            retention_of(made.idea(), record_.openings).kept > 0});
    }
    return view;
  }

 private:
  [[nodiscard]] const Assignment* running() const {
    return running_exam(assignments_, record_.student.id, context_.now);
  }

  static WorkRow exam_row(const Assignment& exam) {
    return {"", exam.id, escape_html(exam.title), "new", 0, false, exam_reason};
  }

  /// An exam lists its problems while it is being written, and again once its marks are out.
  [[nodiscard]] AssignedWork assigned(const Assignment& assignment) const {
    const bool is_listed = assignment.release_for(record_.student.id, context_.now) != Release::Nothing ||
                           &assignment == running();
    AssignedWork work{terms_of(assignment, group_, record_.student, context_.now, typeset_.lang),
                      record_.score_in(assignment),
                      is_listed ? rows(assignment.problems, assignment.id) : std::vector<WorkRow>()};
    for (WorkRow& row : work.problems) {
      if (!assignment.points.empty()) row.points = assignment.points_of(row.problem);
    }
    if (record_.is_pending(assignment)) work.pending = true;
    return work;
  }

  [[nodiscard]] bool is_open(const Assignment& assignment) const {
    return assignment.opens_at <= context_.now || record_.student.trial;
  }
  [[nodiscard]] bool locked(const std::string& problem) const {
    return practice_locked(assignments_, record_.student.id, problem, context_.now);
  }

  [[nodiscard]] Schemes problems(const std::vector<std::string>& ids) const {
    Schemes found;
    for (const std::string& id : ids) {
      if (const auto edition = context_.library.if_good(context_.db, id)) found.push_back(edition->scheme);
    }
    return found;
  }

  [[nodiscard]] std::vector<ChapterRow> by_chapter(const std::vector<std::string>& ids) const {
    std::vector<Wording> titles;
    std::vector<ChapterRow> chapters;
    for (const auto& scheme : offer_.load(ids)) {
      const Wording title = offer_.chapter_of(scheme->problem.id);
      if (!contains(titles, title)) {
        titles.push_back(title);
        chapters.push_back({typeset_(title), {}});
      }
      chapters[std::ranges::find(titles, title) - titles.begin()].problems.push_back(row(scheme->problem, 0));
    }
    return chapters;
  }

  [[nodiscard]] WorkRow row(const Problem& problem, Id assignment,
                            std::optional<std::string_view> reason = {}) const {
    const Work* work = record_.find_work(problem.id, assignment);
    const char* state = work == nullptr || !work->begun() || (assignment != 0 && running() != nullptr) ? "new"
                        : work->standing.pending()                                    ? "pending"
                        : work->standing.solved()                                     ? "solved"
                        : work->standing.finished() || work->openings.back()->in_exam ? "finished"
                                                                                      : "begun";
    return {problem.id,
            assignment,
            typeset_(problem.title),
            state,
            work != nullptr ? work->standing.score() : 0,
            assignment == 0 && locked(problem.id),
            reason};
  }

  [[nodiscard]] std::vector<WorkRow> rows(const std::vector<std::string>& ids, Id assignment) const {
    std::vector<WorkRow> listed;
    for (const auto& scheme : problems(ids)) listed.push_back(row(scheme->problem, assignment));
    return listed;
  }

  [[nodiscard]] std::vector<WorkRow> checks() const {
    constexpr std::size_t most = 3;
    std::vector<WorkRow> due;
    for (const Check& check : checks_due(record_.openings, offer_.unlocked(nearby_), context_.now)) {
      if (group_.closed_at == 0 && due.size() < most)
        due.push_back({check.problem->id, 0, typeset_(check.problem->title), "new", 0, false, check_reason});
    }
    return due;
  }

  /// Assigned work that can still earn credit comes first, then a short check; then the tutor chooses.
  [[nodiscard]] Nullable<WorkRow> next() const {
    if (group_.closed_at != 0) return {};
    for (const Assignment& assignment : assignments_) {
      if (assignment.exam && assignment.state_of(record_.student, context_.now) == SittingState::Waiting)
        return exam_row(assignment);
      if (assignment.exam || !is_open(assignment) ||
          (context_.now > assignment.rules_for(record_.student.id).due && assignment.rules.late_credit == 0))
        continue;
      for (const auto& scheme : problems(assignment.problems)) {
        const Work* work = record_.find_work(scheme->problem.id, assignment.id);
        if (work != nullptr && (work->standing.finished() || work->openings.size() > 1)) continue;
        if (held_by_exam(assignments_, record_.student.id, scheme->problem.id, context_.now)) continue;
        return row(scheme->problem, assignment.id, "assigned");
      }
    }
    if (const std::vector<WorkRow> due = checks(); !due.empty()) return due.front();
    std::vector<const Problem*> open;
    for (const Scheme* scheme : offer_.unlocked(nearby_)) open.push_back(&scheme->problem);
    const Suggestion suggestion =
        suggest_problem(open, record_.openings, contents_->syllabus, mastery_model_of(group_));
    if (suggestion.problem == nullptr) return {};
    return row(*suggestion.problem, 0, Suggestion::reason_names.of(suggestion.reason));
  }

  [[nodiscard]] std::vector<ExplorerRow> explorers() const {
    std::vector<ExplorerRow> open;
    for (const auto& scheme : nearby_) {
      for (const Figure& figure : scheme->problem.figures) {
        if (explorer_open(scheme->problem, figure, assignments_, record_.student.id, context_.now)) {
          open.push_back({scheme->problem.id, figure.id, typeset_(figure.explorer)});
        }
      }
    }
    return open;
  }

  /// The latest last.
  [[nodiscard]] std::vector<ReplyRow> replies() const {
    std::vector<ReplyRow> answered;
    std::vector<Dispute> disputes = disputes_of_student(context_.db, record_.student.id);
    std::ranges::stable_sort(disputes, {}, &Dispute::replied_at);
    for (const Dispute& dispute : disputes) {
      if (dispute.reply.empty()) continue;
      const Opening& opening = *std::ranges::find(
          record_.openings, opening_of_attempt(context_.db, dispute.attempt), &Opening::id);
      answered.push_back({dispute.id, opening.id, dispute.attempt, typeset_(opening.variant.problem().title),
                          dispute.text, dispute.reply, dispute.unread});
    }
    return answered;
  }

  const Context& context_;
  Typesetter typeset_;
  Class group_;
  std::vector<Assignment> assignments_;
  Record record_;
  std::shared_ptr<const Library::Contents> contents_;
  Offer offer_;
  Schemes nearby_;
};

}  // namespace

WorkView work_view(const Context& context, const Student& student, const Typesetter& typeset) {
  return Overview(context, student, typeset).work();
}
PracticePage practice_view(const Context& context, const Student& student, const Fields& request,
                           const Typesetter& typeset) {
  return Overview(context, student, typeset).practice(request);
}
ProgressView progress_view(const Context& context, const Student& student, const Typesetter& typeset) {
  return Overview(context, student, typeset).progress();
}

}  // namespace misstep
