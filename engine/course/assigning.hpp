#pragma once

#include "course/office.hpp"
#include "store/assignments.hpp"

namespace misstep {

/// Adds an assignment or, given its number as `assignment`, changes the fields that are present.
/// docs/commands.md lists them. Times are on the class's clock.
Id set_assignment(const Office& office, const Fields& request);

/// An empty `due` takes the extension back.
void extend(const Office& office, Id assignment, std::string_view student, std::string_view due);

/// The copy has the same times on the other class's clock, and no extensions.
Id copy_assignment(const Office& from, Id assignment, const Office& to);

void withdraw_assignment(const Office& office, Id assignment);

/// Throws NotFound.
Assignment assignment_numbered(Database& db, const Class& group, Id assignment);

/// Each has the fields that set_assignment reads.
Json assignments_view(Database& db, const Class& group);

/// What a teacher is told on saving an assignment: its number, and a warning for each problem with faults.
/// Slow.
Json saved_view(const Course& course, const Class& group, Id assignment, Lang lang);

}  // namespace misstep
