#pragma once

#include "course/office.hpp"

namespace misstep {

/// The mistakes that the class makes and the rubrics lack, each with an entry that is ready to use.
Json discoveries(const Office& office, Lang lang);

/// Adds one of them, named by `problem` and `id`, to its rubric file, with the teacher's own `name`,
/// `hint_en` and `hint_ko` if they are given. Refuses if the rubric would then fail its check. Slow, and
/// leaves the database alone. Returns the problem's id.
std::string write_into_rubric(const Office& office, const Fields& request);

/// Has the rubric diagnose the class's old attempts at that problem. Nobody loses credit.
Json diagnose_anew(const Office& office, const std::string& problem);

}  // namespace misstep
