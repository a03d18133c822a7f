#include "people/enrolment.hpp"

#include <fmt/format.h>
#include "base/refusal.hpp"
#include "base/strings.hpp"

namespace misstep {
namespace {

/// Brings a student in line with the list, and names what changed. A list that lacks a column says nothing
/// about it.
std::vector<std::string_view> update(Student& known, const Student& listed) {
  std::vector<std::string_view> changes;
  for (const auto& [field, name] : {std::pair{&Student::name, "name"},
                                    {&Student::email, "email"},
                                    {&Student::canvas_id, "canvas"},
                                    {&Student::login, "login"},
                                    {&Student::section, "section"}}) {
    if (!(listed.*field).empty() && std::exchange(known.*field, listed.*field) != listed.*field)
      changes.emplace_back(name);
  }
  if (!std::exchange(known.active, true)) changes.emplace_back("active");
  return changes;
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

RosterChanges reconcile(const Staff& staff, const Roster& roster, Import how) {
  std::map<std::string, Student> missing;
  for (Student& student : students_of(staff.context.db, staff.group.id))
    missing.try_emplace(lower(plain_code(student.code)), student);
  RosterChanges changes{.applied = how.apply, .left_out = roster.left_out};
  for (const LeftOut& left : roster.left_out)
    changes.skipped.push_back(fmt::format("{}: {}", left.row, left.text));
  std::vector<Student> saved;
  for (const auto& [listed, number] : roster.students) {
    const auto known = missing.extract(lower(listed.code));
    Student student = known ? known.mapped() : listed;
    student.class_id = staff.group.id;
    RosterRow row{
        .id = student.code, .name = listed.name.empty() ? student.name : listed.name, .row = number};
    if (known) std::tie(row.was, row.changes) = std::pair(known.mapped().name, update(student, listed));
    if (known && row.changes->empty()) continue;
    (known ? changes.changed : changes.added).push_back(std::move(row));
    saved.push_back(std::move(student));
  }
  changes.unchanged = roster.students.size() - saved.size();
  refuse_lost_zeros(saved, missing);
  for (auto& [key, student] : missing) {
    if (!student.active) continue;
    changes.missing.push_back({student.code, student.name});
    student.active = false;
    if (how.deactivate_missing) saved.push_back(student);
  }
  if (!how.apply || saved.empty()) return changes;
  staff.change("roster", "", std::to_string(saved.size()), [&] {
    for (Student& student : saved) save(staff.context.db, student);
  });
  return changes;
}

}  // namespace

RosterChanges import_roster(const Staff& staff, const Roster& roster, Import how) {
  RosterChanges changes;
  staff.context.db.write([&] { changes = reconcile(staff, roster, how); });
  return changes;
}

std::vector<RosterRow> roster_view(Database& db, const Class& group, bool inactive_too) {
  std::vector<RosterRow> rows;
  for (const Student& student : students_of(db, group.id)) {
    if (inactive_too)
      rows.push_back(
          {student.code, student.name, {}, student.active, student.has_password, student.signed_in});
    if (inactive_too && !student.section.empty()) rows.back().section = student.section;
    if (!inactive_too && student.active) rows.push_back({student.code, student.name});
  }
  return rows;
}

NewPasswords make_passwords(const Staff& staff, const std::vector<std::string>& students) {
  std::vector<Student> chosen;
  for (const std::string& code : students)
    chosen.push_back(student_named(staff.context.db, staff.group, code));
  if (students.empty()) {
    chosen = students_of(staff.context.db, staff.group.id);
    std::erase_if(chosen, [](const Student& student) { return !student.active || student.has_password; });
  }
  NewPasswords passwords;
  for (const Student& student : chosen) {
    passwords.emplace_back(student, issue_password());
    staff.context.progress(passwords.size(), chosen.size());
  }
  return passwords;
}

std::vector<SignInSlip> store_passwords(const Staff& staff, const NewPasswords& passwords) {
  std::vector<SignInSlip> slips;
  staff.context.db.write([&] {
    for (const auto& [student, issued] : passwords) {
      // Another request made this student's first slip meanwhile, and it may be printed already.
      if (!student.has_password && !password_hash_of(staff.context.db, student.id).empty()) continue;
      set_password_hash(staff.context.db, student.id, issued.hash);
      slips.push_back({staff.group.code, student.code, student.name, issued.password});
    }
    if (slips.size() == 1) staff.note("passwords", slips[0].id);
    if (slips.size() > 1) staff.note("passwords", "", std::to_string(slips.size()));
  });
  return slips;
}

void set_active(const Staff& staff, std::string_view student, bool active) {
  Student known = student_named(staff.context.db, staff.group, student);
  known.active = active;
  staff.change(active ? "activate" : "deactivate", known.code, "", [&] { save(staff.context.db, known); });
}

void erase(const Staff& staff, std::string_view student) {
  staff.context.db.write([&] {
    erase_student(staff.context.db, student_named(staff.context.db, staff.group, student).id);
    staff.note("erase");
  });
  staff.context.db.scrub();
}

Student fresh_trial_student(const Staff& staff) {
  Student trial{.class_id = staff.group.id, .code = trial_code(staff.by), .name = staff.by, .trial = true};
  if (const auto earlier = find_student(staff.context.db, staff.group.id, trial.code))
    erase_student(staff.context.db, earlier->id);
  save(staff.context.db, trial);
  return trial;
}

}  // namespace misstep
