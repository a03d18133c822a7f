#include "store/log.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "grading/revision.hpp"
#include "grading/variants.hpp"
#include "io/json.hpp"
#include "store/query.hpp"
#include "tutor/denial.hpp"
#include "tutor/paper.hpp"

namespace misstep {
namespace {

Ids ids_in(std::string_view text) {
  const std::vector<std::string_view> words = split(text, ' ');
  return {words.begin(), words.end()};
}

std::vector<std::string> lines_in(const std::string& working) {
  std::vector<std::string> lines;
  for (std::size_t at = 0, end = working.find('\n'); end != std::string::npos;
       at = end + 1, end = working.find('\n', at))
    lines.push_back(working.substr(at, end - at));
  return lines;
}

std::string turns_query(Feedback feedback, std::string_view condition) {
  const bool as_told = feedback == Feedback::AsTold;
  return fmt::format(R"(
      SELECT a.id, a.received_at, a.move, a.part, a.text, a.request_key, g.verdict, g.score, g.read_as, g.value, g.mistakes,
             g.alternatives, g.slip_step, g.slip_instead, g.imprecise, g.hinted, g.hint_level, g.question, g.asks,
             g.repeated, g.sure, a.working, g.marks, g.wrong_line, g.slip_kind, o.id, o.score, o.made_by, o.reason, o.after_attempt, {}
      FROM attempts a
      JOIN gradings g ON g.id = (SELECT max(id) FROM gradings WHERE attempt = a.id
                                 AND (regrade IS NULL OR (SELECT undone_at IS NULL FROM regrades WHERE id = regrade)))
      LEFT JOIN overrides o ON o.id = (SELECT max(id) FROM overrides WHERE attempt = a.id) AND NOT o.removes {}
      WHERE {} ORDER BY a.id)",
                     feedback == Feedback::Omitted
                         ? "g.verdict, '', ''"
                         : fmt::format("{0}.verdict, {0}.feedback_en, {0}.feedback_ko", as_told ? 't' : 'g'),
                     as_told ? "JOIN gradings t ON t.id = (SELECT max(id) FROM gradings WHERE attempt = a.id "
                               "AND regrade IS NULL)"
                             : "",
                     condition);
}

bool read_turn(Query& query, Turn& turn) {
  Reply& reply = turn.reply;
  Result& result = reply.result;
  std::string move;
  std::string verdict;
  std::string told;
  std::string mistakes;
  std::string alternatives;
  std::string working;
  std::string marks;
  int wrong_line = 0;
  std::string slip_kind;
  Slip slip;
  Override overridden;
  if (!query.next(turn.id, turn.at, move, turn.action.part, turn.action.text, turn.request_key, verdict,
                  result.score, result.read_as, result.value, mistakes, alternatives, slip.step, slip.instead,
                  result.imprecise, reply.hinted, reply.hint_level, reply.question, reply.asks,
                  reply.repeated, result.sure, working, marks, wrong_line, slip_kind, overridden.order,
                  overridden.score, overridden.by, overridden.reason, overridden.after_attempt, told,
                  result.feedback.in(Lang::En), result.feedback.in(Lang::Ko))) {
    return false;
  }
  turn.action.move = move_names.find(move).value();
  result.verdict = verdict_names.find(verdict).value();
  if (told != verdict) turn.verdict_told = verdict_names.find(told);
  result.mistakes = ids_in(mistakes);
  for (const std::string_view set : split(alternatives, '|')) result.alternatives.push_back(ids_in(set));
  turn.action.working = lines_in(working);
  for (const std::string_view mark : split(marks, ' '))
    result.marks.push_back(line_mark_names.find(mark).value());
  result.wrong_line = wrong_line;
  if (!slip_kind.empty()) slip.kind = std::move(slip_kind);
  if (!slip.step.empty()) result.slip = std::move(slip);
  if (overridden.order != 0) turn.overridden = std::move(overridden);
  return true;
}

Variant variant_of(const Context& context, const Opening& opening) {
  const auto edition = context.library.stored(context.db, opening.problem, opening.version);
  const Problem& problem = edition->scheme->problem;
  Variant variant{edition->scheme, course_numbers(problem)};
  // A regrade in a database of format 1 kept no numbers for the givens that it added.
  for (std::size_t i = 0; i < variant.given.size(); ++i) {
    if (const auto found = opening.given.find(problem.steps[i].name); found != opening.given.end())
      variant.given[i] = found->second;
  }
  return variant;
}

/// An exam has hundreds of saves, of which only the last of each sort can matter.
constexpr const char* may_count = R"(a.opening = ?1 AND (a.move = 'deny' OR o.id NOT NULL OR a.id IN (
  SELECT max(x.id) FROM attempts x JOIN gradings y ON y.attempt = x.id WHERE x.opening = ?1
  GROUP BY x.part, x.move, y.verdict = 'invalid', x.text = '' AND x.working = '')))";

/// With no `feedback`, without their turns.
template <class... Values>
std::vector<Opening> select_openings(const Context& context, std::optional<Feedback> feedback,
                                     const std::string& condition, const Values&... values) {
  const std::string of_opening = feedback ? turns_query(*feedback, "a.opening = ?") : "";
  Query query(context.db,
              R"(
    SELECT o.id, student, problem, assignment, seed, coalesce(r.given, o.given), coalesce(r.problem_file, o.problem_file),
           coalesce(r.rubric_file, o.rubric_file), opened_at, last_part, o.assignment IN (SELECT assignment FROM exams)
    FROM openings o
    LEFT JOIN reopenings r ON r.opening = o.id AND r.regrade = (
      SELECT max(regrade) FROM reopenings JOIN regrades ON regrades.id = regrade WHERE opening = o.id AND undone_at IS NULL)
    WHERE )" + condition +
                  " ORDER BY o.id",
              values...);
  std::vector<Opening> openings;
  std::string given;
  for (Opening row;
       query.next(row.id, row.student, row.problem, row.assignment, row.seed, given, row.version.problem_file,
                  row.version.rubric_file, row.opened_at, row.last_part, row.in_exam);) {
    Opening& opening = openings.emplace_back(row);
    nlohmann::json::parse(given).get_to(opening.given);
    opening.variant = variant_of(context, opening);
    if (!feedback) continue;
    const bool is_handed_in = row.in_exam && feedback != Feedback::AsTold;
    Query turns(context.db, is_handed_in ? turns_query(*feedback, may_count) : of_opening, row.id);
    while (read_turn(turns, opening.turns.emplace_back())) {
    }
    opening.turns.pop_back();
    if (is_handed_in) opening.turns = as_handed_in(opening.variant.problem(), std::move(opening.turns));
    settle_denials(opening.turns);
  }
  return openings;
}

}  // namespace

std::vector<Opening> openings_of(const Context& context, Id student, Feedback feedback) {
  return select_openings(context, feedback, "student = ?", student);
}

std::vector<Opening> openings_of(const Context& context, Id student, const std::string& problem,
                                 Feedback feedback) {
  return select_openings(context, feedback, "student = ? AND problem = ?", student, problem);
}

std::optional<Opening> opening_by_id(const Context& context, Id id, Feedback feedback) {
  return first_of(select_openings(context, feedback, "o.id = ?", id));
}

void visit_log(const Context& context, Id class_id,
               const std::function<void(const Opening&, const Turn&)>& visit) {
  const std::string by_id = turns_query(Feedback::AsTold, "a.id = ?");
  Query order(context.db, R"(
    SELECT a.id, o.id FROM students s JOIN openings o ON o.student = s.id JOIN attempts a ON a.opening = o.id
    WHERE class = ? AND NOT trial ORDER BY a.id)",
              class_id);
  for (Id attempt = 0, opening = 0; order.next(attempt, opening);) {
    Query query(context.db, by_id, attempt);
    if (Turn turn; read_turn(query, turn))
      visit(select_openings(context, std::nullopt, "o.id = ?", opening).at(0), turn);
  }
}

std::vector<Turn> last_typed_in(Database& db, Id opening) {
  Query query(db, R"(SELECT max(id) AS last, received_at, move, part, text, working FROM attempts
                     WHERE opening = ? AND move IN ('answer', 'draft', 'flag') GROUP BY part, move ORDER BY last)",
              opening);
  std::vector<Turn> turns;
  std::string move;
  std::string working;
  for (Turn turn; query.next(turn.id, turn.at, move, turn.action.part, turn.action.text, working);) {
    turn.action.move = move_names.find(move).value();
    turn.action.working = lines_in(working);
    turns.push_back(turn);
  }
  return turns;
}

TurnCount count_turns(Database& db, Id opening, const std::string& request_key) {
  TurnCount count;
  Query(db,
        "SELECT count(*), max(iif(request_key = ?1 AND ?1 != '', id, 0)) FROM attempts WHERE opening = ?2",
        request_key, opening)
      .next(count.turns, count.retried);
  return count;
}

Id opening_on_seed(Database& db, Id student, const std::string& problem, std::uint64_t seed) {
  return select_one<Id>(db,
                        "SELECT max(id) FROM openings WHERE student = ? AND problem = ? AND seed = ? AND "
                        "assignment IS NULL AND last_part = ''",
                        student, problem, seed);
}

std::vector<Id> sibling_openings(Database& db, const Opening& opening) {
  if (opening.is_check()) return {opening.id};
  return select_all<Id>(db,
                        "SELECT id FROM openings WHERE student = ? AND problem = ? AND assignment IS ? AND "
                        "last_part = '' ORDER BY id",
                        opening.student, opening.problem, OrNull{opening.assignment});
}

std::vector<std::string> problems_opened_in(Database& db, Id class_id) {
  return select_all<std::string>(
      db,
      "SELECT DISTINCT problem FROM students s JOIN openings ON student = s.id WHERE class = ? ORDER BY 1",
      class_id);
}

Id opening_of_attempt(Database& db, Id attempt) {
  return select_one<Id>(db, "SELECT opening FROM attempts WHERE id = ?", attempt);
}

LogMark mark_of(Database& db, const Opening& opening) {
  LogMark mark;
  Query(db, R"(
    SELECT (SELECT max(id) FROM attempts WHERE opening = ?1), (SELECT max(id) FROM openings WHERE student = ?2 AND problem = ?3),
           (SELECT max(id) FROM staff_actions WHERE class = (SELECT class FROM students WHERE id = ?2)))",
        opening.id, opening.student, opening.problem)
      .next(mark.turn, mark.opening, mark.staff_action);
  return mark;
}

LogMark mark_of_log(Database& db) {
  return {select_one<Id>(db, "SELECT max(id) FROM attempts"),
          select_one<Id>(db, "SELECT max(id) FROM openings")};
}

std::vector<Id> students_since(Database& db, const LogMark& mark) {
  return select_all<Id>(db,
                        "SELECT DISTINCT student FROM openings WHERE id > ? OR id IN (SELECT opening FROM "
                        "attempts WHERE id > ?)",
                        mark.opening, mark.turn);
}

int hints_seen_elsewhere(Database& db, const Opening& opening, const std::string& mistake) {
  return select_one<int>(db,
                         "SELECT max(hint_level) FROM openings o JOIN attempts a ON a.opening = o.id JOIN "
                         "gradings ON attempt = a.id "
                         "WHERE student = ? AND problem = ? AND o.id != ? AND hinted = ?",
                         opening.student, opening.problem, opening.id, mistake);
}

void add_opening(Database& db, const Edition& edition, Opening& opening) {
  store_files(db, edition);
  opening.id =
      insert(db, "INSERT INTO openings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", opening.student,
             opening.problem, OrNull{opening.assignment}, opening.seed, to_json(opening.given),
             opening.version.problem_file, opening.version.rubric_file, opening.opened_at, opening.last_part);
}

void add_turn(Database& db, const Opening& opening, Turn& turn) {
  std::string working;
  for (const std::string& line : turn.action.working) working.append(line).push_back('\n');
  turn.id = insert(db, "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", opening.id,
                   name_of(turn.action.move), turn.action.part, turn.action.text, turn.at, turn.request_key,
                   working);
  add_grading(db, turn, opening.turns, opening.version, 0);
}

void add_grading(Database& db, const Turn& turn, Turns earlier, Version version, Id regrade) {
  const Reply& reply = turn.reply;
  const Result& result = reply.result;
  std::vector<std::string> alternatives;
  for (const Ids& set : result.alternatives) alternatives.push_back(fmt::to_string(fmt::join(set, " ")));
  const Slip slip = result.slip.value_or(Slip{});
  // Any other answer may have broken a tie or carried a mistake, so all count for an answer that is not
  // plainly right.
  const bool stands_alone =
      !turn.is_answer() || (result.verdict == Verdict::Correct && result.followed.empty());
  const OtherAnswers used = stands_alone ? OtherAnswers{} : other_answers(earlier, turn.action.part);
  execute(db,
          "INSERT INTO gradings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
          "?, ?, ?, ?, ?)",
          turn.id, OrNull{regrade}, name_of(result.verdict), result.score, result.read_as, result.value,
          fmt::to_string(fmt::join(result.mistakes, " ")), fmt::to_string(fmt::join(alternatives, "|")),
          slip.step, slip.instead, result.imprecise, reply.hinted, reply.hint_level, reply.question,
          reply.asks, reply.repeated, to_json(used), version.problem_file, version.rubric_file,
          std::string_view(MISSTEP_VERSION), result.feedback.in(Lang::En), result.feedback.in(Lang::Ko),
          result.sure, fmt::to_string(fmt::join(names_of(result.marks), " ")),
          static_cast<int>(result.wrong_line), slip.kind.value_or(""));
}

void add_reopening(Database& db, const Opening& opening, Id regrade) {
  execute(db, "INSERT OR REPLACE INTO reopenings VALUES (?, ?, ?, ?, ?)", opening.id, regrade,
          opening.version.problem_file, opening.version.rubric_file, to_json(opening.given));
}

Variant variant_today(const Context& context, const Opening& opening, const Edition& today) {
  const Variant& in_force = opening.variant;
  Variant carried = carry_over(in_force, today.scheme);
  if (opening.version == today.version && carried.given == in_force.given) return carried;
  Query query(context.db, R"(
    SELECT DISTINCT part, g.problem_file, g.rubric_file, coalesce(
      (SELECT given FROM reopenings r JOIN regrades ON regrades.id = r.regrade
       WHERE r.opening = o.id AND r.problem_file = g.problem_file AND r.rubric_file = g.rubric_file
         AND made_at <= received_at AND coalesce(undone_at >= received_at, TRUE) ORDER BY r.regrade DESC), o.given)
    FROM openings o JOIN attempts a ON a.opening = o.id JOIN gradings g ON g.attempt = a.id AND g.regrade IS NULL
    WHERE o.id = ? AND move IN ('answer', 'draft'))",
              opening.id);
  Opening then{.problem = opening.problem};
  for (std::string part, given;
       query.next(part, then.version.problem_file, then.version.rubric_file, given);) {
    nlohmann::json::parse(given).get_to(then.given);
    require_same_question(part, variant_of(context, then), in_force, carried);
  }
  return carried;
}

}  // namespace misstep
