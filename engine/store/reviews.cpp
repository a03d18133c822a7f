#include "store/reviews.hpp"

#include "store/query.hpp"

namespace misstep {
namespace {

std::vector<Dispute> select_disputes(Database& db, const std::string& condition, Id id) {
  Query query(db, "SELECT * FROM disputes WHERE " + condition + " ORDER BY id", id);
  std::vector<Dispute> disputes;
  for (Dispute row; query.next(row.id, row.student, row.attempt, row.text, row.asked_at, row.reply,
                               row.replied_by, row.replied_at, row.unread);)
    disputes.push_back(row);
  return disputes;
}

}  // namespace

// A staged regrade is one that was undone at time 0.
Id stage_regrade(Database& db, Id class_id, const std::string& by, Time now) {
  return insert(db, "INSERT INTO regrades VALUES (NULL, ?, ?, ?, 0, 0)", class_id, by, now);
}

void unstage(Database& db, Id regrade, Id student) {
  execute(db,
          "DELETE FROM gradings WHERE +regrade = ? AND attempt IN "
          "(SELECT a.id FROM attempts a JOIN openings o ON o.id = a.opening WHERE o.student = ?)",
          regrade, student);
  execute(
      db,
      "DELETE FROM reopenings WHERE +regrade = ? AND opening IN (SELECT id FROM openings WHERE student = ?)",
      regrade, student);
}

void put_in_force(Database& db, Id regrade, int changed) {
  execute(db, "UPDATE regrades SET undone_at = NULL, changed = ? WHERE id = ?", changed, regrade);
}

void mark_undone(Database& db, Id regrade, Time now) {
  execute(db, "UPDATE regrades SET undone_at = ? WHERE id = ?", now, regrade);
}

std::vector<Regrade> regrades_of(Database& db, Id class_id) {
  Query query(db,
              "SELECT id, made_by, made_at, changed, undone_at NOT NULL FROM regrades WHERE class = ? "
              "AND undone_at IS NOT 0 ORDER BY id DESC",
              class_id);
  std::vector<Regrade> regrades;
  for (Regrade row; query.next(row.id, row.by, row.at, row.changed, row.undone);) regrades.push_back(row);
  return regrades;
}

void add_override(Database& db, Id attempt, const Override& overridden, Time now) {
  execute(db, "INSERT INTO overrides VALUES (NULL, ?, ?, ?, ?, ?, 0, (SELECT max(id) FROM attempts))",
          attempt, overridden.score, overridden.by, overridden.reason, now);
}

void remove_override(Database& db, Id attempt, const std::string& by, Time now) {
  execute(db, "INSERT INTO overrides VALUES (NULL, ?, 0, ?, '', ?, 1, 0)", attempt, by, now);
}

void add_dispute(Database& db, const Dispute& dispute) {
  execute(db, "INSERT INTO disputes VALUES (NULL, ?, ?, ?, ?, NULL, NULL, 0, 0)", dispute.student,
          dispute.attempt, dispute.text, dispute.asked_at);
}

void set_reply(Database& db, Id dispute, const std::string& reply, const std::string& by, Time now) {
  execute(db, "UPDATE disputes SET reply = ?, replied_by = ?, replied_at = ?, unread = 1 WHERE id = ?", reply,
          by, now, dispute);
}

void mark_read(Database& db, Id student, Id dispute) {
  execute(db, "UPDATE disputes SET unread = 0 WHERE id = ? AND student = ?", dispute, student);
}

std::vector<Dispute> disputes_of_student(Database& db, Id student) {
  return select_disputes(db, "student = ?", student);
}

std::vector<Dispute> disputes_of_class(Database& db, Id class_id) {
  return select_disputes(db, "student IN (SELECT id FROM students WHERE class = ? AND NOT trial)", class_id);
}

}  // namespace misstep
