#pragma once

#include "grading/grade.hpp"

namespace misstep {

using Lines = std::vector<std::string>;

/// Grades an answer with the working under it, or working alone. Every final answer that is scored comes this
/// way.
Result grade_with_working(const Variant& variant, const Question& part, const std::string& answer,
                          const Lines& working, const OtherAnswers& others = {});

/// The working with an answer that is its last line, as a part of the kind `working` takes them.
Lines all_lines(const std::string& answer, const Lines& working);

/// Whether this is a check of unfinished working, and so no attempt. It needs no key.
bool is_unfinished(const Variant& variant, const Question& part, const std::string& answer,
                   const Lines& working);

/// Whether the rubric asks for working, and none of it could be read.
bool needs_teacher(const Question& part, const Result& result);

}  // namespace misstep
