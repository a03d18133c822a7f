#include "web/lane.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include "base/refusal.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_waiting = 5000;
constexpr std::size_t max_jobs_in_a_commit = 128;

}  // namespace

Lane::Lane(Kind kind, const std::filesystem::path& database, Library& library, std::mutex* writers,
           unsigned threads)
    : kind_(kind), library_(library) {
  while (connections_.size() < threads)
    connections_.emplace_back(database, Database::usual_patience, writers);
  for (Database& db : connections_) threads_.emplace_back(&Lane::run, this, std::ref(db));
}

Lane::~Lane() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
}

void Lane::add(Job job) {
  try {
    const std::scoped_lock lock(mutex_);
    if (waiting_.size() >= max_waiting) throw Refusal(Refusal::TooOften, "busy");
    waiting_.push_back(std::move(job));
    changed_.notify_one();
  } catch (const Refusal&) {
    job.done(failure_response(job.lang));
  }
}

std::vector<Job> Lane::next_jobs() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
  const auto end = waiting_.begin() + std::min(waiting_.size(), kind_ == Writing ? max_jobs_in_a_commit : 1);
  std::vector<Job> jobs(std::make_move_iterator(waiting_.begin()), std::make_move_iterator(end));
  waiting_.erase(waiting_.begin(), end);
  return jobs;
}

Response Lane::attempt(Database& db, const Job& job) {
  try {
    Response response;
    const auto work = [&] { response = job.work({db, library_, job.received_at}); };
    kind_ == Writing ? db.write(work) : kind_ == Reading ? db.read(work) : work();
    return response;
  } catch (const std::exception&) {
    return failure_response(job.lang);
  }
}

void Lane::run(Database& db) {
  // On Linux a priority belongs to a thread. Students' answers come before sign-ins and reports.
  if (kind_ != Reading && kind_ != Writing) setpriority(PRIO_PROCESS, gettid(), 5);
  for (std::vector<Job> jobs = next_jobs(); !jobs.empty(); jobs = next_jobs()) {
    std::vector<Response> responses;
    const auto attempt_all = [&] {
      for (const Job& job : jobs) responses.push_back(attempt(db, job));
    };
    try {
      kind_ == Writing ? db.write(attempt_all) : attempt_all();
    } catch (const Refusal&) {
      responses.clear();
      for (const Job& job : jobs) responses.push_back(failure_response(job.lang));
    }
    for (std::size_t i = 0; i < jobs.size(); ++i) jobs[i].done(std::move(responses[i]));
  }
}

}  // namespace misstep
