#pragma once

#include "course/course.hpp"
#include "course/fields.hpp"
#include "store/accounts.hpp"

namespace misstep {

/// A member of staff at work on one class.
struct Office {
  Course course;
  Class group;
  std::string by;  ///< a teacher's id, or `command_line`

  /// Makes a change and logs it, both or neither. A closed class refuses it.
  void change(const std::string& action, const std::string& student, const std::string& detail,
              const std::function<void()>& work) const;

  /// Logs a change that is allowed even when the class is closed.
  void note(const std::string& action, const std::string& student = "", const std::string& detail = "") const;
};

inline constexpr const char* command_line = "(command line)";

/// A line of free text, such as a title or a reason. Refuses one that is empty or too long.
std::string read_prose(const Fields& request, const std::string& key, std::size_t most_characters = 200);

/// Reads `id`, and optionally `title` and `time_zone`.
Class create_class(const Course& course, const Fields& request, const Teacher* owner);

/// Reads any of `title`, `time_zone` and `closed`.
void update_class(const Office& office, const Fields& request);

/// Returns the password of an account that had to be created, or nothing.
std::string add_assistant(const Office& office, std::string_view code);
void remove_assistant(const Office& office, std::string_view code);

/// The teacher's settings, staff and the log of what they did.
Json class_view(const Office& office);

}  // namespace misstep
