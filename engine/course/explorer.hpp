#pragma once

#include "course/course.hpp"
#include "course/fields.hpp"
#include "report/markdown.hpp"
#include "store/assignments.hpp"

namespace misstep {

/// An explorer would answer its own problem and those that it loads, so it is locked while practice on any of
/// them is.
bool explorer_open(const Problem& problem, const Figure& figure, std::span<const Assignment> assignments,
                   Id student, Time now);

/// The explorer that a request's `problem` and `figure` name, drawn at its `sliders`, with the numbers of
/// each problem that the student has solved and that it can load.
Json explorer_view(const Course& course, const Student& student, const Fields& request, const Voice& voice);

}  // namespace misstep
