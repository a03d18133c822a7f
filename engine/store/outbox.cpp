#include "store/outbox.hpp"

#include "store/query.hpp"

namespace misstep {
namespace {

template <class... Values>
std::vector<Delivery> select_deliveries(Database& db, const std::string& rest, const Values&... values) {
  Query query(db,
              R"(SELECT o.*, platform, c.class, assignment, line_item, subject FROM outbox o
      JOIN activities a ON a.id = activity JOIN courses c ON c.id = course JOIN student_identities USING (student) )" +
                  rest,
              values...);
  std::vector<Delivery> all;
  for (Delivery row; query.next(row.student, row.activity, row.changes, row.due_at, row.failures, row.sent,
                                row.tried_at, row.trouble.in(Lang::En), row.trouble.in(Lang::Ko),
                                row.platform, row.class_id, row.assignment, row.line_item, row.subject);)
    all.push_back(row);
  return all;
}

}  // namespace

std::vector<Delivery> deliveries_due(Database& db, Time now, int most) {
  // A platform takes one grade a second for a student, by the time stamp.
  return select_deliveries(
      db, "WHERE changes > 0 AND due_at <= ?1 AND tried_at < ?1 - 1 ORDER BY due_at, student LIMIT ?2", now,
      most);
}

std::vector<Delivery> deliveries_of_course(Database& db, Id course) {
  return select_deliveries(db, "WHERE course = ?", course);
}

void save(Database& db, const Delivery& delivery, bool is_settled) {
  // A release or a teacher's "send again" may have come meanwhile, and must not be put off.
  execute(db,
          R"(UPDATE outbox SET due_at = iif(changes = ?1 OR ?3 > 0, ?2, 0), failures = ?3,
      sent = iif(tried_at = ?5, sent, ?4), tried_at = ?5,
      trouble_en = ?6, trouble_ko = ?7, changes = changes - ?1 * ?8 WHERE student = ?9 AND activity = ?10)",
          delivery.changes, delivery.due_at, delivery.failures, delivery.sent, delivery.tried_at,
          delivery.trouble.in(Lang::En), delivery.trouble.in(Lang::Ko), is_settled, delivery.student,
          delivery.activity);
}

void send_again(Database& db, Id activity) {
  execute(db,
          "UPDATE outbox SET changes = changes + 1, due_at = 0, failures = 0, sent = '' WHERE activity = ?",
          activity);
}

}  // namespace misstep
