#pragma once

#include "report/json.hpp"
#include "report/markdown.hpp"
#include "report/record.hpp"

namespace misstep {

/// Which threads a teacher wants to see. What is empty admits all.
struct ThreadFilter {
  /// By student, problem, part, skill, date or mistake, which may also be a misconception's id.
  std::map<std::string, std::string> labels;
  std::vector<Id> attempts;
};

/// Who typed what, on which numbers, and what they were told. A thread is one student's turns in one part.
/// `total` counts the threads that match; up to `most` of them come, after the first `skip`.
Json threads_view(const ClassRecord& all, Database& db, const ThreadFilter& filter, const Voice& voice,
                  std::size_t skip, std::size_t most);

}  // namespace misstep
