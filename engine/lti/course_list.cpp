#include "lti/course_list.hpp"

#include <nlohmann/json.hpp>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "people/roster_reader.hpp"
#include "store/assignments.hpp"
#include "store/log.hpp"
#include "store/staff.hpp"

namespace misstep {
namespace {

constexpr int max_list_pages = 500;

std::set<std::string> subjects_of(const std::vector<Member>& members, bool of_staff) {
  std::set<std::string> subjects;
  for (const Member& member : members) {
    if ((member.role != CourseRole::Student) == of_staff) subjects.insert(member.identity.subject);
  }
  return subjects;
}

/// Those whom the platform once sent and no longer lists. Nobody removes themselves.
std::vector<StaffMember> former_staff_of(const Staff& staff, const std::string& issuer,
                                         const std::vector<Member>& members) {
  const std::map<Id, std::string> known = staff_subjects(staff.context.db, staff.group.id, issuer);
  const std::set<std::string> listed = subjects_of(members, true);
  std::vector<StaffMember> former = staff_of(staff.context.db, staff.group.id);
  std::erase_if(former, [&](const StaffMember& each) {
    return each.code == staff.by || !known.contains(each.teacher) || listed.contains(known.at(each.teacher));
  });
  return former;
}

Class class_taught_by(const Staff& staff, Id class_id) {
  const auto is_teacher = [&](const StaffMember& each) { return each.code == staff.by && !each.assistant; };
  if (std::ranges::none_of(staff_of(staff.context.db, class_id), is_teacher))
    throw Refusal(Refusal::Unknown, "not-found");
  return class_by_id(staff.context.db, class_id);
}

}  // namespace

std::vector<Member> fetch_members(const Context& context, Gateway& gateway, const LinkedCourse& course) {
  if (course.members_url.empty()) throw Refusal(Refusal::NotNow, "lti-no-list");
  const Platform platform = platform_by_id(context.db, course.platform).value();
  std::vector<Member> members;
  std::set<std::string> seen;
  std::string url = course.members_url;
  for (int page = 0; !url.empty(); ++page) {
    const HttpReply reply =
        gateway.call(context, platform, members_scope,
                     {url, {"Accept: application/vnd.ims.lti-nrps.v2.membershipcontainer+json"}});
    require_ok(reply);
    const Json list = parse_object(reply.body).value("members", Json());
    if (!list.is_array()) refuse_field("members", "a list");
    for (const Json& each : list) {
      const Fields about(each);
      const CourseRole role = role_among(about.texts("roles"));
      if (role != CourseRole::None && about.text("status", "Active") == "Active" &&
          seen.insert(about.text("user_id")).second)
        members.push_back(read_member({platform.issuer, about.text("user_id")}, role, about,
                                      about.text("lis_person_sourcedid", "")));
    }
    if (page >= max_list_pages || members.size() > max_roster_students)
      throw Refusal(Refusal::TooLarge, "lti-list-too-long");
    url = reply.next_page;
  }
  return members;
}

ListChanges preview_list(const Staff& staff, const LinkedCourse& course, const std::vector<Member>& members) {
  Database& db = staff.context.db;
  const std::string issuer = platform_by_id(db, course.platform).value().issuer;
  const std::map<Id, std::string> known = student_subjects(db, staff.group.id, issuer);
  ListChanges changes;
  std::set<Id> taken;
  for (const Member& member : members) {
    if (member.role != CourseRole::Student) {
      if (!contains(classes_of(db, teacher_with(db, member.identity)), staff.group.id))
        changes.new_staff.push_back(member.name);
    } else if (const auto student = student_by_id(db, student_in(db, staff.group.id, member.identity))) {
      student->active ? void(++changes.unchanged) : changes.returning.push_back(member.name);
    } else {
      Student same = find_student(db, staff.group.id, member.school_id).value_or(Student{});
      if (known.contains(same.id) || !taken.insert(same.id).second) same = {};
      changes.arriving.push_back(
          {member.identity.subject, member.name, member.school_id, same.code, same.name});
    }
  }
  const std::set<std::string> listed = subjects_of(members, false);
  for (const Student& student : students_of(db, staff.group.id)) {
    const bool is_known = known.contains(student.id);
    if (student.active && (is_known ? !listed.contains(known.at(student.id)) : !taken.contains(student.id)))
      changes.unlisted.push_back({student.code, student.name, is_known});
  }
  for (const StaffMember& each : former_staff_of(staff, issuer, members))
    changes.former_staff.push_back(each.code);
  return changes;
}

void apply_list(const Staff& staff, LinkedCourse course, const std::vector<Member>& members,
                const std::map<std::string, std::string>& pairs) {
  Database& db = staff.context.db;
  const Class& group = staff.group;
  staff.change("course-list", "", std::to_string(members.size()), [&] {
    const Id earlier = std::exchange(course.class_id, group.id);
    save(db, course);
    if (earlier != group.id && assignments_of(db, earlier).empty() && problems_opened_in(db, earlier).empty())
      erase_class(db, earlier);
    const std::string issuer = platform_by_id(db, course.platform).value().issuer;
    for (const Member& member : members) {
      if (member.role != CourseRole::Student) {
        take_on(db, group.id, member);
        continue;
      }
      Student student = student_by_id(db, student_in(db, group.id, member.identity)).value_or(Student{});
      if (const auto pair = pairs.find(member.identity.subject);
          student.id == 0 && pair != pairs.end() && !trim(pair->second).empty()) {
        student = student_with(db, group.id, pair->second).value_or(Student{});
        if (student.id == 0 || identity_of_student(db, student.id).value_or(Identity{}).issuer == issuer)
          throw Refusal(Refusal::BadInput, "lti-bad-pair", {{"id", pair->second}});
      }
      enrol_member(db, group.id, member, student);
    }
    for (const UnlistedRow& row : preview_list(staff, course, members).unlisted) {
      Student student = find_student(db, group.id, row.id).value();
      student.active = !row.has_left;
      save(db, student);
    }
    for (const StaffMember& each : former_staff_of(staff, issuer, members))
      remove_staff(db, group.id, each.teacher);
  });
}

ListChanges update_list(const Staff& staff, Gateway& gateway, const Fields& request) {
  const std::optional<LinkedCourse> course = course_of_class(staff.context.db, staff.group.id);
  if (!course) throw Refusal(Refusal::Unknown, "not-found");
  const Staff target{staff.context, class_taught_by(staff, request.whole("into", 1, max_id, staff.group.id)),
                     staff.by};
  const std::vector<Member> members = fetch_members(staff.context, gateway, *course);
  ListChanges changes = preview_list(target, *course, members);
  if (request.flag("apply")) apply_list(target, *course, members, request.texts_by_name("pairs"));
  return changes;
}

}  // namespace misstep
