#include "store/adoptions.hpp"

#include <nlohmann/json.hpp>

#include "store/query.hpp"

namespace misstep {

std::vector<Adoption> adoptions_in(Database& db, Id class_id, const std::string& problem) {
  Query query(db, R"(
    SELECT id, teacher, problem, entry FROM adoptions JOIN staff USING (teacher)
    WHERE class = ? AND NOT assistant AND ? IN ('', problem) ORDER BY id)",
              class_id, problem);
  std::vector<Adoption> all;
  std::string stored;
  for (Adoption row; query.next(row.id, row.teacher, row.problem, stored);) {
    const auto entry = nlohmann::json::parse(stored);
    row.entry = {entry.at("id"), entry.at("instead"), {}, {}};
    entry.at("name").get_to(row.entry.name.versions);
    entry.at("hint").get_to(row.entry.hint.versions);
    all.push_back(row);
  }
  return all;
}

void add_adoption(Database& db, const Adoption& adoption) {
  const RubricEntry& entry = adoption.entry;
  const nlohmann::json stored{{"id", entry.id},
                              {"instead", entry.instead},
                              {"name", entry.name.versions},
                              {"hint", entry.hint.versions}};
  execute(db, "INSERT INTO adoptions VALUES (NULL, ?, ?, ?)", adoption.teacher, adoption.problem,
          stored.dump());
}

void remove_adoption(Database& db, Id adoption) {
  execute(db, "DELETE FROM adoptions WHERE id = ?", adoption);
}

}  // namespace misstep
