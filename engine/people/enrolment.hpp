#pragma once

#include "io/secrets.hpp"
#include "people/roster_reader.hpp"
#include "people/staff.hpp"

namespace misstep {

struct Import {
  bool apply = false;  ///< otherwise only a preview
  bool deactivate_missing = false;
};

struct RosterRow {
  std::string id, name;
  std::optional<std::string> was{};  ///< the name before a change
  std::optional<bool> active{}, has_password{}, signed_in{};
  std::optional<std::size_t> row{};  ///< in the list
  std::optional<std::vector<std::string_view>> changes{};
  std::optional<std::string> section{};
  MISSTEP_FIELDS(id, name, was, active, has_password, signed_in, row, changes, section)
};

struct RosterChanges {
  std::vector<std::string> skipped{};
  bool applied = false;
  std::vector<LeftOut> left_out{};
  std::vector<RosterRow> added{}, changed{}, missing{};
  std::size_t unchanged = 0;
  MISSTEP_FIELDS(added, changed, missing, unchanged, skipped, left_out, applied)
};

struct SignInSlip {
  std::string class_, id, name, password;
  MISSTEP_FIELDS(class_, id, name, password)
};

/// Brings the class in line with a list, all or nothing, and says what changes. A second import changes
/// nothing.
RosterChanges import_roster(const Staff& staff, const Roster& roster, Import how);

std::vector<RosterRow> roster_view(Database& db, const Class& group, bool inactive_too);

/// New passwords: for the students named or, if none is, for each active one who has none. Slow, and writes
/// nothing.
using NewPasswords = std::vector<std::pair<Student, IssuedPassword>>;
NewPasswords make_passwords(const Staff& staff, const std::vector<std::string>& students);

/// Returns the sign-in slips. This is the only time that the passwords can be seen.
std::vector<SignInSlip> store_passwords(const Staff& staff, const NewPasswords& passwords);

void set_active(const Staff& staff, std::string_view student, bool active);
void erase(const Staff& staff, std::string_view student);

/// The student as whom a teacher tries the class, with none of their earlier tries.
Student fresh_trial_student(const Staff& staff);

}  // namespace misstep
