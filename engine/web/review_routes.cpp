#include <charconv>
#include <nlohmann/json.hpp>

#include "course/adoption.hpp"
#include "course/regrading.hpp"
#include "course/review.hpp"
#include "math/strings.hpp"
#include "report/class_report.hpp"
#include "report/exports.hpp"
#include "report/threads.hpp"
#include "store/refusal.hpp"
#include "web/route.hpp"

namespace misstep {
namespace {

constexpr int threads_in_a_page = 60;
constexpr int most_threads = 500;

ClassRecord records(const Call& call, bool inactive_too) {
  return load_class(call.course.db, call.course.library, call.group,
                    {call.fields.whole("assignment", 0, max_id, 0), inactive_too});
}

Response report(const Call& call) {
  return json_response(class_report(records(call, false), call.course.library, call.course.db,
                                    call.course.now, call.voice.lang));
}

Response threads(const Call& call) {
  const Fields& request = call.fields;
  ThreadFilter filter;
  for (const char* label : {"student", "problem", "part", "mistake", "skill", "date"})
    filter.labels[label] = request.text(label, "");
  const std::string attempts = request.text("attempts", "");
  for (const std::string_view number : split(attempts, ','))
    std::from_chars(number.begin(), number.end(), filter.attempts.emplace_back());
  if (request.has("questions")) {
    filter.attempts = disputed_attempts(call.office(), request.text("questions") == "all");
    // An empty list would admit every attempt.
    filter.attempts.push_back(0);
  }
  const ClassRecord all = records(call, request.has("student") || request.has("questions"));
  return json_response(threads_view(all, call.course.db, filter, call.voice,
                                    request.whole("skip", 0, max_id, 0),
                                    request.whole("count", 1, most_threads, threads_in_a_page)));
}

Response discovered(const Call& call) { return json_response(discoveries(call.office(), call.voice.lang)); }

Response adopt(const Call& call) {
  return {.then = [problem = write_into_rubric(call.office(), call.fields), group = call.group,
                   by = call.teacher.code](const Course& course) {
    return json_response(diagnose_anew({course, group, by}, problem));
  }};
}

/// Staff may hear what is wrong with a file.
Json regraded(const Call& call, bool apply) {
  try {
    return regrade(call.office(), {apply, call.fields.flag("may_lower"), "", call.fields.text("preview", ""),
                                   call.voice.lang});
  } catch (const BankError& error) {
    throw Refusal(Refusal::NotNow, "mend-first", {{"detail", error.what()}});
  }
}

Response preview_regrade(const Call& call) {
  Json view = regraded(call, false);
  view["history"] = regrades_view(call.office());
  return json_response(view);
}

Response apply_regrade(const Call& call) { return json_response(regraded(call, true)); }

Response undo(const Call& call) {
  undo_regrade(call.office(), call.fields.text("preview", ""));
  return json_response(Json::object());
}

Response reply(const Call& call) {
  reply_to_dispute(call.office(), call.id("dispute"), call.fields);
  return json_response(Json::object());
}

Response override_score(const Call& call) {
  override_attempt(call.office(), call.id("attempt"), call.fields);
  return json_response(Json::object());
}

Response export_file(const Call& call) {
  ExportedFile file = export_class(call.course.db, call.course.library, call.group,
                                   call.fields.text("format"), call.voice.lang);
  return call.logged("export", "", file.name, download(file.name, file.type, std::move(file.bytes)));
}

}  // namespace

std::span<const Route> review_routes() {
  static constexpr std::array routes{
      Route{"GET", "/api/classes/{class}/report", Access::Staff, Lane::Reports, report},
      Route{"GET", "/api/classes/{class}/threads", Access::Staff, Lane::Reports, threads},
      Route{"GET", "/api/classes/{class}/discoveries", Access::Staff, Lane::Reports, discovered},
      Route{"POST", "/api/classes/{class}/discoveries", Access::Owner, Lane::Reports, adopt},
      Route{"GET", "/api/classes/{class}/regrade", Access::Staff, Lane::Reports, preview_regrade},
      Route{"POST", "/api/classes/{class}/regrade", Access::Staff, Lane::Writing, apply_regrade},
      Route{"POST", "/api/classes/{class}/undo-regrade", Access::Staff, Lane::Writing, undo},
      Route{"POST", "/api/classes/{class}/disputes/{dispute}", Access::Staff, Lane::Writing, reply},
      Route{"POST", "/api/classes/{class}/attempts/{attempt}/override", Access::Staff, Lane::Writing,
            override_score},
      Route{"GET", "/api/classes/{class}/export/{format}", Access::Staff, Lane::Reports, export_file},
  };
  return routes;
}

}  // namespace misstep
