#pragma once

#include "bank/yaml_writing.hpp"
#include "store/database.hpp"

namespace misstep {

/// A mistake that one teacher has added to a rubric, for the classes that they teach.
struct Adoption {
  Id id = 0;
  Id teacher = 0;
  std::string problem{};
  RubricEntry entry{};
};

/// Oldest first; of one problem or, if that is empty, of all.
std::vector<Adoption> adoptions_in(Database& db, Id class_id, const std::string& problem = "");
void add_adoption(Database& db, const Adoption& adoption);
void remove_adoption(Database& db, Id adoption);

}  // namespace misstep
