#include "store/database.hpp"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include <chrono>
#include <thread>

#include <fcntl.h>
#include <unistd.h>
#include "base/refusal.hpp"
#include "store/migrations.hpp"
#include "store/query.hpp"

namespace misstep {
namespace {

/// Counting its memory would take a lock that all threads share, at every allocation.
[[maybe_unused]] const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);

/// SQLite does not wait on the busy timeout for this change, and two processes may create the file at once.
void use_write_ahead_log(SQLite::Database& sqlite, int busy_milliseconds) {
  constexpr int pause = 10;
  for (int waited = 0; sqlite.tryExec("PRAGMA journal_mode = WAL") != SQLITE_OK; waited += pause) {
    if (sqlite.getErrorCode() != SQLITE_BUSY || waited > busy_milliseconds)
      throw SQLite::Exception(sqlite.getHandle());
    std::this_thread::sleep_for(std::chrono::milliseconds(pause));
  }
}

}  // namespace

Database::Database(const std::filesystem::path& file, int busy_milliseconds, std::mutex* writers)
    : busy_milliseconds_(busy_milliseconds), writers_(writers) {
  try {
    const int flags = SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX;
    connection_ =
        std::make_unique<Connection>(Connection{SQLite::Database(file.string(), flags, busy_milliseconds)});
    require_known_schema(*this);
    use_write_ahead_log(connection_->sqlite, busy_milliseconds);
    // secure_delete makes erasing a student final.
    connection_->sqlite.exec(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = "
        "MEMORY");
    migrate(*this);
  } catch (const SQLite::Exception& error) {
    refuse_storage(error, file.string());
  }
}

Database::~Database() = default;

std::unique_lock<std::mutex> Database::turn_to_write() {
  return writers_ != nullptr && depth_ == 0 ? std::unique_lock(*writers_) : std::unique_lock<std::mutex>();
}

void Database::write(const std::function<void()>& work) {
  const auto turn = turn_to_write();
  transact("BEGIN IMMEDIATE", work);
}

void Database::read(const std::function<void()>& work) {
  depth_ > 0 ? work() : transact("BEGIN", work);
  if (depth_ == 0 && !scrubbed_ && std::chrono::steady_clock::now() > last_try_ + std::chrono::seconds(1))
    try_to_scrub();
}

void Database::try_to_scrub() {
  constexpr int patience = 20;
  const auto turn = turn_to_write();
  connection_->sqlite.setBusyTimeout(patience);
  scrubbed_ = sqlite3_wal_checkpoint_v2(connection_->sqlite.getHandle(), nullptr, SQLITE_CHECKPOINT_TRUNCATE,
                                        nullptr, nullptr) == SQLITE_OK;
  connection_->sqlite.setBusyTimeout(busy_milliseconds_);
  last_try_ = std::chrono::steady_clock::now();
}

void Database::scrub() {
  constexpr int pause = 250;
  try_to_scrub();
  for (int waited = 0; !scrubbed_ && waited < busy_milliseconds_ / 4; waited += pause) {
    std::this_thread::sleep_for(std::chrono::milliseconds(pause));
    try_to_scrub();
  }
}

void Database::transact(const char* begin, const std::function<void()>& work) {
  const bool outermost = depth_ == 0;
  // A full disk makes SQLite roll back the whole of an outer transaction. A savepoint must not start a new
  // one.
  if (!outermost && sqlite3_get_autocommit(connection_->sqlite.getHandle()) != 0) {
    throw Refusal(Refusal::Storage, "disk-fault", {{"file", connection_->sqlite.getFilename()}});
  }
  execute(*this, outermost ? begin : "SAVEPOINT work");
  ++depth_;
  try {
    work();
    execute(*this, outermost ? "COMMIT" : "RELEASE work");
    --depth_;
  } catch (...) {
    --depth_;
    connection_->sqlite.tryExec(outermost ? "ROLLBACK" : "ROLLBACK TO work; RELEASE work");
    throw;
  }
}

void Database::probe() {
  write([this] {
    execute(*this, "INSERT INTO files VALUES (-1, '', hex(zeroblob(8000)))");
    execute(*this, "DELETE FROM files WHERE id = -1");
  });
}

void Database::back_up(const std::filesystem::path& copy) {
  if (std::filesystem::exists(copy))
    throw Refusal(Refusal::BadInput, "file-exists", {{"file", copy.string()}});
  const std::filesystem::path partial = copy.string() + ".partial";
  std::filesystem::remove(partial);
  // SQLite keeps the permissions of a file that is there, and gives them to its journal.
  const auto permissions = std::filesystem::status(connection_->sqlite.getFilename()).permissions();
  close(open(partial.c_str(), O_CREAT | O_EXCL | O_CLOEXEC, static_cast<mode_t>(permissions) | S_IWUSR));
  try {
    SQLite::Database target(partial.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    SQLite::Backup backup(target, connection_->sqlite);
    if (const int status = backup.executeStep(); status != SQLITE_DONE)
      throw SQLite::Exception(sqlite3_errstr(status), status);
  } catch (const SQLite::Exception& error) {
    std::filesystem::remove(partial);
    refuse_storage(error, copy.string());
  }
  std::filesystem::rename(partial, copy);
}

}  // namespace misstep
