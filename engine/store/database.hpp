#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>

namespace misstep {

/// A row's number. 0 is no row.
using Id = std::int64_t;
inline constexpr Id max_id = Id{1} << 53;

/// One connection, for one thread. Whatever goes wrong with the file is thrown as a Refusal that names the
/// cause.
class Database {
 public:
  /// Creates the file if need be, and migrates it.
  explicit Database(const std::filesystem::path& file, int busy_milliseconds = 10'000);
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  /// Stores all of `work` durably, or none of it. Within another write it is durable when that one ends.
  void write(const std::function<void()>& work);

  /// Lets `work` see one moment's data.
  void read(const std::function<void()>& work);

  /// Once the write under way is committed, empties the write-ahead log, which still holds what was deleted.
  void scrub_afterward() { scrub_ = true; }

  /// A number that changes whenever another connection has committed.
  std::int64_t others_writes();

  /// A whole copy, though others may be writing.
  void back_up(const std::filesystem::path& copy);

  struct Connection;
  Connection& connection() { return *connection_; }

 private:
  void transact(const char* begin, const std::function<void()>& work);

  std::unique_ptr<Connection> connection_;
  int depth_ = 0;
  bool scrub_ = false;
};

}  // namespace misstep
