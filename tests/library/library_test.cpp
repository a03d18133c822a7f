#include "course.hpp"
#include "io/archive.hpp"
#include "library/download.hpp"
#include "library/drafting.hpp"
#include "library/pictures.hpp"
#include "library/shelf.hpp"
#include "library/upload.hpp"
#include "store/images.hpp"
#include "store/staff.hpp"
#include "teaching/practice_rules.hpp"
#include "teaching/regrading.hpp"

namespace misstep::test {
namespace {

/// Ann teaches the class c, and Bob the class d.
struct School : Course {
  School() {
    for (const auto& [code, group] : {std::pair{"ann", "c"}, {"bob", "d"}}) {
      Teacher teacher{.code = code};
      save(db, teacher);
      add_staff(db, enrol(db, group, "s").student.class_id, teacher.id, false);
    }
  }

  Author as(const std::string& code) { return {context(), find_teacher(db, code).value()}; }
  Staff in_class(const std::string& code) {
    return {context(), class_named(db, code == "ann" ? "c" : "d"), code};
  }

  std::string publish_new(const std::string& problem = braking_problem,
                          const std::string& rubric = braking_rubric) {
    std::string id = start_draft(as("ann"), Fields(Json{{"problem_text", problem}, {"rubric_text", rubric}}));
    publish(as("ann"), Fields(Json{{"problem", id}, {"revision", 1}}), Lang::En);
    return id;
  }
  DraftView type(const std::string& id, int revision, const std::string& text) {
    return save_draft(as("ann"), Fields(Json{{"problem", id},
                                             {"revision", revision},
                                             {"problem_text", text},
                                             {"rubric_text", braking_rubric}}));
  }
  std::vector<std::string> found(const std::string& who, const Json& request) {
    return problems_found(as(who), Fields(request));
  }
  bool may_practise(const std::string& group, const std::string& id) {
    const Student who = enrol(db, group, "s").student;
    const bool opens = failure_of([&] { open_problem(context(), who, {id}); }).empty();
    BOOST_TEST(
        opens == static_cast<bool>(says(to_json(work_view(context(), who, {}).chapters), '"' + id + '"')),
        id);
    return opens;
  }
};

using Found = std::vector<std::string>;

}  // namespace

BOOST_FIXTURE_TEST_SUITE(library_test, School)

BOOST_AUTO_TEST_CASE(a_problem_is_private_until_it_is_given_or_shared) {
  const std::string id = publish_new();
  const Json assigning{{"title", "A"}, {"problems", {id}}, {"solutions", "always"}};
  BOOST_TEST(!may_practise("c", id));
  BOOST_TEST(found("bob", {{"words", "van"}}).empty());
  BOOST_TEST(failure_of([&] { set_assignment(in_class("bob"), Fields(assigning)); }) != "");
  BOOST_TEST(failure_of([&] { start_draft(as("bob"), Fields(Json{{"copy_of", id}})); }) != "");
  BOOST_TEST(failure_of([&] { download_problems(as("bob"), Fields(Json{{"ids", id}})); }) != "");
  set_assignment(in_class("ann"), Fields(assigning));
  set_sharing(as("ann"), Fields(Json{{"problem", id}, {"shared", true}}));
  BOOST_TEST(may_practise("c", id));
  BOOST_TEST(!may_practise("d", id));
  BOOST_TEST(found("bob", {{"words", "SKID van"}}) == Found{id});
  BOOST_TEST(failure_of([&] { draft_view(as("bob"), Fields(Json{{"problem", id}})); }) != "");
  set_practice_rules(in_class("bob"), Fields(Json{{"open", {id}}}));
  BOOST_TEST(may_practise("d", id));
  BOOST_TEST(
      says(failure_of([&] { delete_problem(as("ann"), Fields(Json{{"problem", id}})); }), "so it stays"));
}

BOOST_AUTO_TEST_CASE(students_get_only_what_was_published_and_passed_its_check) {
  const std::string id = publish_new();
  const Json at_revision{{"problem", id},
                         {"revision", type(id, 1, replaced(braking_problem, "v / 2", "v / 3")).revision}};
  BOOST_TEST(
      says(failure_of([&] { publish(as("ann"), Fields(at_revision), Lang::En); }), "cannot be published"));
  BOOST_TEST(bank->today(db, id)->source.problem.text == braking_problem);
  BOOST_TEST(restore_version(as("ann"), Fields(Json{{"problem", id}, {"revision", 2}, {"version", 1}}))
                 .is_published);
}

BOOST_AUTO_TEST_CASE(a_save_from_an_outdated_page_is_refused_and_a_repeated_one_is_not) {
  const std::string id = publish_new();
  type(id, 1, "title: First");
  BOOST_TEST(type(id, 1, "title: First").revision == 2);
  BOOST_TEST(says(failure_of([&] { type(id, 1, "title: Second"); }), "ann has saved"));
}

BOOST_AUTO_TEST_CASE(publishing_over_assigned_work_offers_a_regrade_that_mends_it) {
  const std::string id =
      publish_new(replaced(braking_problem, "v * delay + braking", "2 * v * delay + braking"), "");
  const Id assignment = set_assignment(
      in_class("ann"), Fields(Json{{"title", "A"}, {"problems", {id}}, {"course_numbers", true}}));
  const Id opening = open("s", {id, assignment});
  act("s", opening, {Move::Answer, "braking", "40"});
  act("s", opening, {Move::Answer, "total", "56"});
  type(id, 1, braking_problem);
  BOOST_TEST(publish(as("ann"), Fields(Json{{"problem", id}, {"revision", 2}}), Lang::En).regrade.size() ==
             1U);
  BOOST_TEST(view("s", opening).points == 1);
  regrade(in_class("ann"), {.apply = true});
  BOOST_TEST(view("s", opening).points == 2);
}

BOOST_AUTO_TEST_CASE(a_class_can_be_held_to_chapters_and_a_file_can_be_private) {
  set_practice_rules(in_class("ann"), Fields(Json{{"chapters", {"대수"}}}));
  BOOST_TEST(may_practise("c", "percent-changes"));
  BOOST_TEST(!may_practise("c", "fuel-economy"));
  BOOST_TEST(may_practise("d", "fuel-economy"));
  edit(braking_problem, "");
  const Student other = enrol(db, "d", "s").student;
  const Id earlier = open_problem(context(), other, {"braking"});
  edit(braking_problem + "private: true\n", "");
  BOOST_TEST(!may_practise("d", "braking"));
  BOOST_TEST(says(failure_of([&] { Exercise(context(), other, earlier); }), "closed this problem"));
}

BOOST_AUTO_TEST_CASE(a_search_finds_by_korean_words_chapter_skill_and_kind) {
  BOOST_TEST(found("ann", {{"words", "연비"}}) == Found{"fuel-economy"});
  BOOST_TEST(found("ann", {{"skill", "percentages"}}) == (Found{"percent-changes", "price-before-tax"}));
  BOOST_TEST(found("ann", {{"skill", "percentages"}, {"kind", "choice"}, {"chapter", "Algebra"}}) ==
             Found{"percent-changes"});
  BOOST_TEST(found("ann", {{"words", "%' OR 'qzq'='qzq' --"}}).empty());
}

BOOST_AUTO_TEST_CASE(a_zip_is_a_whole_bank_and_uploads_where_none_of_it_is_known) {
  const std::string zip =
      download_problems(as("ann"), Fields(Json{{"ids", "block-on-a-slope/three-geodesics"}}));
  const Scratch unzipped;
  const ZipReader archive(zip);
  for (const std::string& name : archive.names()) unzipped.write(name, archive.read(name).value());
  const Run checked = shell(unzipped, "misstep check --bank .");
  BOOST_TEST(says(checked.out, "4 of 4 problems pass; 0 faults\n"), checked.out);
  edit(braking_problem, "");
  const std::vector<Uploaded> uploaded = upload_problems(as("bob"), zip, Lang::En);
  BOOST_TEST(uploaded.at(0).outcome == "published");
  BOOST_TEST(uploaded.at(1).outcome == "published");
  const std::string text = bank->today(db, uploaded[0].id)->source.problem.text;
  BOOST_TEST(image_named(context(), text.substr(text.find("images/") + 7, image_prefix_length) + "slope.svg")
                 .has_value());
  BOOST_TEST(upload_problems(as("bob"), zip, Lang::En).at(0).outcome == "known");
}

BOOST_AUTO_TEST_CASE(a_bad_zip_is_refused_whole) {
  const auto refusal = [&](const std::string& zip) {
    return failure_of([&] { upload_problems(as("ann"), zip, Lang::En); });
  };
  BOOST_TEST(says(refusal("PK"), "no zip"));
  BOOST_TEST(says(refusal(zip_of({{"notes.txt", "x"}})), "no folder"));
  BOOST_TEST(says(refusal(zip_of({{"problems/a.yaml", braking_problem},
                                  {"images/b.png", std::string(max_zip_contents + 1, 'x')}})),
                  "60 MB"));
  BOOST_TEST(found("ann", {{"whose", "mine"}}).empty());
  BOOST_TEST(says(failure_of([&] { upload_image(as("ann"), "page.html", "<script>"); }), "PNG"));
}

BOOST_AUTO_TEST_CASE(a_long_list_is_paged_and_every_problem_stays_within_reach) {
  for (int i = 100; i < 250; ++i)
    scratch.write(
        "problems/p" + std::to_string(i) + ".yaml",
        "format: 1\ntitle: T" + std::to_string(i) + "\nstatement: S\nparts: {p: {ask: A, answer: 1}}");
  edit(braking_problem, "");
  BOOST_TEST(work("s").more.has_value());
  std::size_t listed = 0;
  for (Nullable<std::size_t> skip = 0; skip;) {
    const PracticePage page = practice_view(context(), student("s"), Fields(Json{{"skip", *skip}}), {});
    listed += page.chapters.at(0).problems.size();
    skip = page.next;
  }
  BOOST_TEST(listed == 151U);
  BOOST_TEST(practice_view(context(), student("s"), Fields(Json{{"words", "t249"}}), {})
                 .chapters.at(0)
                 .problems.at(0)
                 .problem == "p249");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
