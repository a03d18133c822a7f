#pragma once

#include "io/fields.hpp"
#include "people/staff.hpp"
#include "store/courses.hpp"

namespace misstep {

enum class CourseRole : std::uint8_t { None, Student, Assistant, Teacher };

/// Only roles in the course count, and none in the institution.
CourseRole role_among(const std::vector<std::string>& roles);

/// Someone in a course, as its platform tells.
struct Member {
  Identity identity;
  CourseRole role;
  std::string name, email;
  std::string school_id;  ///< if it is given
};

/// `about` has OpenID's names for a name and an email address.
Member read_member(Identity identity, CourseRole role, const Fields& about, const std::string& school_id);

/// An id like `wanted`, which is not taken.
std::string free_code(std::string_view wanted, const std::function<bool(const std::string&)>& is_taken);

/// Puts them on the class's staff, with an account that has no password if they are new.
Teacher take_on(Database& db, Id class_id, const Member& member);

/// Makes `student` this member, or a new one if it has no id.
Student enrol_member(Database& db, Id class_id, const Member& member, Student student = {});

}  // namespace misstep
