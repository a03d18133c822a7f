#include "lti/member.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "io/secrets.hpp"
#include "store/staff.hpp"

namespace misstep {

CourseRole role_among(const std::vector<std::string>& roles) {
  const std::string prefix = "http://purl.imsglobal.org/vocab/lis/v2/membership";
  const auto has = [&](const std::string& name) {
    return contains(roles, name) || contains(roles, prefix + '#' + name);
  };
  if (contains(roles, prefix + "/Instructor#TeachingAssistant") || has("TeachingAssistant"))
    return CourseRole::Assistant;
  if (has("Instructor") || has("Administrator")) return CourseRole::Teacher;
  return has("Learner") ? CourseRole::Student : CourseRole::None;
}

Member read_member(Identity identity, CourseRole role, const Fields& about, const std::string& school_id) {
  const std::string name =
      about.text("name", about.text("given_name", "") + ' ' + about.text("family_name", ""));
  return {std::move(identity), role, on_one_line(name, 200), on_one_line(about.text("email", ""), 200),
          plain_code(on_one_line(school_id, max_code_characters))};
}

std::string free_code(std::string_view wanted, const std::function<bool(const std::string&)>& is_taken) {
  const std::string line = on_one_line(wanted, max_code_characters - 10);
  const std::string stem = line.empty() ? "lti" : line;
  std::string code = stem;
  for (int number = 2; is_taken(code); ++number) code = stem + '-' + std::to_string(number);
  return code;
}

Teacher take_on(Database& db, Id class_id, const Member& member) {
  const bool assists = member.role == CourseRole::Assistant;
  Teacher teacher =
      teacher_by_id(db, teacher_with(db, member.identity)).value_or(Teacher{.assists_only = assists});
  if (teacher.id == 0) {
    teacher.code =
        free_code(member.name, [&](const std::string& code) { return find_teacher(db, code).has_value(); });
    save(db, teacher);
    identify_teacher(db, teacher.id, member.identity);
  }
  if (teacher.assists_only && !assists) {
    teacher.assists_only = false;
    save(db, teacher);
  }
  remove_staff(db, class_id, teacher.id);
  add_staff(db, class_id, teacher.id, assists);
  return teacher;
}

Student enrol_member(Database& db, Id class_id, const Member& member, Student student) {
  if (student.id == 0) {
    student.class_id = class_id;
    student.code =
        free_code(member.school_id.empty()
                      ? "lti-" + digest_of(member.identity.issuer, member.identity.subject).substr(0, 6)
                      : member.school_id,
                  [&](const std::string& code) { return find_student(db, class_id, code).has_value(); });
  }
  if (!member.name.empty()) student.name = member.name;
  if (!member.email.empty()) student.email = member.email;
  student.active = true;
  save(db, student);
  if (student_in(db, class_id, member.identity) != student.id)
    identify_student(db, student.id, class_id, member.identity);
  return student;
}

}  // namespace misstep
