#include "course/enrolment.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "math/strings.hpp"
#include "store/refusal.hpp"

namespace misstep {
namespace {

Json brief(const Student& student) { return {{"id", student.code}, {"name", student.name}}; }

/// A list that lacks a column says nothing about it.
Student updated(Student known, const Student& listed) {
  for (const auto field : {&Student::name, &Student::email, &Student::canvas_id, &Student::section}) {
    if (!(listed.*field).empty()) known.*field = listed.*field;
  }
  known.active = true;
  return known;
}

std::string without_zeros(const std::string& code) {
  return code.substr(std::min(code.find_first_not_of('0'), code.size()));
}

/// A spreadsheet that dropped the leading zeros would otherwise enrol everyone a second time.
void refuse_lost_zeros(const std::vector<Student>& added, const std::map<std::string, Student>& missing) {
  std::map<std::string, std::string> by_digits;
  for (const auto& [key, student] : missing) by_digits[without_zeros(student.code)] = student.code;
  for (const Student& student : added) {
    if (const auto twin = by_digits.find(without_zeros(student.code)); twin != by_digits.end()) {
      throw Refusal(Refusal::BadInput, "lost-zeros", {{"id", student.code}, {"known", twin->second}});
    }
  }
}

Json reconcile(const Office& office, const Roster& roster, Import how) {
  std::map<std::string, Student> missing;
  for (Student& student : students_of(office.course.db, office.group.id))
    missing[lower(student.code)] = std::move(student);
  Json changes{{"added", Json::array()}, {"changed", Json::array()},  {"missing", Json::array()},
               {"unchanged", 0},         {"skipped", roster.skipped}, {"applied", how.apply}};
  std::vector<Student> saved;
  for (const Student& listed : roster.students) {
    const auto known = missing.extract(lower(listed.code));
    Student student = known ? updated(known.mapped(), listed) : listed;
    student.class_id = office.group.id;
    if (known && student == known.mapped()) continue;
    Json& row = changes[known ? "changed" : "added"].emplace_back(brief(student));
    if (known) row["was"] = known.mapped().name;
    saved.push_back(std::move(student));
  }
  changes["unchanged"] = roster.students.size() - saved.size();
  refuse_lost_zeros(saved, missing);
  for (auto& [key, student] : missing) {
    if (!student.active) continue;
    changes["missing"].push_back(brief(student));
    student.active = false;
    if (how.deactivate_missing) saved.push_back(student);
  }
  if (!how.apply || saved.empty()) return changes;
  office.change("roster", "", std::to_string(saved.size()), [&] {
    for (Student& student : saved) save(office.course.db, student);
  });
  return changes;
}

}  // namespace

Json import_roster(const Office& office, const Roster& roster, Import how) {
  Json changes;
  office.course.db.write([&] { changes = reconcile(office, roster, how); });
  return changes;
}

Json roster_view(Database& db, const Class& group, bool inactive_too) {
  Json rows = Json::array();
  for (const Student& student : students_of(db, group.id)) {
    if (!student.active && !inactive_too) continue;
    Json& row = rows.emplace_back(brief(student));
    if (inactive_too) row.update({{"active", student.active}, {"has_password", student.has_password}});
  }
  return rows;
}

NewPasswords make_passwords(const Office& office, const std::vector<std::string>& students) {
  std::vector<Student> chosen;
  for (const std::string& code : students)
    chosen.push_back(student_named(office.course.db, office.group, code));
  if (students.empty()) {
    chosen = students_of(office.course.db, office.group.id);
    std::erase_if(chosen, [](const Student& student) { return !student.active || student.has_password; });
  }
  NewPasswords passwords;
  for (const Student& student : chosen) {
    passwords.emplace_back(student, issue_password());
    office.course.progress(passwords.size(), chosen.size());
  }
  return passwords;
}

Json store_passwords(const Office& office, const NewPasswords& passwords) {
  Json slips = Json::array();
  office.course.db.write([&] {
    for (const auto& [student, issued] : passwords) {
      // Another request made this student's first slip meanwhile, and it may be printed already.
      if (!student.has_password && !password_hash_of(office.course.db, student.id).empty()) continue;
      set_password_hash(office.course.db, student.id, issued.hash);
      slips.push_back({{"class", office.group.code},
                       {"id", student.code},
                       {"name", student.name},
                       {"password", issued.password}});
    }
    if (slips.size() == 1) office.note("passwords", slips[0].value("id", ""));
    if (slips.size() > 1) office.note("passwords", "", std::to_string(slips.size()));
  });
  return slips;
}

void set_active(const Office& office, std::string_view student, bool active) {
  Student known = student_named(office.course.db, office.group, student);
  known.active = active;
  office.change(active ? "activate" : "deactivate", known.code, "", [&] { save(office.course.db, known); });
}

void erase(const Office& office, std::string_view student) {
  office.course.db.write([&] {
    erase_student(office.course.db, student_named(office.course.db, office.group, student).id);
    office.note("erase");
    office.course.db.scrub_afterward();
  });
}

Student fresh_trial_student(const Office& office) {
  // No roster and no sign-in can give an id with a tab in it.
  Student trial{.class_id = office.group.id, .code = '\t' + office.by, .name = office.by, .trial = true};
  if (const auto earlier = find_student(office.course.db, office.group.id, trial.code))
    erase_student(office.course.db, earlier->id);
  save(office.course.db, trial);
  return trial;
}

}  // namespace misstep
