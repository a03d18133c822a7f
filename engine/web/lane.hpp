#pragma once

#include <condition_variable>
#include <deque>
#include <thread>

#include "web/exchange.hpp"

namespace misstep {

struct Job {
  std::function<Response(const Course&)> work;
  std::function<void(Response)> done;
  Time received_at;
  Lang lang;
};

/// A thread with a connection and a queue of its own, so that slow work of one kind never holds up another.
class Lane {
 public:
  using Kind = LaneKind;
  using enum LaneKind;

  Lane(Kind kind, const std::filesystem::path& database, Library& library);

  /// Finishes the jobs that wait.
  ~Lane();
  Lane(const Lane&) = delete;
  Lane& operator=(const Lane&) = delete;

  /// A lane that is too far behind refuses the job at once.
  void add(Job job);

 private:
  void run();
  std::vector<Job> next_jobs();
  Response attempt(const Job& job);

  Kind kind_;
  Database db_;
  Library& library_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> waiting_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace misstep
