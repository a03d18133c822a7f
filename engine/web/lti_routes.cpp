#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "lti/arrival.hpp"
#include "lti/course_list.hpp"
#include "lti/course_view.hpp"
#include "lti/linking.hpp"
#include "lti/registration.hpp"
#include "web/assets.hpp"
#include "web/cookies.hpp"
#include "web/route.hpp"

namespace misstep {
namespace {

/// Without one of its own, only loopback will do: origin_of refuses any other plain HTTP.
std::string public_url_of(const Call& call) {
  return call.site.public_url.empty() ? "http://" + call.request.header("host") : call.site.public_url;
}

bool is_in_frame(const Call& call) { return call.request.header("sec-fetch-dest").ends_with("frame"); }

Lang browsers_language(const Call& call) {
  return call.request.header("accept-language").starts_with("ko") ? Lang::Ko : Lang::En;
}

Response for_platforms(const Call& call, Response page, const std::string& invited = "") {
  std::set<std::string> sites{invited};
  for (const Platform& platform : all_platforms(call.context.db))
    sites.insert(platform.sites.begin(), platform.sites.end());
  page.headers = {
      {"Content-Security-Policy", security_policy(std::string(trim(fmt::to_string(fmt::join(sites, " ")))))}};
  return page;
}

/// A page of one paragraph, which doorway.js acts on by its id.
Response doorway(const Call& call, std::string_view id, const std::string& html) {
  return {
      .type = "text/html; charset=utf-8",
      .body = fmt::format(
          R"(<!doctype html><html lang="{}"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Misstep</title><link rel="icon" href="/icon.svg"><link rel="stylesheet" href="/base.css">
<script type="module" src="/doorway.js"></script><main><h1>Misstep</h1><p id="{}">{}</p></main></html>)",
          code_of(browsers_language(call)), id, html)};
}

/// The exception under way, for a person to read.
Response refusal_page(const Call& call, const std::string& invited = "") {
  const Response failure = failure_response(browsers_language(call));
  Response page = doorway(call, "refused", escape_html(parse_object(failure.body).value("error", "")));
  page.status = failure.status;
  return for_platforms(call, std::move(page), invited);
}

template <Response (*handler)(const Call&)>
Response as_page(const Call& call) {
  try {
    return handler(call);
  } catch (const std::exception&) {
    return refusal_page(call);
  }
}

std::string cookie_for_state(const std::string& state) { return "misstep-login-" + state; }

Response login(const Call& call) {
  const Login begun = begin_login(call.context.db, public_url_of(call), call.fields);
  if (!is_in_frame(call) || call.fields.has("can_store"))
    return {.status = 302,
            .headers = {{"Location", begun.redirect}},
            .cookies = {cross_site_cookie(cookie_for_state(begun.state), begun.secret, "/lti", login_seconds,
                                          is_in_frame(call))}};
  FormFields again;
  for (const char* name : {"iss", "client_id", "login_hint", "lti_message_hint", "lti_deployment_id"}) {
    if (call.fields.has(name)) again[name] = call.fields.text(name);
  }
  return for_platforms(call, doorway(call, "login",
                                     fmt::format(R"(<a href="{}" target="_blank" rel="opener">{}</a>)",
                                                 escape_html(with_query("/lti/login", again)),
                                                 say({"student.open-in-window"}, browsers_language(call)))));
}

Response launch(const Call& call) {
  const std::string name = cookie_for_state(call.fields.text("state", ""));
  const Arrival arrival =
      arrive(call.context, call.gateway,
             verify_launch(call.context, call.gateway, call.fields, cookie_in(call.request, name)));
  // Signing out of the new session must not uncover someone else's.
  if (const std::string earlier = cookie_in(call.request, "misstep-framed"); !earlier.empty())
    call.context.db.write([&] { remove_session(call.context.db, session_key(earlier)); });
  Response response{.status = 303,
                    .headers = {{"Location", "/lti#" + arrival.page}},
                    .cookies = {session_cookie(arrival.token, call.is_secure()),
                                cross_site_cookie(name, "", "/lti", 0, is_in_frame(call))}};
  if (is_in_frame(call)) response.cookies.push_back(framed_session_cookie(arrival.token));
  return response;
}

Response register_platform(const Call& call) {
  require_invitation(call.context, call.fields);
  const std::string invited = origin_of(call.fields.text("openid_configuration"));
  try {
    register_with_platform(call.context, public_url_of(call), call.fields);
  } catch (const std::exception&) {
    return refusal_page(call, invited);
  }
  return for_platforms(call,
                       doorway(call, "registered", say({"teacher.lti-registered"}, browsers_language(call))));
}

}  // namespace

std::vector<Route> lti_routes() {
  return {
      {"GET", "/lti", Access::Anyone, Lane::Reading,
       [](const Call& call) { return for_platforms(call, find_asset({.path = "/"}).value()); }},
      {"GET", "/lti/login", Access::Anyone, Lane::Reading, as_page<login>},
      {"POST", "/lti/login", Access::Anyone, Lane::Reading, as_page<login>},
      {"POST", "/lti/launch", Access::Anyone, Lane::Platforms, as_page<launch>},
      {"GET", "/lti/register/{invitation}", Access::Anyone, Lane::Platforms, as_page<register_platform>},
      // A platform asks for these while it is being waited for, so they cannot share that lane.
      {"GET", "/lti/keys", Access::Anyone, Lane::Passwords,
       [](const Call& call) { return Response{.body = published_keys(call.context.db)}; }},
      {"GET", "/api/classes/{class}/course", Access::Staff, Lane::Reading,
       [](const Call& call) { return course_view(call.staff(), call.lang()); }},
      {"POST", "/api/classes/{class}/course/list", Access::Owner, Lane::Platforms,
       [](const Call& call) { return update_list(call.staff(), call.gateway, call.fields); },
       max_long_body_bytes},
      {"POST", "/api/classes/{class}/course/pick", Access::Staff, Lane::Platforms,
       [](const Call& call) { return pick_link(call.staff(), public_url_of(call), call.fields); }},
      {"POST", "/api/classes/{class}/course/resend", Access::Staff, Lane::Writing,
       [](const Call& call) { resend_grades(call.staff(), call.fields); }},
  };
}

}  // namespace misstep
