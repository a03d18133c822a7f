#pragma once

#include "report/discovery.hpp"
#include "report/json.hpp"

namespace misstep {

/// A mistake as a rubric declares it.
struct RubricEntry {
  std::string id;
  std::map<std::string, std::string> instead;
  Wording name;
  Wording hint;
};

/// With an id that the rubric does not have yet, and a first hint for the teacher to improve.
RubricEntry entry_for(const Discovery& discovery);

/// The lines that go under `mistakes:`.
std::string to_yaml(const RubricEntry& entry, std::string_view indent = "  ");

/// The rubric's text with the entry added, and all else as it was.
std::string with_entry(std::string_view rubric, const RubricEntry& entry);

Json discoveries_view(std::span<const Discovery> discoveries, Lang lang);

}  // namespace misstep
