#include "store/practice.hpp"

#include <nlohmann/json.hpp>

#include "store/query.hpp"

namespace misstep {

std::optional<std::vector<std::string>> practice_chapters(Database& db, Id class_id) {
  const auto stored = select_one<std::string>(db, "SELECT chapters FROM classes WHERE id = ?", class_id);
  return stored.empty() ? std::nullopt
                        : std::optional(nlohmann::json::parse(stored).get<std::vector<std::string>>());
}

void set_practice_chapters(Database& db, Id class_id,
                           const std::optional<std::vector<std::string>>& chapters) {
  execute(db, "UPDATE classes SET chapters = nullif(?, '') WHERE id = ?",
          chapters ? nlohmann::json(*chapters).dump() : "", class_id);
}

std::vector<std::string> practice_problems(Database& db, Id class_id, std::size_t skip, std::size_t most) {
  return select_all<std::string>(
      db, "SELECT problem FROM practice_problems WHERE class = ? ORDER BY problem LIMIT ? OFFSET ?", class_id,
      most, skip);
}

std::size_t count_practice_problems(Database& db, Id class_id) {
  return select_one<std::size_t>(db, "SELECT count(*) FROM practice_problems WHERE class = ?", class_id);
}

bool is_practice_problem(Database& db, Id class_id, const std::string& id) {
  return Query(db, "SELECT 1 FROM practice_problems WHERE class = ? AND problem = ?", class_id, id).next();
}

void set_practice_problem(Database& db, Id class_id, const std::string& id, bool open) {
  execute(db,
          open ? "INSERT OR IGNORE INTO practice_problems VALUES (?, ?)"
               : "DELETE FROM practice_problems WHERE class = ? AND problem = ?",
          class_id, id);
}

}  // namespace misstep
