#include "store/authored.hpp"

#include "base/strings.hpp"
#include "store/query.hpp"

namespace misstep {
namespace {

template <class... Values>
std::vector<Authored> select_authored(Database& db, const std::string& rest, const Values&... values) {
  Query query(db, "SELECT id, owner, shared, chapter, published FROM authored " + rest, values...);
  std::vector<Authored> all;
  for (Authored row; query.next(row.id, row.owner, row.shared, row.chapter, row.published);)
    all.push_back(row);
  return all;
}

}  // namespace

std::vector<Authored> all_authored(Database& db) { return select_authored(db, "ORDER BY number DESC"); }

std::optional<Authored> find_authored(Database& db, const std::string& id) {
  return contains(id, authored_mark) ? first_of(select_authored(db, "WHERE id = ?", id)) : std::nullopt;
}

std::string add_authored(Database& db, const std::string& name, Id owner) {
  const Id number = insert(db, "INSERT INTO authored (owner) VALUES (?)", owner);
  std::string id = name + authored_mark + std::to_string(number);
  execute(db, "UPDATE authored SET id = ? WHERE number = ?", id, number);
  return id;
}

void save(Database& db, const Authored& problem) {
  execute(db, "UPDATE authored SET shared = ?, chapter = ? WHERE id = ?", problem.shared, problem.chapter,
          problem.id);
}

int count_authored(Database& db, Id owner) {
  return select_one<int>(db, "SELECT count(*) FROM authored WHERE owner = ?", owner);
}

bool remove_authored(Database& db, const std::string& id) {
  const char* in_use = R"(
    SELECT 1 FROM assignments WHERE instr('/' || problems || '/', '/' || ?1 || '/')
    UNION ALL SELECT 1 FROM students s JOIN openings ON student = s.id WHERE problem = ?1)";
  if (Query(db, in_use, id).next()) return false;
  for (const std::string table : {"cards", "practice_problems", "adoptions"})
    execute(db, "DELETE FROM " + table + " WHERE problem = ?", id);
  execute(db, "DELETE FROM authored WHERE id = ?", id);
  return true;
}

Draft draft_of(Database& db, const std::string& id) {
  Draft draft;
  Query(db, "SELECT revision, saved_by, problem_text, rubric_text FROM drafts WHERE problem = ?", id)
      .next(draft.revision, draft.saved_by, draft.problem, draft.rubric);
  return draft;
}

void save(Database& db, const std::string& id, const Draft& draft) {
  execute(db, "INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)", id, draft.revision, draft.saved_by,
          draft.problem, draft.rubric);
}

std::vector<PublishedVersion> versions_of(Database& db, const std::string& id) {
  Query query(db,
              "SELECT number, problem_file, rubric_file, published_by, published_at FROM versions WHERE "
              "problem = ? ORDER BY number DESC",
              id);
  std::vector<PublishedVersion> all;
  for (PublishedVersion row;
       query.next(row.number, row.version.problem_file, row.version.rubric_file, row.by, row.at);)
    all.push_back(row);
  return all;
}

std::optional<Version> version_in_force(Database& db, const std::string& id) {
  const char* latest =
      "SELECT problem_file, rubric_file FROM versions WHERE problem = ? ORDER BY number DESC LIMIT 1";
  Version version;
  const bool found =
      contains(id, authored_mark) && Query(db, latest, id).next(version.problem_file, version.rubric_file);
  return found ? std::optional(version) : std::nullopt;
}

void add_version(Database& db, const std::string& id, const PublishedVersion& published) {
  execute(db, "INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?)", id, published.number,
          published.version.problem_file, published.version.rubric_file, published.by, published.at);
  execute(db, "UPDATE authored SET published = ? WHERE id = ?", published.number, id);
}

std::set<std::string> problems_given_by(Database& db, Id teacher) {
  std::set<std::string> ids;
  for (const std::string& list : select_all<std::string>(db, R"(
      SELECT problems FROM assignments JOIN staff USING (class) WHERE teacher = ?1
      UNION ALL SELECT problem FROM practice_problems JOIN staff USING (class) WHERE teacher = ?1)",
                                                         teacher)) {
    for (const std::string_view id : split(list, '/')) ids.emplace(id);
  }
  return ids;
}

void hand_over(Database& db, Id owner, Id heir) {
  for (const std::string& id : problems_given_by(db, heir))
    execute(db, "UPDATE authored SET owner = ? WHERE id = ? AND owner = ?", heir, id, owner);
}

}  // namespace misstep
