#pragma once

#include "store/database.hpp"

namespace misstep {

/// The version of the databases that this release writes.
int schema_version();

/// Refuses another program's database, and one from a newer release, before anything is written to it.
void require_known_schema(Database& db);

void migrate(Database& db);

}  // namespace misstep
