#include "course.hpp"
#include "grading/variants.hpp"
#include "io/clock.hpp"
#include "report/gradebook.hpp"
#include "study/sitting.hpp"
#include "teaching/hand_marking.hpp"
#include "teaching/invigilation.hpp"
#include "teaching/marking_queue.hpp"
#include "teaching/paper_copies.hpp"
#include "tutor/proof.hpp"

namespace misstep::test {
namespace {

constexpr Time minute = 60;

/// On the course's numbers the skid is 20² / (2 × 5) = 40 m, and the whole stop 40 + 20 × 0.8 = 56 m.
struct Hall : Course {
  Hall() {
    edit(braking_problem, braking_rubric);
    for (const char* id : {"a", "b", "c"}) student(id);
  }

  void set(const Json& more = Json::object()) {
    Json request{{"problems", {"braking"}}, {"exam", true}, {"minutes", 30}, {"course_numbers", true}};
    request.update(more);
    exam = assign(request);
  }
  Id start(const std::string& who) { return open(who, {.assignment = exam}); }
  void write(const std::string& who, const std::string& part, const std::string& text,
             Move move = Move::Answer) {
    act(who, start(who), {move, part, text});
  }
  void teacher(void (*action)(const Staff&, const Fields&), Json request) {
    request["assignment"] = exam;
    action(staff(), Fields(request));
  }
  StudentRow row(std::size_t index) { return report().students.at(index); }
  std::string state(const std::string& who) {
    return std::string(sitting_view(context(), student(who), exam, {}).exam.value().state);
  }
  std::string in_minutes(int minutes) { return Zone(group().time_zone).minute_of(now + (minutes * minute)); }

  QueuePart queue(const std::string& part) {
    const ClassRecord all(context(), group(), {.assignment = exam, .feedback = Feedback::InForce});
    const std::vector<QueuePart> parts = marking_queue(all, "braking", part, {});
    const auto found = std::ranges::find(parts, part, &QueuePart::part);
    return found != parts.end() ? *found : QueuePart{};
  }
  void mark(const QueueGroup& answers, double score) {
    Json attempts;
    for (const QueuedAnswer& answer : answers.answers)
      attempts.push_back({{"attempt", answer.attempt}, {"replaces", answer.replaces}});
    teacher(mark_attempts, {{"attempts", attempts}, {"score", score}, {"reason", "Why"}});
  }

  Id exam = 0;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(exam_test, Hall)

BOOST_AUTO_TEST_CASE(parts_come_in_any_order_and_the_last_answer_counts_even_if_it_is_worse) {
  set();
  write("a", "total", "56");
  write("a", "braking", "1");
  write("a", "braking", "40");
  BOOST_TEST(row(0).score == 1);
  write("a", "total", "7");
  BOOST_TEST(row(0).score == 0.5);
  write("a", "braking", "");
  BOOST_TEST(row(0).score == 0);
}

BOOST_AUTO_TEST_CASE(follow_through_tracks_a_later_change_to_the_earlier_answer) {
  set();
  write("a", "total", "49");
  BOOST_TEST(row(0).score == 0);
  write("a", "braking", "33");
  BOOST_TEST(row(0).score > 0);
  write("a", "braking", "35");
  BOOST_TEST(row(0).score == 0);
}

BOOST_AUTO_TEST_CASE(a_draft_counts_only_where_no_answer_was_finished) {
  set();
  write("a", "braking", "40");
  write("a", "braking", "4", Move::Draft);
  write("a", "total", "56", Move::Draft);
  BOOST_TEST(row(0).score == 1);
  const PaperPart paper = view("a", start("a")).parts[0].paper.value();
  BOOST_TEST(paper.finished.value().answer == "40");
  BOOST_TEST(paper.draft.value().answer == "4");
}

BOOST_AUTO_TEST_CASE(the_clock_is_each_students_own_and_extra_time_reaches_past_the_window) {
  set({{"due", in_minutes(40)}});
  start("a");
  now += 20 * minute;
  const Id late = start("b");
  now += 11 * minute;
  BOOST_TEST(state("a") == "finished");
  BOOST_TEST(state("b") == "writing");
  now += 11 * minute;
  BOOST_TEST(says(failure_of([&] { act("b", late, {Move::Answer, "braking", "40"}); }), "is over"));
  BOOST_TEST(state("c") == "missed");
  teacher(give_extra_time, {{"minutes", 5}});
  write("b", "braking", "40");
  BOOST_TEST(row(1).score == 0.5);
  BOOST_TEST(state("a") == "finished");
}

BOOST_AUTO_TEST_CASE(nothing_is_locked_before_the_start_and_the_problem_stays_so_until_its_solutions) {
  set({{"code", "Oak"}});
  const Id practice = open("a", {.problem = "braking"});
  BOOST_TEST(says(failure_of([&] { start("a"); }), "not the code"));
  const Id paper = open("a", {.assignment = exam, .code = " oak"});
  BOOST_TEST(says(failure_of([&] { view("a", practice); }), "other work is closed"));
  BOOST_TEST(says(failure_of([&] { act("a", paper, {Move::Help, "braking"}); }), "only answers"));
  act("a", paper, {Move::Answer, "braking", "80"});
  BOOST_TEST(says(failure_of([&] { teacher(release_exam, {{"what", "marks"}}); }), "still writing"));
  hand_in(context(), student("a"), exam);
  teacher(release_exam, {{"what", "marks"}});
  BOOST_TEST(!view("a", paper).parts[0].diagnosis);
  BOOST_TEST(!failure_of([&] { open("a", {.problem = "braking"}); }).empty());
  teacher(release_exam, {{"what", "solutions"}});
  BOOST_TEST(view("a", paper).parts[0].diagnosis.value().size() == 1U);
  BOOST_TEST(open("a", {.problem = "braking", .fresh = true}) == practice);
}

BOOST_AUTO_TEST_CASE(an_earlier_exams_solution_waits_for_a_later_exam_with_the_same_problem) {
  const auto sit = [&] {
    set();
    const Id paper = start("a");
    hand_in(context(), student("a"), exam);
    return paper;
  };
  const Id midterm = sit();
  teacher(release_exam, {{"what", "solutions"}});
  BOOST_TEST(view("a", midterm).parts[0].solution.has_value());
  sit();
  BOOST_TEST(!view("a", midterm).parts[0].solution);
  teacher(release_exam, {{"what", "solutions"}});
  BOOST_TEST(view("a", midterm).parts[0].solution.has_value());
}

BOOST_AUTO_TEST_CASE(a_timed_release_waits_for_a_second_sitting_which_alone_counts) {
  set({{"due", in_minutes(40)}, {"marks", "due"}});
  write("a", "braking", "40");
  const Id other = start("b");
  now += 35 * minute;
  teacher(give_second_sitting, {{"student", "a"}, {"due", in_minutes(100)}});
  now += 30 * minute;
  BOOST_TEST(view("b", other).release.value() == "nothing");
  BOOST_TEST(row(0).score == 0.5);
  start("a");
  BOOST_TEST(row(0).score == 0);
  now += 100 * minute;
  BOOST_TEST(view("b", other).release.value() == "marks");
}

BOOST_AUTO_TEST_CASE(wrong_answers_are_grouped_and_an_unreadable_one_is_pending) {
  set();
  for (const char* who : {"a", "b"}) write(who, "braking", "80");
  write("c", "braking", "40 +");
  write("a", "total", "55");
  now += 31 * minute;
  const QueuePart skid = queue("braking");
  BOOST_REQUIRE(skid.groups.size() == 2U);
  BOOST_TEST(skid.groups[0].key == "unread");
  BOOST_TEST(queue("total").groups.at(0).key == "near");
  BOOST_TEST(row(2).pending.has_value());
  mark(skid.groups[1], 0.5);
  mark(skid.groups[0], 1);
  BOOST_TEST(row(1).score == 0.25);
  BOOST_TEST(row(2).score == 0.5);
  BOOST_TEST(!row(2).pending);
  BOOST_TEST(!failure_of([&] { mark(skid.groups[1], 0); }).empty());
}

BOOST_AUTO_TEST_CASE(a_mark_from_paper_ends_the_sitting_and_nothing_to_earn_is_no_zero) {
  set();
  teacher(
      mark_part,
      {{"student", "a"}, {"problem", "braking"}, {"part", "total"}, {"score", 1}, {"reason", "On paper"}});
  BOOST_TEST(state("a") == "finished");
  BOOST_TEST(row(0).score == 0.5);
  assign({{"assignment", exam}, {"points", {{"braking", 0}}}});
  const ClassRecord all(context(), group());
  Gradebook book(all);
  book.add(all.record_of(student("a")));
  BOOST_TEST(book.rows.at(0).assignments.empty());
}

BOOST_AUTO_TEST_CASE(a_written_part_of_homework_is_pending_until_it_is_marked) {
  edit("format: 1\ntitle: T\nstatement: S\nparts:\n  why: {ask: 'Why?', kind: written}\n", "format: 1\n");
  set({{"exam", false}, {"minutes", 0}});
  const Id id = open("a", {.problem = "braking", .assignment = exam});
  act("a", id, {Move::Answer, "why", "Since $x > 0$."});
  BOOST_TEST(view("a", id).parts[0].pending);
  BOOST_TEST(row(0).problems.empty());
  mark(queue("why").groups.at(0), 0.75);
  BOOST_TEST(row(0).score == 0.75);
  BOOST_TEST(queue("why").comments.size() == 1U);
}

BOOST_AUTO_TEST_CASE(points_weigh_the_problems_and_paper_has_each_students_own_draw) {
  bank = std::make_unique<Library>(SOURCE_DIR);
  const Json pool{"fuel-economy", "standard-error", "chain-rule"};
  set({{"problems", pool}, {"draw", 2}, {"shuffle", true}, {"course_numbers", false}});
  const Json request{{"assignment", exam}};
  const PrintedCopy copy = paper_copies(staff(), Fields(request), {}).copies.at(1);
  start("b");
  const std::vector<SheetProblem> own = sitting_view(context(), student("b"), exam, {}).problems;
  BOOST_REQUIRE(own.size() == 2U);
  for (std::size_t i = 0; i < own.size(); ++i)
    BOOST_TEST(view("b", own[i].opening).statement == copy.problems.at(i).statement);

  const Id homework = assign({{"problems", pool}, {"points", {{"fuel-economy", 6}}}, {"students", {"a"}}});
  solve("a", open("a", {.problem = "fuel-economy", .assignment = homework}));
  BOOST_TEST(work("a").assignments.back().score == 6.0 / 8);
}

BOOST_AUTO_TEST_CASE(like_questions_of_one_paper_are_shuffled_each_in_its_own_way) {
  std::set<std::string> firsts;
  for (const char* id : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
    Problem problem =
        load(
            "format: 1\ntitle: T\nstatement: S\nparts:\n  p: {kind: choice, shuffle: true, ask: Which, "
            "options: {a: one, b: two, c: three, d: four}, answer: a}")
            .problem();
    problem.id = id;
    Opening opening;
    opening.assignment = 1;
    opening.variant = draw_variant(std::make_shared<const Scheme>(std::move(problem)), 0);
    firsts.insert(options_shown(opening.variant.problem().parts[0], opening)[0]->id);
  }
  BOOST_TEST(firsts.size() > 1U);
}

BOOST_AUTO_TEST_CASE(check_warns_of_a_later_part_that_prints_an_answer_or_gives_no_follow_through) {
  const auto findings = [](const std::string& problem, const std::string& rubric) {
    return render(prove(load(problem, rubric).scheme).faults);
  };
  BOOST_TEST(findings(braking_problem, braking_rubric).empty());
  BOOST_TEST(says(findings(replaced(braking_problem, "How far does", "It skids {{braking}} m. How far does"),
                           braking_rubric),
                  "both are in sight"));
  BOOST_TEST(says(findings(braking_problem, braking_rubric + "follow_through: 0\n"), "following on"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
