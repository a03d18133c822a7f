#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/database.hpp"
#include "tutor/turn.hpp"

namespace misstep {

struct Class {
  Id id = 0;
  std::string code{};  ///< what people type; letter case does not matter
  std::string title{};
  std::string time_zone = "UTC";
  Time closed_at = 0;
  std::string mastery_weights{};  ///< JSON; empty for the starting weights
};

struct Student {
  Id id = 0;
  Id class_id = 0;
  std::string code{};  ///< the id that the school gave them
  std::string name{};
  std::string email{};
  std::string canvas_id{};
  std::string section{};
  bool active = true;
  bool trial = false;  ///< a teacher trying the class as a student
  bool has_password = false;
  bool signed_in = false;  ///< ever, with that password
  std::string login{};     ///< at Canvas

  bool operator==(const Student&) const = default;
};

std::vector<Class> all_classes(Database& db);
std::optional<Class> find_class(Database& db, std::string_view code);
Class class_by_id(Database& db, Id id);

/// Adds the class if it has no id yet, and gives it one.
void save(Database& db, Class& group);

/// By id, without teachers on trial.
std::vector<Student> students_of(Database& db, Id class_id);
std::optional<Student> find_student(Database& db, Id class_id, std::string_view code);
std::optional<Student> student_by_id(Database& db, Id id);

/// One who is made inactive is signed out.
void save(Database& db, Student& student);

/// Removes the student with all that they did.
void erase_student(Database& db, Id student);

/// Removes the class with all that is left in it.
void erase_class(Database& db, Id class_id);

}  // namespace misstep
