#include "lti/grade_sender.hpp"

#include <condition_variable>
#include <iostream>
#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "io/clock.hpp"
#include "report/record.hpp"
#include "store/outbox.hpp"

namespace misstep {
namespace {

constexpr int deliveries_in_a_round = 100;
constexpr Time first_retry_seconds = 5;
constexpr Time longest_retry_seconds = 3600;

Time last_answer_in(const Record& record, Id assignment) {
  Time last = 0;
  for (const Opening& opening : record.openings) {
    if (opening.assignment != assignment) continue;
    last = std::max(last, opening.opened_at);
    for (const Turn& turn : opening.turns) last = std::max(last, turn.is_answer() ? turn.at : 0);
  }
  return last;
}

std::string scores_url(std::string line_item) {
  return line_item.insert(std::min(line_item.find('?'), line_item.size()), "/scores");
}

class DeliveryRound {
 public:
  DeliveryRound(Database& db, Library& library, Gateway& gateway, std::stop_token stop)
      : context_{db, library, time_now()}, gateway_(gateway), stop_(std::move(stop)) {}

  /// False if nothing was due.
  bool run() && {
    std::vector<std::pair<Delivery, bool>> outcomes;
    for (Delivery& delivery : deliveries_due(context_.db, context_.now, deliveries_in_a_round)) {
      const bool is_settled = attempt(delivery);
      if (stop_.stop_requested()) break;
      outcomes.emplace_back(std::move(delivery), is_settled);
    }
    if (outcomes.empty()) return false;
    context_.db.write([&] {
      for (const auto& [delivery, is_settled] : outcomes) save(context_.db, delivery, is_settled);
    });
    return true;
  }

 private:
  /// Whether nothing more is to be done until the grade changes.
  bool attempt(Delivery& delivery) {
    context_.now = time_now();
    try {
      return deliver(delivery);
    } catch (const Refusal& refusal) {
      delivery.trouble = say(refusal.message);
    } catch (const std::exception& error) {
      delivery.trouble = everywhere(error.what());
    }
    delivery.due_at = time_now() + std::min(first_retry_seconds << std::min(delivery.failures++, 20),
                                            longest_retry_seconds);
    return false;
  }

  bool deliver(Delivery& delivery) {
    const std::optional<Student> student = student_by_id(context_.db, delivery.student);
    if (!student) return true;
    if (!record_ || record_->student.id != student->id) {
      assignments_ = assignments_for(context_.db, *student);
      context_.db.read([&] { record_.emplace(*student, openings_of(context_, student->id), assignments_); });
    }
    const auto assignment = std::ranges::find(assignments_, delivery.assignment, &Assignment::id);
    if (assignment == assignments_.end() || !record_->has_begun(*assignment) ||
        assignment->points_for(student->id) == 0)
      return settled(delivery);
    if (assignment->release_for(student->id, context_.now) == Release::Nothing) {
      const Exam& exam = assignment->exam.value();
      delivery.due_at = std::max({context_.now + first_retry_seconds, exam.last_end,
                                  std::min(exam.marks_at, assignment->solutions_at)});
      delivery.failures = 0;
      return false;
    }
    Json score{{"userId", delivery.subject},
               {"activityProgress", "Submitted"},
               {"gradingProgress", "PendingManual"}};
    if (!record_->is_pending(*assignment))
      score.update({{"gradingProgress", "FullyGraded"},
                    {"scoreGiven", std::round(1e4 * record_->score_in(*assignment)) / 100},
                    {"scoreMaximum", 100}});
    const std::string grade = score.value("scoreGiven", Json()).dump();
    if (grade == delivery.sent) return settled(delivery);
    const HttpReply reply = post(delivery, score);
    const bool is_refused_for_good = contains(std::array{400L, 403L, 404L, 410L, 422L}, reply.status);
    if (is_refused_for_good) return settled(delivery, say(refusal_of(reply).message));
    require_ok(reply);
    delivery.sent = grade;
    return settled(delivery);
  }

  static bool settled(Delivery& delivery, const Wording& trouble = {}) {
    std::tie(delivery.failures, delivery.due_at, delivery.trouble) = std::tuple(0, 0, trouble);
    return true;
  }

  HttpReply post(Delivery& delivery, Json score) {
    // One platform that hangs must not cost every grade its whole wait.
    if (const auto down = down_.find(delivery.platform); down != down_.end())
      std::rethrow_exception(down->second);
    const Zone utc("UTC");
    score["timestamp"] = utc.stamp_of(delivery.tried_at = context_.now);
    // Canvas would otherwise count it late by when it is sent.
    score["https://canvas.instructure.com/lti/submission"] = {
        {"new_submission", delivery.sent.empty()},
        {"submitted_at", utc.stamp_of(last_answer_in(*record_, delivery.assignment))}};
    const Platform platform = platform_by_id(context_.db, delivery.platform).value();
    require_at(platform, delivery.line_item);
    try {
      return gateway_.call(context_, platform, score_scope,
                           {scores_url(delivery.line_item),
                            {"Content-Type: application/vnd.ims.lis.v1.score+json"},
                            score.dump()},
                           stop_);
    } catch (const Refusal&) {
      down_[delivery.platform] = std::current_exception();
      throw;
    }
  }

  Context context_;
  Gateway& gateway_;
  std::stop_token stop_;
  std::vector<Assignment> assignments_;
  std::optional<Record> record_;
  std::map<Id, std::exception_ptr> down_;
};

}  // namespace

GradeSender::GradeSender(const std::filesystem::path& database, Library& library, Gateway& gateway,
                         std::mutex* writers)
    : db_(database, Database::usual_patience, writers),
      library_(library),
      gateway_(gateway),
      thread_(std::bind_front(&GradeSender::run, this)) {}

void GradeSender::run(const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any asleep;
  while (!stop.stop_requested()) {
    try {
      if (DeliveryRound(db_, library_, gateway_, stop).run()) continue;
    } catch (const std::exception& error) {
      std::cerr << "misstep: " + std::string(error.what()) + '\n';
    }
    asleep.wait_for(lock, stop, std::chrono::seconds(1), [] { return false; });
  }
}

}  // namespace misstep
