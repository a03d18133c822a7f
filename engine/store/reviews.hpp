#pragma once

#include <string>
#include <vector>

#include "store/library.hpp"
#include "tutor/turn.hpp"

namespace misstep {

// Second looks at the log. Each adds to it, and none rewrites it.

struct Regrade {
  Id id = 0;
  std::string by{};
  Time at = 0;
  int changed = 0;
  bool undone = false;
};

/// What is stored under a new regrade counts for nothing until it is put in force, so it can come bit by bit.
Id stage_regrade(Database& db, Id class_id, const std::string& by, Time now);
void unstage(Database& db, Id regrade, Id student);
void put_in_force(Database& db, Id regrade, int changed);
void mark_undone(Database& db, Id regrade, Time now);

/// Newest first.
std::vector<Regrade> regrades_of(Database& db, Id class_id);

void add_override(Database& db, Id attempt, const Override& overridden, Time now);
void remove_override(Database& db, Id attempt, const std::string& by, Time now);

/// A student's question about an attempt.
struct Dispute {
  Id id = 0;
  Id student = 0;
  Id attempt = 0;
  std::string text{};
  Time asked_at = 0;
  std::string reply{};
  std::string replied_by{};
  Time replied_at = 0;
  bool unread = false;
  MISSTEP_FIELDS(id, text, reply)
};

void add_dispute(Database& db, const Dispute& dispute);
void set_reply(Database& db, Id dispute, const std::string& reply, const std::string& by, Time now);
void mark_read(Database& db, Id student, Id dispute);

/// Oldest first.
std::vector<Dispute> disputes_of_student(Database& db, Id student);
std::vector<Dispute> disputes_of_class(Database& db, Id class_id);

}  // namespace misstep
