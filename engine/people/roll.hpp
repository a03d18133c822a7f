#pragma once

#include <string>

#include "store/classes.hpp"
#include "store/context.hpp"

namespace misstep {

inline constexpr const char* default_class = "default";
inline constexpr std::size_t max_code_characters = 100;

/// An id for a person or a class, trimmed and composed. Refuses one that is empty, too long or not on one
/// line.
std::string read_code(std::string_view typed);

/// A student's id without what a spreadsheet or an input method adds: odd spaces, and full-width forms.
std::string plain_code(std::string_view code);

/// However the id is typed.
std::optional<Student> student_with(Database& db, Id class_id, std::string_view typed);

/// The id of a teacher who tries a class. No list and no sign-in can give one with a tab in it.
inline std::string trial_code(const std::string& teacher) { return '\t' + teacher; }

/// These throw NotFound, which lists the near ones.
Class class_named(Database& db, std::string_view code);
Student student_named(Database& db, const Class& group, std::string_view code);

void require_open(const Class& group);

struct Enrolment {
  Class group;
  Student student;
  bool new_class = false;
  bool new_student = false;
};

/// Finds the student, or adds them, and their class if need be.
Enrolment enrol(Database& db, std::string_view class_code, std::string_view student_code);

}  // namespace misstep
