#pragma once

#include "library/shelf.hpp"
#include "people/staff.hpp"

namespace misstep {

/// What a class may practise, besides what it is assigned.
struct PracticeRules {
  Nullable<std::vector<std::string>> chapters;  ///< of the bank; null for all
  std::vector<Facet> all_chapters{};
  std::vector<Facet> problems{};  ///< the first of those that were opened to it
  std::size_t problem_count = 0;
  MISSTEP_FIELDS(chapters, all_chapters, problems, problem_count)
};

PracticeRules practice_rules(const Staff& staff, const Typesetter& typeset);

/// Reads any of `open` and `close`, which list problems, and `chapters` or else `all_chapters`.
void set_practice_rules(const Staff& staff, const Fields& request);

}  // namespace misstep
