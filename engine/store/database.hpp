#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include "base/scalars.hpp"

namespace misstep {

/// One connection, for one thread. Whatever goes wrong with the file is thrown as a Refusal that names the
/// cause.
class Database {
 public:
  static constexpr int usual_patience = 10'000;

  /// Creates the file if need be, and migrates it. A program's connections share `writers`, since SQLite lets
  /// a busy writer starve one that waits.
  explicit Database(const std::filesystem::path& file, int busy_milliseconds = usual_patience,
                    std::mutex* writers = nullptr);
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  /// Stores all of `work` durably, or none of it. Within another write it is durable when that one ends.
  void write(const std::function<void()>& work);

  /// Lets `work` see one moment's data.
  void read(const std::function<void()>& work);

  /// What `work` makes of one moment's data.
  template <class Work>
  auto snapshot(const Work& work) {
    std::optional<decltype(work())> made;
    read([&] { made.emplace(work()); });
    return std::move(made).value();
  }

  /// Empties the write-ahead log, which still holds what was deleted. It waits for readers without holding up
  /// any writer. If one outlasts it, this connection tries again as it reads.
  void scrub();

  /// Writes about as much as an answer does, and leaves nothing.
  void probe();

  /// A whole copy, though others may be writing. It is no more readable than the database.
  void back_up(const std::filesystem::path& copy);

  struct Connection;
  Connection& connection() { return *connection_; }

 private:
  std::unique_lock<std::mutex> turn_to_write();
  void try_to_scrub();
  void transact(const char* begin, const std::function<void()>& work);

  std::unique_ptr<Connection> connection_;
  int busy_milliseconds_;
  std::mutex* writers_;
  int depth_ = 0;
  bool scrubbed_ = true;
  std::chrono::steady_clock::time_point last_try_;
};

}  // namespace misstep
