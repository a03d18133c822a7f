#pragma once

#include <map>
#include <string>
#include <vector>

#include "store/database.hpp"

namespace misstep {

/// A platform's course, and the class that stands for it.
struct LinkedCourse {
  Id id = 0, platform = 0;
  std::string deployment{}, context{};
  Id class_id = 0;
  std::string title{}, members_url{};
};

std::optional<LinkedCourse> find_course(Database& db, Id platform, const std::string& deployment,
                                        const std::string& context);
std::optional<LinkedCourse> course_of_class(Database& db, Id class_id);

/// It takes the class from any other course. Moving to another class forgets its activities.
void save(Database& db, LinkedCourse& course);

/// Who someone is to a platform.
struct Identity {
  std::string issuer, subject;
};

/// These give 0 for nobody.
Id teacher_with(Database& db, const Identity& identity);
Id student_in(Database& db, Id class_id, const Identity& identity);

void identify_teacher(Database& db, Id teacher, const Identity& identity);
void identify_student(Database& db, Id student, Id class_id, const Identity& identity);

/// The subjects of those in a class whom the issuer knows.
std::map<Id, std::string> student_subjects(Database& db, Id class_id, const std::string& issuer);
std::map<Id, std::string> staff_subjects(Database& db, Id class_id, const std::string& issuer);
std::optional<Identity> identity_of_student(Database& db, Id student);

/// All that `teacher` has, their sessions too, becomes the heir's, and their account goes.
void merge_teacher(Database& db, Id teacher, Id heir);

/// `fresh` becomes its token unless it has one.
std::string link_token_of(Database& db, Id assignment, const std::string& fresh);

/// The assignment's class and number, or zeros.
std::pair<Id, Id> linked_by(Database& db, const std::string& token);

/// A link on a course's page.
struct Activity {
  Id id = 0, course = 0;
  std::string resource{}, token{};
  Id assignment = 0;
  std::string line_item{};  ///< its column in the platform's gradebook, if it has one
};

std::vector<Activity> activities_of(Database& db, Id course);

/// If it has changed, its grades are sent anew.
void save(Database& db, const Activity& activity);

}  // namespace misstep
