#include "people/roll.hpp"

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "people/table.hpp"

namespace misstep {
namespace {

template <class Rows>
std::vector<std::string> codes_of(const Rows& rows) {
  std::vector<std::string> codes;
  for (const auto& row : rows) codes.push_back(row.code);
  return codes;
}

}  // namespace

std::string read_code(std::string_view typed) {
  const std::string_view code = trim(typed);
  const auto is_control = [](char c) { return is_ascii(c) && (c < ' ' || c == '\x7F'); };
  if (code.empty() || !is_utf8(code) || count_characters(code) > max_code_characters ||
      std::ranges::any_of(code, is_control)) {
    throw Refusal(Refusal::BadInput, "bad-code",
                  {{"code", std::string(code.substr(0, 40))}, {"most", std::to_string(max_code_characters)}});
  }
  return composed(code);
}

std::string plain_code(std::string_view code) { return clean_cell(compatible(code)); }

std::optional<Student> student_with(Database& db, Id class_id, std::string_view typed) {
  const std::string code = read_code(typed);
  auto student = find_student(db, class_id, code);
  if (!student && plain_code(code) != code) student = find_student(db, class_id, plain_code(code));
  return student;
}

Class class_named(Database& db, std::string_view code) {
  if (auto group = find_class(db, read_code(code))) return *group;
  throw NotFound("class", code, codes_of(all_classes(db)));
}

Student student_named(Database& db, const Class& group, std::string_view code) {
  if (auto student = student_with(db, group.id, code)) return *student;
  throw NotFound("student", code, near_names(code, codes_of(students_of(db, group.id))));
}

void require_open(const Class& group) {
  if (group.closed_at != 0) throw Refusal(Refusal::NotNow, "class-closed");
}

Enrolment enrol(Database& db, std::string_view class_code, std::string_view student_code) {
  Enrolment found{{.code = read_code(class_code)}, {.code = read_code(plain_code(read_code(student_code)))}};
  found.group = find_class(db, found.group.code).value_or(found.group);
  require_open(found.group);
  found.new_class = found.group.id == 0;
  if (found.new_class) save(db, found.group);
  found.student.class_id = found.group.id;
  found.student = student_with(db, found.group.id, student_code).value_or(found.student);
  found.new_student = found.student.id == 0;
  if (found.new_student) save(db, found.student);
  return found;
}

}  // namespace misstep
