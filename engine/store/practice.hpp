#pragma once

#include <optional>
#include <string>
#include <vector>
#include "store/database.hpp"

namespace misstep {

// What a class may practise.

/// The English titles of the bank's chapters, with "" for the problems in none. Nothing if all are open.
std::optional<std::vector<std::string>> practice_chapters(Database& db, Id class_id);
void set_practice_chapters(Database& db, Id class_id,
                           const std::optional<std::vector<std::string>>& chapters);

/// The problems that were opened to the class by name.
std::vector<std::string> practice_problems(Database& db, Id class_id, std::size_t skip, std::size_t most);
std::size_t count_practice_problems(Database& db, Id class_id);
bool is_practice_problem(Database& db, Id class_id, const std::string& id);
void set_practice_problem(Database& db, Id class_id, const std::string& id, bool open);

}  // namespace misstep
