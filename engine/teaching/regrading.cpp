#include "teaching/regrading.hpp"

#include <fmt/format.h>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "grading/grade.hpp"
#include "grading/revision.hpp"
#include "grading/variants.hpp"
#include "io/clock.hpp"
#include "io/secrets.hpp"
#include "report/record.hpp"
#include "store/adoptions.hpp"
#include "store/authored.hpp"
#include "store/reviews.hpp"
#include "tutor/paper.hpp"
#include "working/marking.hpp"

namespace misstep {
namespace {

/// Some milliseconds of writing, for which answers wait.
constexpr std::size_t rows_in_a_write = 500;
constexpr std::size_t few_students = 5;
constexpr int most_catch_ups = 6;

/// One student's work on one problem, as today's files grade it.
struct Replayed {
  std::shared_ptr<const Edition> edition;
  std::vector<Opening> openings{};
  std::vector<std::pair<std::size_t, std::size_t>> changed{};  ///< an opening, and a turn of it
  int kept = 0;        ///< answers left alone because they would lose credit
  bool moves = false;  ///< to other files or numbers
};

bool differs(const Result& a, const Result& b) {
  return a.verdict != b.verdict || a.score != b.score || a.mistakes != b.mistakes || a.sure != b.sure ||
         a.wrong_line != b.wrong_line;
}

/// An answer that was unreadable cost nothing, so to count it as wrong now would take an attempt away.
bool loses(const Result& before, const Result& after) {
  return after.score < before.score ||
         (before.verdict == Verdict::Invalid && after.verdict == Verdict::Incorrect);
}

/// By turn. A result rests only on earlier turns, so it holds when more are added.
using Gradings = std::map<Id, Result>;

/// Throws where today's problem no longer fits what the student did.
Replayed replay(const Context& context, const Work& work, std::shared_ptr<const Edition> edition,
                bool may_lower, Gradings& known) {
  Replayed replayed{std::move(edition)};
  for (const Opening* logged : work.openings) {
    Opening& opening = replayed.openings.emplace_back(*logged);
    const Variant variant = variant_today(context, opening, *replayed.edition);
    opening.version = replayed.edition->version;
    opening.given = numbers_by_name(variant);
    opening.variant = variant;
    replayed.moves = replayed.moves || opening.version != logged->version || opening.given != logged->given;
    for (std::size_t i = 0; i < opening.turns.size(); ++i) {
      const Action& action = opening.turns[i].action;
      if (action.move != Move::Answer) continue;
      Reply& reply = opening.turns[i].reply;
      const Question& part = part_named(variant.problem(), action.part);
      const Turns earlier = Turns(opening.turns).first(i);
      if (!opening.in_exam && is_unfinished(variant, part, action.text, action.working)) continue;
      const Id id = opening.turns[i].id;
      if (!known.contains(id))
        known[id] = opening.in_exam ? grade_on_paper(variant, action, earlier)
                                    : grade_with_working(variant, part, action.text, action.working,
                                                         other_answers(earlier, action.part));
      Result result = known.at(id);
      if (!differs(reply.result, result)) continue;
      if (!may_lower && loses(reply.result, result)) {
        ++replayed.kept;
        continue;
      }
      // What the student was told stands, unless the verdict itself has changed.
      if (result.verdict == reply.result.verdict && !opening.in_exam) {
        result.feedback = reply.result.feedback;
      } else {
        reply = {.repeated = reply.repeated};
      }
      reply.result = std::move(result);
      replayed.changed.emplace_back(replayed.openings.size() - 1, i);
    }
  }
  return replayed;
}

double score_of(const Replayed& replayed, const Rules& rules) {
  std::vector<Round> rounds;
  for (const Opening& opening : replayed.openings) rounds.push_back(opening.round());
  if (replayed.openings.back().in_exam) rounds = {rounds.back()};
  return standing_of(replayed.openings.back().parts_asked(), rounds, rules).score();
}

GradingView grading_view(const Result& result) {
  return {name_of(result.verdict), result.score, result.mistakes};
}

RegradedWork change_view(const Student& student, const Work& work, const Replayed& replayed, double after) {
  RegradedWork view{student.code,          student.name, work.problem->id,
                    work.standing.score(), after,        replayed.kept};
  for (const auto& [opening, index] : replayed.changed) {
    const Turn& turn = replayed.openings[opening].turns[index];
    view.answers.push_back({turn.id, turn.action.part, turn.action.text,
                            grading_view(work.openings[opening]->turns[index].reply.result),
                            grading_view(turn.reply.result)});
  }
  return view;
}

class Regrader {
 public:
  Regrader(const Staff& staff, const RegradeOptions& options)
      : staff_(staff),
        options_(options),
        all_(staff.context, staff.group,
             {.inactive_too = true, .feedback = options.apply ? Feedback::InForce : Feedback::Omitted}) {
    const Context& context = staff.context;
    if (!options.problem.empty()) {
      editions_[context.library.today(context.db, options.problem)->source.id] = nullptr;
      return;
    }
    for (const std::string& id : context.library.bank().ids()) editions_[id] = nullptr;
    for (const Authored& problem : all_authored(context.db)) editions_[problem.id] = nullptr;
  }

  /// Replays everyone's work, and stages what changes if it is to be applied.
  void replay_all() {
    mark_ = mark_of_log(staff_.context.db);
    for (std::size_t done = 0; const Student& student : all_.students) {
      staff_.context.progress(++done, all_.students.size());
      replay_student(student);
      graded_.clear();
    }
    write();
  }

  /// Starts again on those who have worked since the last replay began, and says how many they are.
  std::size_t catch_up() {
    Database& db = staff_.context.db;
    const std::vector<Id> busy = students_since(db, std::exchange(mark_, mark_of_log(db)));
    if (regrade_ != 0) {
      db.write([&] {
        for (const Id student : busy) unstage(db, regrade_, student);
      });
    }
    for (const Student& student : all_.students) {
      if (contains(busy, student.id)) replay_student(student);
    }
    write();
    return busy.size();
  }

  [[nodiscard]] RegradeOutcome outcome() const {
    RegradeOutcome sum{.applied = options_.apply};
    for (const Student& student : all_.students) {
      const RegradeOutcome& own = outcomes_.at(student.id);
      sum.changed += own.changed;
      sum.kept += own.kept;
      sum.stale += own.stale;
      sum.spared.insert(own.spared.begin(), own.spared.end());
      std::ranges::copy(own.changes, std::back_inserter(sum.changes));
      std::ranges::copy(own.unfit, std::back_inserter(sum.unfit));
    }
    return sum;
  }

  [[nodiscard]] int changed() const {
    int sum = 0;
    for (const auto& [student, own] : outcomes_) sum += own.changed;
    return sum;
  }

  [[nodiscard]] Id staged() const { return regrade_; }

 private:
  void replay_student(const Student& student) {
    RegradeOutcome& outcome = outcomes_[student.id] = {};
    const Record record = all_.record_of(student);
    for (const std::vector<Work>* works : {&record.works, &record.checks}) {
      for (const Work& work : *works) {
        if (editions_.contains(work.problem->id)) consider(student, work, outcome);
      }
    }
    if (unwritten_rows_ >= rows_in_a_write) write();
  }

  void consider(const Student& student, const Work& work, RegradeOutcome& outcome) {
    const std::string& id = work.problem->id;
    const auto leave = [&](const std::string& why) {
      if (work.begun()) outcome.unfit.push_back({student.code, id, why});
    };
    Replayed replayed;
    if (faults_.contains(id)) return leave(faults_.at(id));
    try {
      const Context& context = staff_.context;
      if (!editions_[id])
        editions_[id] =
            context.library.for_class(context.db, staff_.group.id, context.library.today(context.db, id));
      replayed = replay(staff_.context, work, editions_[id], options_.may_lower, graded_);
    } catch (const ChangedQuestion& changed) {
      return leave(say(changed.why, options_.lang));
    } catch (const BankError& error) {
      const std::string why = render(error.faults, options_.lang);
      if (!editions_[id]) faults_[id] = why;
      return leave(why);
    }
    const double after = score_of(replayed, rules_in(all_.assignments, work.assignment, student.id));
    const bool rescored = std::abs(after - work.standing.score()) > 1e-12;
    // New points or a new part can lower a score though no answer lost.
    const bool spared = !options_.may_lower && rescored && after < work.standing.score();
    outcome.kept += std::max(replayed.kept, spared ? 1 : 0);
    if (spared || (replayed.kept > 0 && !rescored)) outcome.spared.insert(student.code);
    if (spared || (replayed.changed.empty() && !replayed.moves)) return;
    if (!replayed.changed.empty() || rescored)
      outcome.changes.push_back(change_view(student, work, replayed, after));
    outcome.changed += std::max(static_cast<int>(replayed.changed.size()), rescored ? 1 : 0);
    ++outcome.stale;
    if (!options_.apply) return;
    unwritten_rows_ += replayed.openings.size() + replayed.changed.size();
    unwritten_.push_back(std::move(replayed));
  }

  void write() {
    if (std::exchange(unwritten_rows_, 0) == 0) return;
    Database& db = staff_.context.db;
    db.write([&] {
      if (regrade_ == 0) regrade_ = stage_regrade(db, staff_.group.id, staff_.by, staff_.context.now);
      for (const Replayed& work : unwritten_) {
        if (!student_by_id(db, work.openings.front().student)) continue;
        store_files(db, *work.edition);
        for (const Opening& opening : work.openings) add_reopening(db, opening, regrade_);
        for (const auto& [opening, index] : work.changed) {
          const Turns turns = work.openings[opening].turns;
          add_grading(db, turns[index], turns.first(index), work.edition->version, regrade_);
        }
      }
    });
    unwritten_.clear();
  }

  const Staff& staff_;
  const RegradeOptions& options_;
  ClassRecord all_;
  std::map<std::string, std::shared_ptr<const Edition>> editions_;
  std::map<std::string, std::string> faults_;  ///< of the problems that do not load
  std::map<Id, RegradeOutcome> outcomes_;      ///< of each student
  Gradings graded_;  ///< kept while catching up, since answers wait for the last round
  LogMark mark_{};
  std::vector<Replayed> unwritten_;
  std::size_t unwritten_rows_ = 0;
  Id regrade_ = 0;
};

/// Of the whole bank, so that a first answer to another problem is no change.
std::string stamp_of(const Staff& staff) {
  const Bank& bank = staff.context.library.bank();
  const Bank::Listing listing = bank.listing();
  std::string stamp;
  for (const auto& [id, path] : listing.problems) {
    try {
      const ProblemSource source = bank.source(id, listing);
      stamp = digest_of(stamp + id, digest_of(source.problem.text, source.rubric.text));
    } catch (const BankError& error) {
      stamp = digest_of(stamp, error.what());
    }
  }
  Database& db = staff.context.db;
  for (const std::string& id : problems_opened_in(db, staff.group.id)) {
    // A first version that nobody has replaced is no change.
    if (const auto own = find_authored(db, id); own && own->published > 1)
      stamp += fmt::format(" {}@{}", id, own->published);
  }
  for (const Adoption& adoption : adoptions_in(db, staff.group.id)) stamp += fmt::format(" +{}", adoption.id);
  for (const Regrade& regrade : regrades_of(db, staff.group.id))
    stamp += fmt::format(" {}:{}", regrade.id, regrade.undone);
  return digest_of("preview", stamp).substr(0, 16);
}

void require_unchanged(const Staff& staff, const std::string& preview) {
  if (!preview.empty() && preview != stamp_of(staff)) throw Refusal(Refusal::NotNow, "preview-outdated");
}

}  // namespace

RegradeOutcome regrade(const Staff& staff, const RegradeOptions& options) {
  Database& db = staff.context.db;
  const std::string stamp = options.apply && !options.preview.empty() ? options.preview : stamp_of(staff);
  if (options.apply) {
    require_open(class_by_id(db, staff.group.id));
    require_unchanged(staff, options.preview);
  }
  Regrader regrader(staff, options);
  regrader.replay_all();
  if (regrader.staged() != 0) {
    // Answers that came meanwhile were graded on the old files. Others wait only for the last few of them.
    for (int round = 0; round < most_catch_ups && regrader.catch_up() > few_students;) ++round;
    db.write([&] {
      require_unchanged(staff, stamp);
      regrader.catch_up();
      staff.change("regrade", "", std::to_string(regrader.changed()),
                   [&] { put_in_force(db, regrader.staged(), regrader.changed()); });
    });
  }
  RegradeOutcome outcome = regrader.outcome();
  outcome.preview = stamp;
  return outcome;
}

void undo_regrade(const Staff& staff, const std::string& preview) {
  staff.change("undo-regrade", "", "", [&] {
    require_unchanged(staff, preview);
    const std::vector<Regrade> regrades = regrades_of(staff.context.db, staff.group.id);
    const auto latest = std::ranges::find(regrades, false, &Regrade::undone);
    if (latest == regrades.end()) throw Refusal(Refusal::NotNow, "nothing-to-undo");
    mark_undone(staff.context.db, latest->id, staff.context.now);
  });
}

std::vector<PastRegrade> regrades_view(const Staff& staff) {
  const Zone zone(staff.group.time_zone);
  std::vector<PastRegrade> views;
  for (const Regrade& regrade : regrades_of(staff.context.db, staff.group.id))
    views.push_back({regrade.by, zone.minute_of(regrade.at), regrade.changed, regrade.undone});
  return views;
}

}  // namespace misstep
