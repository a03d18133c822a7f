#pragma once

#include "report/discovery.hpp"

namespace misstep {

/// A mistake as a rubric declares it.
struct RubricEntry {
  std::string id;
  std::map<std::string, std::string> instead;
  Wording name;
  Wording hint;
  std::string stem{};  ///< of its id: the step and the kind of slip
};

/// Each with an id that neither its rubric nor another of them has, and a first hint for the teacher to
/// improve.
std::vector<RubricEntry> entries_for(std::span<const Discovery> discoveries);

/// The id that an entry gets when others would share its plain one. It depends on its formulas alone.
std::string distinct_id(const RubricEntry& entry);

/// The lines that go under `mistakes:`.
std::string to_yaml(const RubricEntry& entry, std::string_view indent = "  ");

/// The rubric's text with the entry added, and all else as it was.
std::string with_entry(std::string_view rubric, const RubricEntry& entry);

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
