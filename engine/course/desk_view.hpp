#pragma once

#include "course/fields.hpp"
#include "course/study.hpp"
#include "report/markdown.hpp"
#include "tutor/drawing.hpp"

namespace misstep {

// An opening as its student sees it. Nothing leaves here before it is due: no seed, key, rubric or later
// part.

Json desk_view(const Desk& desk, Database& db, const Voice& voice);

/// The action that a request names. A student picks an option by its number, since an id could give it away.
Action read_action(const Desk& desk, const Fields& request);

/// How an answer would be read. It needs no key, so it can be asked at every keystroke.
Json reading_view(const Desk& desk, const Fields& request, Lang lang);

/// The figures that the viewer has earned, with the request's `sliders` set for its `figure`, if it names
/// one.
Json figures_view(const Variant& variant, const Sight& sight, const Fields& request, const Voice& voice);

Sight sight_of(const Desk& desk);

}  // namespace misstep
