#pragma once

#include "people/staff.hpp"

namespace misstep {

/// Throws a Refusal if there is none.
Teacher teacher_named(Database& db, std::string_view code);

/// One who is disabled is signed out and cannot sign in, but stays on the staff of their classes.
void set_disabled(Database& db, std::string_view code, bool disabled);

/// Refuses while a class has no other teacher.
void dismiss(Database& db, std::string_view code);

struct NewAssistant {
  std::optional<std::string> password{};  ///< empty if the account was there already
  std::optional<bool> exists{};           ///< in a preview
  MISSTEP_FIELDS(password, exists)
};

/// Reads `id`, and adds that assistant, with a new account if need be. Or with `preview` only tells whether
/// someone has that id, with `remove` removes them, and with `reset` gives them a new password.
NewAssistant set_assistant(const Staff& staff, const Fields& request);

/// Whether a teacher may read the bank, with its keys. An assistant needs a class for that.
bool may_read_bank(Database& db, const Teacher& teacher);

}  // namespace misstep
