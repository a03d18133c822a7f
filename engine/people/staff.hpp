#pragma once

#include "io/fields.hpp"
#include "people/roll.hpp"
#include "store/accounts.hpp"

namespace misstep {

/// A member of staff at work on one class.
struct Staff {
  Context context;
  Class group;
  std::string by;  ///< a teacher's id, or `command_line`

  /// Makes a change and logs it, both or neither. A closed class refuses it.
  void change(const std::string& action, const std::string& student, const std::string& detail,
              const std::function<void()>& work) const;

  /// Logs a change that is allowed even when the class is closed.
  void note(const std::string& action, const std::string& student = "", const std::string& detail = "") const;
};

inline constexpr const char* command_line = "(command line)";

/// Refuses a request whose `key` is there and is not `now`: it comes from a page that a colleague has
/// outdated.
void require_as_shown(const Fields& request, const std::string& key, std::string_view now);

/// Reads `id`, and optionally `title` and `time_zone`.
Class create_class(const Context& context, const Fields& request, const Teacher* owner);

/// Reads any of `title`, `time_zone` and `closed`, and the `stamp` of the settings that were shown.
void update_class(const Staff& staff, const Fields& request);

/// Erases the class with its students and all that they did.
void delete_class(const Staff& staff);

struct ClassRow {
  Id number;
  std::string id, title;
  bool closed;
  MISSTEP_FIELDS(number, id, title, closed)
};

inline ClassRow row_of(const Class& group) {
  return {group.id, group.code, group.title, group.closed_at != 0};
}

struct StaffRow {
  std::string id;
  bool assistant;
  MISSTEP_FIELDS(id, assistant)
};

struct ActionRow {
  std::string by, action, student, detail, at;
  MISSTEP_FIELDS(by, action, student, detail, at)
};

/// The class's settings, its staff and the log of what they did.
struct ClassView : ClassRow {
  using Extends = ClassRow;
  std::string time_zone;
  std::ptrdiff_t questions;
  std::string stamp;
  bool assistant = false;
  std::vector<StaffRow> staff{};
  std::vector<ActionRow> actions{};
  bool has_course = false;                 ///< on a platform
  std::optional<std::string> next_step{};  ///< roster, and then assignments, until the class has both
  MISSTEP_FIELDS(time_zone, assistant, questions, stamp, staff, actions, has_course, next_step)
};

ClassView class_view(const Staff& staff);

}  // namespace misstep
