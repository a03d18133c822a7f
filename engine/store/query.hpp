#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "store/database.hpp"

namespace misstep {

struct Database::Connection {
  SQLite::Database sqlite;
  std::unordered_map<std::string, SQLite::Statement> prepared{};
};

/// Throws the Refusal that says what is wrong with the file.
[[noreturn]] void refuse_storage(const SQLite::Exception& error, const std::string& file);

/// Binds NULL in place of the Id 0.
struct OrNull {
  Id id;
};

struct Blob {
  std::string_view bytes;
};

/// A statement under way. Each is prepared once for a connection, so one cannot run inside itself.
class Query {
 public:
  template <class... Values>
  Query(Database& db, const std::string& sql, const Values&... values)
      : db_(db), statement_(prepare(db, sql)) {
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
  }
  ~Query() { statement_.tryReset(); }
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;

  /// Reads the next row into `fields`; false if there is none. NULL reads as 0 or as empty text.
  template <class... Fields>
  bool next(Fields&... fields) {
    if (!step()) return false;
    [[maybe_unused]] int index = 0;
    (take(statement_.getColumn(index++), fields), ...);
    return true;
  }

 private:
  static SQLite::Statement& prepare(Database& db, const std::string& sql);
  bool step();

  void bind(int index, std::string_view text) { statement_.bind(index, std::string(text)); }
  void bind(int index, Blob blob) {
    statement_.bind(index, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
  }
  void bind(int index, double number) { statement_.bind(index, number); }
  void bind(int index, std::integral auto number) {
    statement_.bind(index, static_cast<std::int64_t>(number));
  }
  void bind(int index, OrNull row) { row.id != 0 ? statement_.bind(index, row.id) : statement_.bind(index); }

  static void take(const SQLite::Column& column, std::string& text) { text = column.getString(); }
  /// It lasts until the next row.
  static void take(const SQLite::Column& column, std::string_view& text) {
    const char* start = column.getText();
    text = {start, static_cast<std::size_t>(column.getBytes())};
  }
  static void take(const SQLite::Column& column, double& number) { number = column.getDouble(); }
  template <std::integral Number>
  static void take(const SQLite::Column& column, Number& number) {
    number = static_cast<Number>(column.getInt64());
  }

  Database& db_;
  SQLite::Statement& statement_;
};

/// Returns the number of rows changed.
template <class... Values>
int execute(Database& db, const std::string& sql, const Values&... values) {
  Query(db, sql, values...).next();
  return db.connection().sqlite.getChanges();
}

template <class... Values>
Id insert(Database& db, const std::string& sql, const Values&... values) {
  execute(db, sql, values...);
  return db.connection().sqlite.getLastInsertRowid();
}

/// The first column of the first row, or the type's zero.
template <class Value, class... Values>
Value select_one(Database& db, const std::string& sql, const Values&... values) {
  Value value{};
  Query(db, sql, values...).next(value);
  return value;
}

/// The first column of every row.
template <class Value, class... Values>
std::vector<Value> select_all(Database& db, const std::string& sql, const Values&... values) {
  Query query(db, sql, values...);
  std::vector<Value> all;
  for (Value value{}; query.next(value);) all.push_back(value);
  return all;
}

template <class Row>
std::optional<Row> first_of(std::vector<Row> rows) {
  return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
}

}  // namespace misstep
