#include "people/teachers.hpp"

#include <nlohmann/json.hpp>

#include "classroom.hpp"
#include "io/secrets.hpp"
#include "people/enrolment.hpp"
#include "people/sign_in.hpp"
#include "store/staff.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(teachers_test)

namespace {

struct School : Classroom {
  School() {
    student("s");
    for (const char* code : {"teacher", "stranger"}) {
      Teacher teacher{.code = code, .password_hash = password.hash};
      save(db, teacher);
    }
    add_staff(db, group().id, 1, false);
  }

  NewAssistant assistant(const Json& request) { return set_assistant(staff(), Fields(request)); }
  bool signs_in(const std::string& code, const std::string& typed) {
    return check_credentials(db, {"", code, typed}).has_value();
  }

  IssuedPassword password = issue_password();
};

}  // namespace

BOOST_FIXTURE_TEST_CASE(a_removed_assistant_keeps_no_trial_and_no_bank, School) {
  assistant({{"id", "helper"}});
  const Teacher helper = teacher_named(db, "helper");
  const Id trial = fresh_trial_student({context(), group(), "helper"}).id;
  const std::string token = begin_session(context(), {trial, helper.id});
  BOOST_TEST(may_read_bank(db, helper));
  assistant({{"id", "helper"}, {"remove", true}});
  BOOST_TEST((!visitor_of(context(), token).teacher && !student_by_id(db, trial)));
  BOOST_TEST(!may_read_bank(db, helper));
}

BOOST_FIXTURE_TEST_CASE(a_teacher_resets_only_the_password_of_their_own_assistant, School) {
  const std::string first = assistant({{"id", "helper"}}).password.value_or("");
  BOOST_TEST(signs_in("helper", assistant({{"id", "helper"}, {"reset", true}}).password.value_or("")));
  BOOST_TEST(!signs_in("helper", first));
  BOOST_TEST(assistant({{"id", "Stranger"}, {"preview", true}}).exists.value_or(false));
  BOOST_TEST(staff_of(db, group().id).size() == 2U);
  assistant({{"id", "stranger"}});
  const Teacher stranger = teacher_named(db, "stranger");
  add_staff(db, create_class(context(), Fields(Json{{"id", "other"}}), &stranger).id,
            teacher_named(db, "helper").id, true);
  for (const char* id : {"stranger", "helper"})
    BOOST_TEST(says(failure_of([&] { assistant({{"id", id}, {"reset", true}}); }), "runs the server"));
}

BOOST_FIXTURE_TEST_CASE(a_teacher_can_be_disabled_and_once_their_class_is_deleted_removed, School) {
  const std::string token = begin_session(context(), {.teacher = 1});
  set_disabled(db, "teacher", true);
  BOOST_TEST((!visitor_of(context(), token).teacher && !signs_in("teacher", password.password)));
  set_disabled(db, "teacher", false);
  BOOST_TEST(signs_in("teacher", password.password));
  BOOST_TEST(says(failure_of([&] { dismiss(db, "teacher"); }), "only teacher of c"));
  answer("forget-me", "braking", "1");
  staff().note("export");
  delete_class(staff());
  dismiss(db, "teacher");
  BOOST_TEST((all_classes(db).empty() && all_teachers(db).size() == 1));
  BOOST_TEST(read_file(scratch.folder / "test.db").find("forget-me") == std::string::npos);
}

BOOST_FIXTURE_TEST_CASE(a_student_who_was_made_inactive_must_sign_in_again, School) {
  const std::string token = begin_session(context(), {.student = student("s").id});
  for (const bool active : {false, true}) set_active(staff(), "s", active);
  BOOST_TEST(!visitor_of(context(), token).student);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
