#pragma once

#include <string>
#include <vector>

#include "base/catalogue.hpp"
#include "store/database.hpp"

namespace misstep {

/// One student's grade in one activity, on its way to the platform. Triggers count its `changes`.
struct Delivery {
  Id student = 0, activity = 0;
  int changes = 0;  ///< what may have moved it since it was last looked at
  Time due_at = 0;
  int failures = 0;    ///< in a row
  std::string sent{};  ///< what the platform has
  Time tried_at = 0;
  Wording trouble{};
  Id platform = 0, class_id = 0, assignment = 0;
  std::string line_item{}, subject{};
};

/// Those of one student stand together.
std::vector<Delivery> deliveries_due(Database& db, Time now, int most);
std::vector<Delivery> deliveries_of_course(Database& db, Id course);

/// With `is_settled`, the changes that it was read with are dealt with. Any since then stay.
void save(Database& db, const Delivery& delivery, bool is_settled);

/// Whatever was sent or refused before.
void send_again(Database& db, Id activity);

}  // namespace misstep
