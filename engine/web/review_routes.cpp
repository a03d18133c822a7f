#include <charconv>

#include "report/class_report.hpp"
#include "report/exports.hpp"
#include "teaching/adoption.hpp"
#include "teaching/follow_up.hpp"
#include "teaching/hand_marking.hpp"
#include "teaching/projection.hpp"
#include "teaching/reflections.hpp"
#include "teaching/threads.hpp"
#include "web/route.hpp"

namespace misstep {
namespace {

constexpr int threads_in_a_page = 60;
constexpr int most_threads = 500;

struct RegradePreview : RegradeOutcome {
  using Extends = RegradeOutcome;
  std::vector<PastRegrade> history;
  MISSTEP_FIELDS(history)
};

Id chosen_assignment(const Call& call) { return call.fields.whole("assignment", 0, max_id, 0); }

ThreadPage find_threads(const Call& call) {
  const Fields& request = call.fields;
  ThreadFilter filter;
  for (const char* label : {"student", "problem", "part", "mistake", "skill", "date", "slip", "denied"})
    filter.labels[label] = request.text(label, "");
  const std::string attempts = request.text("attempts", "");
  for (const std::string_view number : split(attempts, ','))
    std::from_chars(number.begin(), number.end(), filter.attempts.emplace_back());
  if (request.has("questions")) {
    filter.attempts = disputed_attempts(call.staff(), request.text("questions") == "all");
    // An empty list would admit every attempt.
    filter.attempts.push_back(0);
  }
  const ClassRecord all(call.context, call.group,
                        {.assignment = chosen_assignment(call),
                         .inactive_too = request.has("student") || request.has("questions"),
                         .student = filter.labels["student"]});
  return threads_view(all, filter, call.typeset, request.whole("skip", 0, max_id, 0),
                      request.whole("count", 1, most_threads, threads_in_a_page));
}

RegradeOutcome regrade_class(const Call& call, bool apply) {
  return regrade(call.staff(),
                 {apply, call.fields.flag("may_lower"), "", call.fields.text("preview", ""), call.lang()});
}

Response export_file(const Call& call) {
  const ExportedFile file = export_class(call.context, call.group, call.fields.text("format"), call.lang());
  call.staff().note("export", "", file.name);
  return {.type = file.type, .headers = as_download(file.name), .file = file.bytes};
}

}  // namespace

std::vector<Route> review_routes() {
  return {
      {"GET", "/api/classes/{class}/report", Access::Staff, Lane::Reports,
       [](const Call& call) {
         return class_report({call.context, call.group, {chosen_assignment(call)}}, call.lang());
       }},
      {"GET", "/api/classes/{class}/threads", Access::Staff, Lane::Reports, find_threads},
      {"POST", "/api/classes/{class}/follow-ups", Access::Staff, Lane::Reports,
       [](const Call& call) { return follow_up(call.staff(), call.fields, call.lang()); }},
      {"GET", "/api/classes/{class}/projection", Access::Staff, Lane::Reports,
       [](const Call& call) { return projection_of(call.staff(), call.fields, call.typeset); }},
      {"GET", "/api/classes/{class}/reflections", Access::Staff, Lane::Reports,
       [](const Call& call) {
         return reflections_view({call.context, call.group, {chosen_assignment(call)}}, call.typeset);
       }},
      {"GET", "/api/classes/{class}/discoveries", Access::Staff, Lane::Reports,
       [](const Call& call) { return discoveries(call.staff(), call.lang()); }},
      {"POST", "/api/classes/{class}/discoveries", Access::Owner, Lane::Reports,
       [](const Call& call) { return adopt(call.staff(), call.fields); }},
      {"GET", "/api/classes/{class}/adoptions", Access::Staff, Lane::Reading,
       [](const Call& call) { return adoptions_view(call.staff(), call.lang()); }},
      {"POST", "/api/classes/{class}/adoptions/{adoption}/undo", Access::Owner, Lane::Reports,
       [](const Call& call) { return undo_adoption(call.staff(), call.id("adoption")); }},
      {"GET", "/api/classes/{class}/regrade", Access::Staff, Lane::Reports,
       [](const Call& call) {
         return RegradePreview{regrade_class(call, false), regrades_view(call.staff())};
       }},
      {"POST", "/api/classes/{class}/regrade", Access::Staff, Lane::Reports,
       [](const Call& call) { return regrade_class(call, true); }},
      {"POST", "/api/classes/{class}/undo-regrade", Access::Staff, Lane::Reports,
       [](const Call& call) { undo_regrade(call.staff(), call.fields.text("preview", "")); }},
      {"POST", "/api/classes/{class}/disputes/{dispute}", Access::Staff, Lane::Writing,
       [](const Call& call) { reply_to_dispute(call.staff(), call.id("dispute"), call.fields); }},
      {"POST", "/api/classes/{class}/attempts/{attempt}/override", Access::Staff, Lane::Writing,
       [](const Call& call) { override_attempt(call.staff(), call.id("attempt"), call.fields); }},
      {"POST", "/api/classes/{class}/marks", Access::Staff, Lane::Writing,
       [](const Call& call) { mark_part(call.staff(), call.fields); }},
      {"GET", "/api/classes/{class}/export/{format}", Access::Staff, Lane::Reports, export_file},
  };
}

}  // namespace misstep
