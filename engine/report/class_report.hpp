#pragma once

#include "report/json.hpp"
#include "report/record.hpp"

namespace misstep {

/// What a teacher needs before a lesson: what to act on, then scores, parts and mistakes. docs/commands.md
/// lists its keys.
Json class_report(const ClassRecord& all, Library& library, Database& db, Time now, Lang lang);

}  // namespace misstep
