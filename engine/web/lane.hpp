#pragma once

#include <condition_variable>
#include <deque>
#include <thread>

#include "web/exchange.hpp"

namespace misstep {

struct Job {
  std::function<Response(const Context&)> work;
  std::function<void(Response)> done;
  Time received_at;
  Lang lang;
};

/// Threads with a queue and connections of their own, so that slow work of one kind never holds up another.
class Lane {
 public:
  enum Kind : std::uint8_t {
    Reading,    ///< pages, and the grading of answers, on every core
    Writing,    ///< jobs that wait together share one commit, and none is answered before it
    Passwords,  ///< hashing, which is slow on purpose
    Reports,    ///< teachers' long jobs, which write a little at a time
    Drafts,     ///< the library and the editor, whose checks may be slow whatever a teacher intends
    Platforms,  ///< whatever waits for a Moodle or a Canvas
  };

  Lane(Kind kind, const std::filesystem::path& database, Library& library, std::mutex* writers = nullptr,
       unsigned threads = 1);

  /// Finishes the jobs that wait.
  ~Lane();
  Lane(const Lane&) = delete;
  Lane& operator=(const Lane&) = delete;

  /// A lane that is too far behind refuses the job at once.
  void add(Job job);

 private:
  void run(Database& db);
  std::vector<Job> next_jobs();
  Response attempt(Database& db, const Job& job);

  Kind kind_;
  std::deque<Database> connections_;
  Library& library_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> waiting_;
  bool stopping_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace misstep
