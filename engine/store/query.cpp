#include "store/query.hpp"

#include <sqlite3.h>

#include "base/refusal.hpp"

namespace misstep {

void refuse_storage(const SQLite::Exception& error, const std::string& file) {
  const char* key = [&] {
    switch (error.getErrorCode() & 0xFF) {
      case SQLITE_FULL: return "disk-full";
      case SQLITE_BUSY:
      case SQLITE_LOCKED: return "database-locked";
      case SQLITE_READONLY:
      case SQLITE_PERM: return "database-read-only";
      case SQLITE_CORRUPT:
      case SQLITE_NOTADB: return "database-damaged";
      case SQLITE_CANTOPEN: return "database-unopened";
      case SQLITE_IOERR: return "disk-fault";
      default: return "database-fault";
    }
  }();
  throw Refusal(Refusal::Storage, key, {{"file", file}, {"detail", error.what()}});
}

SQLite::Statement& Query::prepare(Database& db, const std::string& sql) {
  Database::Connection& connection = db.connection();
  try {
    return connection.prepared.try_emplace(sql, connection.sqlite, sql).first->second;
  } catch (const SQLite::Exception& error) {
    refuse_storage(error, connection.sqlite.getFilename());
  }
}

bool Query::step() {
  try {
    return statement_.executeStep();
  } catch (const SQLite::Exception& error) {
    refuse_storage(error, db_.connection().sqlite.getFilename());
  }
}

}  // namespace misstep
