#include "report/class_report.hpp"

#include "base/strings.hpp"
#include "io/clock.hpp"
#include "report/gradebook.hpp"

namespace misstep {
namespace {

/// This many wrong answers and calls for help in one unsolved part make a student stuck.
constexpr int stuck_after = 3;

/// The problems that are assigned and open, or that someone has begun, in the course's order.
std::vector<std::shared_ptr<const Scheme>> problems_in_play(const ClassRecord& all, const Gradebook& book) {
  const Context& context = all.context;
  std::map<std::string, std::shared_ptr<const Scheme>> found = book.begun;
  for (const std::string& id : book.assigned) {
    if (const auto edition = context.library.if_good(context.db, id)) found.emplace(id, edition->scheme);
  }
  const auto contents = context.library.contents();
  std::vector<std::shared_ptr<const Scheme>> problems;
  for (const auto& [id, scheme] : found) problems.push_back(scheme);
  std::ranges::stable_sort(problems, {},
                           [&](const auto& scheme) { return contents->place_of(scheme->problem.id); });
  return problems;
}

/// Later openings on fresh numbers do not rewrite how a part was first solved.
std::size_t PartRow::* outcome_of(const Work& work, const Record& record, const std::string& part) {
  bool tried = false;
  for (const Opening& opening : record.openings) {
    const Problem& opened = opening.variant.problem();
    if (opened.id != work.problem->id || opening.is_check() || opened.find_part(part) == nullptr) continue;
    const PartStanding standing = standing_of(opening).parts[opened.find_part(part) - opened.parts.data()];
    if (standing.solved) return standing.unaided() && !tried ? &PartRow::unaided : &PartRow::helped;
    tried = tried || standing.hinted || standing.guided || standing.skipped;
  }
  return tried ? &PartRow::unsolved : &PartRow::untried;
}

void add_stuck(const Record& record, std::vector<StuckRow>& stuck, Lang lang) {
  for (const Work& work : record.works) {
    if (work.standing.gave_up) continue;
    for (std::size_t i = 0; i < work.problem->parts.size(); ++i) {
      const std::string& part = work.problem->parts[i].id;
      int tries = 0;
      const Mistake* mistake = nullptr;
      for (const Turn& turn : work.openings.back()->turns) {
        if (turn.action.part != part || (!turn.is_answer() && turn.action.move != Move::Help)) continue;
        ++tries;
        if (!turn.counted_mistakes().empty())
          mistake = work.problem->find_mistake(turn.reply.result.mistakes.front());
      }
      if (work.standing.parts[i].done() || tries < stuck_after) continue;
      stuck.push_back({record.student.code, work.problem->id, part, i + 1, tries, {}});
      if (mistake != nullptr) stuck.back().mistake = name_of(*mistake).in(lang);
    }
  }
}

void add_slips(const Record& record, std::vector<SlipRow>& slips) {
  for (const Opening& opening : record.openings) {
    for (const Turn& turn : opening.turns) {
      const std::optional<Slip>& slip = turn.reply.result.slip;
      if (!slip || !slip->kind || !turn.diagnosis_stands() || turn.action.move == Move::Deny) continue;
      const auto known = std::ranges::find(slips, *slip->kind, &SlipRow::kind);
      SlipRow& row = known != slips.end() ? *known : slips.emplace_back(SlipRow{*slip->kind});
      ++row.times;
      row.who.insert(record.student.code);
      row.problems.insert(opening.problem);
    }
  }
  std::ranges::stable_sort(slips, std::greater{}, [](const SlipRow& row) { return row.who.size(); });
}

/// Whether the student has done nothing at all, or nothing in an assignment that is open.
bool has_not_started(const Record& record, const ClassRecord& all) {
  const auto untouched = [&, now = all.context.now](const Assignment& assignment) {
    return assignment.audience.has(record.student) && assignment.opens_at <= now &&
           now <= assignment.rules_for(record.student.id).due && !record.has_begun(assignment);
  };
  return std::ranges::none_of(record.works, &Work::begun) || std::ranges::any_of(all.assignments, untouched);
}

class Reporter {
 public:
  Reporter(const ClassRecord& all, Lang lang) : all_(all), lang_(lang) {}

  ClassReport run() && {
    MistakeTally tally(all_, lang_);
    for (const Student& student : all_.students) {
      const Record record = all_.record_of(student);
      report_.students.push_back({student.code, student.name});
      book_.add(record);
      tally.add(record);
      experience_.push_back(experience_of(record.openings));
      count_answers(record);
      count_outcomes(record);
      add_stuck(record, report_.stuck, lang_);
      add_slips(record, report_.slips);
      if (has_not_started(record, all_)) report_.not_started.push_back(student.code);
    }
    report_.held = tally.held();
    report_.mistakes = tally.mistakes();
    report_.outcomes = tally.outcomes();
    std::ranges::copy_if(tally.feedback().rows(), std::back_inserter(report_.doubtful),
                         &FeedbackRow::is_doubtful);
    for (const auto& [date, day] : days_) report_.days.emplace_back(day).date = date;
    for (const auto& scheme : problems_in_play(all_, book_)) add_problem(scheme->problem);
    add_scores();
    return std::move(report_);
  }

 private:
  void count_answers(const Record& record) {
    std::set<std::pair<std::string_view, std::string_view>> solved;
    for (const Opening& opening : record.openings) {
      for (const Turn& turn : opening.turns) {
        if (!turn.is_answer()) continue;
        DayRow& day = days_[zone_.date_of(turn.at)];
        ++day.attempts;
        ++report_.attempts;
        ++report_.students.back().attempts;
        if (is_accepted(turn.reply.result.verdict) &&
            solved.emplace(opening.problem, turn.action.part).second)
          ++day.solved;
      }
    }
  }

  void count_outcomes(const Record& record) {
    std::set<PartRow*> counted;
    for (const Work& work : record.works) {
      for (const Question& part : work.problem->parts) {
        PartRow& row = parts_[{work.problem->id, part.id}];
        if (counted.insert(&row).second) ++(row.*outcome_of(work, record, part.id));
      }
    }
  }

  void add_problem(const Problem& problem) {
    ProblemRow& row = report_.problems.emplace_back(
        ProblemRow{problem.id, problem.title.in(lang_), problem.reflection.has_value()});
    for (const Question& part : problem.parts) {
      PartRow& counts = row.parts.emplace_back(parts_[{problem.id, part.id}]);
      counts.id = part.id;
      counts.untried = all_.students.size() - counts.unaided - counts.helped - counts.unsolved;
    }
    for (const std::string& skill : problem.skills) {
      if (std::ranges::none_of(report_.skills, [&](const auto& listed) { return listed.first == skill; }))
        report_.skills.emplace_back(skill, contents_->syllabus.skill_name(skill).in(lang_));
    }
  }

  void add_scores() {
    const MasteryModel model = mastery_model_of(all_.group);
    for (std::size_t i = 0; i < book_.rows.size(); ++i) {
      StudentRow& row = report_.students[i];
      const std::map<std::string, double>& scores = book_.rows[i].problems;
      const std::set<std::string>& pending = book_.rows[i].pending;
      for (const ProblemRow& problem : report_.problems) {
        if (scores.contains(problem.id) && (scores.at(problem.id) > 0 || !pending.contains(problem.id)))
          row.problems.emplace_back(problem.id, scores.at(problem.id));
      }
      if (!pending.empty()) row.pending = pending;
      const std::optional<double> total = book_.total(book_.rows[i]);
      std::tie(row.score, row.begun) = std::pair(total.value_or(0), total.has_value());
      for (const auto& [skill, name] : report_.skills) {
        if (experience_[i].count(skill) > 0)
          row.mastery.emplace_back(skill, model.chance(experience_[i], skill));
      }
    }
  }

  const ClassRecord& all_;
  Lang lang_;
  Zone zone_{all_.group.time_zone};
  std::shared_ptr<const Library::Contents> contents_ = all_.context.library.contents();
  ClassReport report_{all_.group.code, all_.group.title};
  Gradebook book_{all_};
  std::vector<Experience> experience_;  ///< beside the students
  std::map<std::string, DayRow> days_;
  std::map<std::pair<std::string, std::string>, PartRow> parts_;
};

}  // namespace

ClassReport class_report(const ClassRecord& all, Lang lang) {
  return all.context.db.snapshot([&] { return Reporter(all, lang).run(); });
}

}  // namespace misstep
