#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/database.hpp"
#include "tutor/turn.hpp"

namespace misstep {

struct StaffMember {
  Id teacher = 0;
  std::string code{};
  bool assistant = false;
};

std::vector<StaffMember> staff_of(Database& db, Id class_id);
std::vector<Id> classes_of(Database& db, Id teacher);
void add_staff(Database& db, Id class_id, Id teacher, bool assistant);
void remove_staff(Database& db, Id class_id, Id teacher);

struct StaffAction {
  std::string by{};
  std::string action{};
  std::string student{};  ///< empty if it concerns none, or one who was erased
  std::string detail{};
  Time at = 0;
};

void log_staff_action(Database& db, Id class_id, const StaffAction& action);

/// Newest first.
std::vector<StaffAction> staff_actions_of(Database& db, Id class_id, int most);

}  // namespace misstep
