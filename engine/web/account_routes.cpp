#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "course/demo.hpp"
#include "course/secrets.hpp"
#include "math/strings.hpp"
#include "store/refusal.hpp"
#include "web/route.hpp"

namespace misstep {
namespace {

Response with_cookie(const std::string& token, bool secure) {
  Response response = json_response({{"csrf", digest_of("csrf", token)}});
  response.headers["Set-Cookie"] =
      fmt::format("misstep={}; Path=/; HttpOnly; SameSite=Lax; Max-Age={}{}", token,
                  token.empty() ? 0 : session_seconds, secure ? "; Secure" : "");
  return response;
}

bool came_by_tls(const Call& call) { return call.request.header("x-forwarded-proto") == "https"; }

Session check(const Call& call, const Credentials& credentials) {
  const std::string account =
      lower((credentials.class_code.empty() ? "" : read_code(credentials.class_code)) + '\n' +
            read_code(credentials.code));
  call.throttle->admit(account, call.course.now);
  const std::optional<Session> session = check_credentials(call.course.db, credentials);
  call.throttle->note(account, session.has_value(), call.course.now);
  if (!session) throw Refusal(Refusal::Forbidden, "wrong-password");
  return *session;
}

Response health(const Call& /*call*/) { return json_response({{"ok", true}}); }

Response who(const Call& call) {
  Json view{{"demo", call.demo}};
  if (call.teacher.id != 0) view["teacher"] = {{"id", call.teacher.code}};
  if (const Student& student = call.student; student.id != 0) {
    const Class group = class_by_id(call.course.db, student.class_id);
    view["student"] = {{"id", student.code},
                       {"name", student.name},
                       {"class", group.code},
                       {"class_title", group.title},
                       {"trial", student.trial}};
  }
  if (view.size() > 1) view["csrf"] = digest_of("csrf", call.request.token);
  return json_response(view);
}

Response sign_in(const Call& call) {
  const Session session = check(call, {std::string(trim(call.fields.text("class", ""))),
                                       call.fields.text("id"), call.fields.text("password")});
  return {.then = [session, secure = came_by_tls(call)](const Course& course) {
    return with_cookie(begin_session(course, session), secure);
  }};
}

Response sign_in_to_demo(const Call& call) {
  if (!call.demo) throw Refusal(Refusal::Unknown, "not-found");
  return with_cookie(begin_session(call.course, demo_visitor(call.course, call.fields.flag("teacher"))),
                     false);
}

Response sign_out(const Call& call) {
  remove_session(call.course.db, session_key(call.request.token));
  return with_cookie("", came_by_tls(call));
}

Response change_password(const Call& call) {
  const bool is_teacher = call.teacher.id != 0;
  const std::string class_code = is_teacher ? "" : class_by_id(call.course.db, call.student.class_id).code;
  const Session session = check(
      call, {class_code, is_teacher ? call.teacher.code : call.student.code, call.fields.text("password")});
  const std::string hash = hash_password(call.fields.text("new_password"));
  return {
      .then = [session, hash, code = call.teacher.code, secure = came_by_tls(call)](const Course& course) {
        Teacher teacher{session.teacher, code, hash};
        session.teacher != 0 ? save(course.db, teacher) : set_password_hash(course.db, session.student, hash);
        return with_cookie(begin_session(course, session), secure);
      }};
}

}  // namespace

std::span<const Route> account_routes() {
  static constexpr std::array routes{
      Route{"GET", "/healthz", Access::Anyone, Lane::Reading, health},
      Route{"GET", "/api/session", Access::Anyone, Lane::Reading, who},
      Route{"POST", "/api/sign-in", Access::Anyone, Lane::Passwords, sign_in},
      Route{"POST", "/api/demo", Access::Anyone, Lane::Writing, sign_in_to_demo},
      Route{"POST", "/api/sign-out", Access::SignedIn, Lane::Writing, sign_out},
      Route{"POST", "/api/password", Access::SignedIn, Lane::Passwords, change_password},
  };
  return routes;
}

}  // namespace misstep
