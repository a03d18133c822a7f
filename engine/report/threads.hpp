#pragma once

#include "report/json.hpp"
#include "report/markdown.hpp"
#include "report/record.hpp"

namespace misstep {

/// Which turns a teacher wants to see. An empty field admits all.
struct TurnFilter {
  std::string student{};
  std::string problem{};
  std::string part{};
  std::string mistake{};  ///< a mistake's id, or a misconception's
  std::string skill{};
  std::string date{};
  std::vector<Id> attempts{};
};

/// Who typed what, on which numbers, and what they were told. A thread is one student's turns in one part.
/// `total` counts the threads that match; up to `most` of them come, after the first `skip`.
Json threads_view(const ClassRecord& all, Database& db, const TurnFilter& filter, const Voice& voice,
                  std::size_t skip, std::size_t most);

}  // namespace misstep
