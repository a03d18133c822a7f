#pragma once

#include "course/course.hpp"
#include "report/json.hpp"
#include "report/markdown.hpp"
#include "report/record.hpp"

namespace misstep {

/// An assignment's times and scoring rule, as they hold for one student, in words.
Json assignment_view(const Assignment& assignment, const Class& group, Id student, Time now, Lang lang);

/// A student's assignments, the problems for practice, and what to do next.
Json work_view(const Course& course, const Student& student, const Voice& voice);

/// A student's mastery of each skill, and the wrong ideas that they hold or have repaired.
Json progress_view(const Course& course, const Student& student, const Voice& voice);

}  // namespace misstep
