#pragma once

#include "bank/yaml_writing.hpp"
#include "report/discovery.hpp"

namespace misstep {

/// Each with an id that neither its rubric nor another of them has, and a first hint for the teacher to
/// improve.
std::vector<RubricEntry> entries_for(std::span<const Discovery> discoveries);

/// The id that an entry gets when others would share its plain one. It depends on its formulas alone.
std::string distinct_id(const RubricEntry& entry);

struct DiscoveryView {
  std::string problem, title, id;
  std::map<std::string, std::string> instead, rightly;
  std::size_t students;
  std::set<std::string> who;
  std::vector<Id> attempts;
  ByName<std::string> hint;
  std::string rubric;
  MISSTEP_FIELDS(problem, title, id, instead, rightly, students, who, attempts, hint, rubric)
};

std::vector<DiscoveryView> discoveries_view(std::span<const Discovery> discoveries, Lang lang);

}  // namespace misstep
