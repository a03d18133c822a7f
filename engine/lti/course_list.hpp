#pragma once

#include "lti/gateway.hpp"
#include "lti/member.hpp"

namespace misstep {

/// All who are active in the course, from every page of the platform's list.
std::vector<Member> fetch_members(const Context& context, Gateway& gateway, const LinkedCourse& course);

struct MemberRow {
  std::string subject, name, school_id;
  std::string student{}, student_name{};  ///< whom they are taken for; empty if they are new
  MISSTEP_FIELDS(subject, name, school_id, student, student_name)
};

struct UnlistedRow {
  std::string id, name;
  bool has_left;  ///< the course, as against never having been in it
  MISSTEP_FIELDS(id, name, has_left)
};

struct ListChanges {
  std::vector<MemberRow> arriving{};
  std::vector<UnlistedRow> unlisted{};
  std::vector<std::string> new_staff{}, former_staff{};
  std::vector<std::string> returning{};  ///< who are inactive here, and become active again
  std::size_t unchanged = 0;
  MISSTEP_FIELDS(arriving, unlisted, new_staff, former_staff, returning, unchanged)
};

/// What the list would change in the class. A member is taken for a student with the same school id, never
/// for one with the same email address.
ListChanges preview_list(const Staff& staff, const LinkedCourse& course, const std::vector<Member>& members);

/// Makes the class the course's own, and brings it in line. `pairs` gives, by subject, the student whom a
/// member is; anyone else is new.
void apply_list(const Staff& staff, LinkedCourse course, const std::vector<Member>& members,
                const std::map<std::string, std::string>& pairs);

/// For the course of the class, and with `into` for another of the teacher's classes. Reads `apply` and
/// `pairs` too.
ListChanges update_list(const Staff& staff, Gateway& gateway, const Fields& request);

}  // namespace misstep
