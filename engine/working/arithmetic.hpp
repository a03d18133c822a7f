#pragma once

#include "grading/grade.hpp"

namespace misstep {

/// Marks each line of the arithmetic under an answer. `result` is that of the answer alone; where a line
/// explains it, the line's explanation takes its place.
void trace_working(std::span<const std::string> lines, const Variant& variant, const Question& part,
                   std::string_view answer, Result& result);

/// The same with no answer. Right values are acknowledged, but for those that a part asks for.
Result trace_unfinished(std::span<const std::string> lines, const Variant& variant, const Question& part);

/// The steps whose right values the lines reach before any that is false.
std::vector<int> steps_reached(std::span<const std::string> lines, const Variant& variant,
                               const Question& part);

/// A line for each step, as a student who makes these mistakes would write it.
std::vector<std::string> write_working(const Variant& variant, const Question& part,
                                       const Mistakes& mistakes = {});

}  // namespace misstep
