#pragma once

#include "course/office.hpp"
#include "course/roster_reader.hpp"
#include "course/secrets.hpp"

namespace misstep {

struct Import {
  bool apply = false;  ///< otherwise only a preview
  bool deactivate_missing = false;
};

/// Brings the class in line with a list, all or nothing, and says what changes. A second import changes
/// nothing.
Json import_roster(const Office& office, const Roster& roster, Import how);

Json roster_view(Database& db, const Class& group, bool inactive_too);

/// New passwords: for the students named or, if none is, for each active one who has none. Slow, and writes
/// nothing.
using NewPasswords = std::vector<std::pair<Student, IssuedPassword>>;
NewPasswords make_passwords(const Office& office, const std::vector<std::string>& students);

/// Returns the sign-in slips. This is the only time that the passwords can be seen.
Json store_passwords(const Office& office, const NewPasswords& passwords);

void set_active(const Office& office, std::string_view student, bool active);
void erase(const Office& office, std::string_view student);

/// The student as whom a teacher tries the class, with none of their earlier tries.
Student fresh_trial_student(const Office& office);

}  // namespace misstep
