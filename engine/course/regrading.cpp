#include "course/regrading.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "course/secrets.hpp"
#include "grading/grade.hpp"
#include "grading/revision.hpp"
#include "grading/variants.hpp"
#include "report/clock.hpp"
#include "report/record.hpp"
#include "store/refusal.hpp"
#include "store/reviews.hpp"

namespace misstep {
namespace {

/// One student's work on one problem, as today's files grade it.
struct Replayed {
  std::shared_ptr<const Edition> edition;
  std::vector<Opening> openings{};
  std::vector<std::pair<std::size_t, std::size_t>> changed{};  ///< an opening, and a turn of it
  int kept = 0;        ///< answers left alone because they would lose credit
  bool moves = false;  ///< to other files or numbers
};

bool differs(const Result& a, const Result& b) {
  return a.verdict != b.verdict || a.score != b.score || a.mistakes != b.mistakes || a.sure != b.sure;
}

/// An answer that was unreadable cost nothing, so to count it as wrong now would take an attempt away.
bool loses(const Result& before, const Result& after) {
  return after.score < before.score ||
         (before.verdict == Verdict::Invalid && after.verdict == Verdict::Incorrect);
}

/// Throws where today's problem no longer fits what the student did.
Replayed replay(const Course& course, const Work& work, std::shared_ptr<const Edition> edition,
                bool may_lower) {
  Replayed replayed{std::move(edition)};
  for (const Opening* logged : work.openings) {
    Opening& opening = replayed.openings.emplace_back(*logged);
    const Variant variant = variant_today(course.db, course.library, opening, *replayed.edition);
    opening.version = replayed.edition->version;
    opening.given = numbers_by_name(variant);
    replayed.moves = replayed.moves || opening.version != logged->version || opening.given != logged->given;
    for (std::size_t i = 0; i < opening.turns.size(); ++i) {
      const Action& action = opening.turns[i].action;
      if (action.move != Move::Answer) continue;
      Reply& reply = opening.turns[i].reply;
      Result result = grade(variant, part_named(variant.problem(), action.part), action.text,
                            other_answers(Turns(opening.turns).first(i), action.part));
      if (!differs(reply.result, result)) continue;
      if (!may_lower && loses(reply.result, result)) {
        ++replayed.kept;
        continue;
      }
      // What the student was told stands, unless the verdict itself has changed.
      if (result.verdict == reply.result.verdict) {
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
  std::vector<Turns> sittings;
  for (const Opening& opening : replayed.openings) sittings.emplace_back(opening.turns);
  return standing_of(replayed.edition->scheme->problem, sittings, rules).score();
}

Json grading_view(const Result& result) {
  return {{"verdict", name_of(result.verdict)}, {"score", result.score}, {"mistakes", result.mistakes}};
}

Json change_view(const Record& record, const Work& work, const Replayed& replayed, double after) {
  Json answers = Json::array();
  for (const auto& [opening, index] : replayed.changed) {
    const Turn& turn = replayed.openings[opening].turns[index];
    answers.push_back({{"attempt", turn.id},
                       {"part", turn.action.part},
                       {"answer", turn.action.text},
                       {"before", grading_view(work.openings[opening]->turns[index].reply.result)},
                       {"after", grading_view(turn.reply.result)}});
  }
  return {{"student", record.student.code},
          {"name", record.student.name},
          {"problem", work.problem->id},
          {"before", work.standing.score()},
          {"after", after},
          {"answers", answers}};
}

struct Plan {
  std::vector<Replayed> works;
  int changed = 0;
  int kept = 0;
  std::set<std::string> spared;  ///< whose answers were kept
  Json changes = Json::array();
  Json unfit = Json::array();
};

void add_to_plan(const Course& course, const ClassRecord& all, const Record& record, const Work& work,
                 const std::shared_ptr<const Edition>& edition, const RegradeWish& wish, Plan& plan) {
  const bool may_lower = wish.may_lower;
  const auto leave = [&](const std::string& why) {
    if (work.begun())
      plan.unfit.push_back({{"student", record.student.code}, {"problem", work.problem->id}, {"why", why}});
  };
  Replayed replayed;
  try {
    replayed = replay(course, work, edition, may_lower);
  } catch (const ChangedQuestion& changed) {
    return leave(say(changed.why, wish.lang));
  } catch (const BankError& error) {
    return leave(error.what());
  }
  const double after = score_of(replayed, rules_in(all.assignments, work.assignment, record.student.id));
  const bool rescored = std::abs(after - work.standing.score()) > 1e-12;
  // New points or a new part can lower a score though no answer lost.
  if (!may_lower && rescored && after < work.standing.score()) {
    plan.kept += std::max(1, replayed.kept);
    plan.spared.insert(record.student.code);
    return;
  }
  plan.kept += replayed.kept;
  if (replayed.kept > 0) plan.spared.insert(record.student.code);
  if (replayed.changed.empty() && !replayed.moves) return;
  if (!replayed.changed.empty() || rescored)
    plan.changes.push_back(change_view(record, work, replayed, after));
  plan.changed += std::max(static_cast<int>(replayed.changed.size()), rescored ? 1 : 0);
  plan.works.push_back(std::move(replayed));
}

Plan plan_regrade(const Office& office, const RegradeWish& wish) {
  const Course& course = office.course;
  const ClassRecord all =
      load_class(course.db, course.library, office.group,
                 {.inactive_too = true, .feedback = wish.apply ? Feedback::InForce : Feedback::Omitted});
  const std::vector<std::string> in_bank = wish.problem.empty()
                                               ? course.library.bank().ids()
                                               : std::vector{course.library.today(wish.problem)->source.id};
  std::map<std::string, std::shared_ptr<const Edition>> editions;
  Plan plan;
  for (std::size_t done = 0; const Record& record : all.records) {
    for (const Work& work : record.works) {
      const std::string& id = work.problem->id;
      if (std::ranges::find(in_bank, id) == in_bank.end()) continue;
      if (!editions.contains(id)) editions.emplace(id, course.library.today(id));
      add_to_plan(course, all, record, work, editions.at(id), wish, plan);
    }
    course.progress(++done, all.records.size());
  }
  return plan;
}

void carry_out(const Office& office, const Plan& plan) {
  Database& db = office.course.db;
  const Id regrade =
      add_regrade(db, office.group.id, {.by = office.by, .at = office.course.now, .changed = plan.changed});
  for (const Replayed& work : plan.works) {
    store_files(db, *work.edition);
    for (const Opening& opening : work.openings) add_reopening(db, opening, regrade);
    for (const auto& [opening, index] : work.changed) {
      const Turns turns = work.openings[opening].turns;
      add_grading(db, turns[index], turns.first(index), work.edition->version, regrade);
    }
  }
}

/// Of the whole bank, so that a first answer to another problem is no change.
std::string stamp_of(const Office& office) {
  const Bank& bank = office.course.library.bank();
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
  for (const Regrade& regrade : regrades_of(office.course.db, office.group.id))
    stamp += fmt::format(" {}:{}", regrade.id, regrade.undone);
  return digest_of("preview", stamp).substr(0, 16);
}

void require_unchanged(const Office& office, const std::string& preview) {
  if (!preview.empty() && preview != stamp_of(office)) throw Refusal(Refusal::NotNow, "preview-outdated");
}

}  // namespace

Json regrade(const Office& office, const RegradeWish& wish) {
  const std::string stamp = wish.apply ? wish.preview : stamp_of(office);
  Plan plan;
  if (wish.apply) {
    office.course.db.write([&] {
      require_open(class_by_id(office.course.db, office.group.id));
      plan = plan_regrade(office, wish);
      require_unchanged(office, wish.preview);
      if (!plan.works.empty())
        office.change("regrade", "", std::to_string(plan.changed), [&] { carry_out(office, plan); });
    });
  } else {
    plan = plan_regrade(office, wish);
  }
  return {{"changed", plan.changed},    {"kept", plan.kept},     {"spared", plan.spared},
          {"stale", plan.works.size()}, {"applied", wish.apply}, {"changes", plan.changes},
          {"unfit", plan.unfit},        {"preview", stamp}};
}

void undo_regrade(const Office& office, const std::string& preview) {
  office.change("undo-regrade", "", "", [&] {
    require_unchanged(office, preview);
    const std::vector<Regrade> regrades = regrades_of(office.course.db, office.group.id);
    const auto latest = std::ranges::find(regrades, false, &Regrade::undone);
    if (latest == regrades.end()) throw Refusal(Refusal::NotNow, "nothing-to-undo");
    mark_undone(office.course.db, latest->id, office.course.now);
  });
}

Json regrades_view(const Office& office) {
  const Zone zone(office.group.time_zone);
  Json views = Json::array();
  for (const Regrade& regrade : regrades_of(office.course.db, office.group.id)) {
    views.push_back({{"by", regrade.by},
                     {"at", zone.minute_of(regrade.at)},
                     {"changed", regrade.changed},
                     {"undone", regrade.undone}});
  }
  return views;
}

}  // namespace misstep
