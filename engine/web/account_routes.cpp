#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "io/secrets.hpp"
#include "store/courses.hpp"
#include "teaching/demo_visit.hpp"
#include "web/cookies.hpp"
#include "web/route.hpp"

namespace misstep {
namespace {

struct Cookie {
  std::string csrf;
  std::map<std::string, std::string> headers;
  MISSTEP_FIELDS(csrf)
};

struct TeacherView {
  std::string id;
  MISSTEP_FIELDS(id)
};

struct StudentView {
  std::string id, name, class_, class_title;
  bool trial;
  MISSTEP_FIELDS(id, name, class_, class_title, trial)
};

struct SessionView {
  bool demo;
  std::optional<TeacherView> teacher{};
  std::optional<StudentView> student{};
  std::optional<std::string> csrf{};
  std::optional<std::string> public_url{};
  MISSTEP_FIELDS(demo, teacher, student, csrf, public_url)
};

Cookie with_cookie(const std::string& token, bool secure) {
  return {digest_of("csrf", token), {{"Set-Cookie", session_cookie(token, secure)}}};
}

Session check(const Call& call, const Credentials& credentials) {
  const std::string account =
      lower((credentials.class_code.empty() ? "" : read_code(credentials.class_code)) + '\n' +
            plain_code(read_code(credentials.code)));
  call.throttle.admit(account, call.context.now);
  const std::optional<Session> session = check_credentials(call.context.db, credentials);
  call.throttle.note(account, session.has_value(), call.context.now);
  if (!session) throw Refusal(Refusal::Forbidden, "wrong-password");
  return *session;
}

SessionView who(const Call& call) {
  SessionView view{call.site.demo};
  if (call.teacher.id != 0) view.teacher = {call.teacher.code};
  if (const Student& student = call.student; student.id != 0) {
    const Class group = class_by_id(call.context.db, student.class_id);
    view.student = {student.code, student.name, group.code, group.title, student.trial};
  }
  if (view.teacher || view.student) view.csrf = digest_of("csrf", call.request.token);
  if (view.teacher && !call.site.public_url.empty()) view.public_url = call.site.public_url;
  return view;
}

Pending<Cookie> sign_in(const Call& call) {
  const Session session = check(call, {std::string(trim(call.fields.text("class", ""))),
                                       call.fields.text("id"), call.fields.text("password")});
  return [session, secure = call.is_secure()](const Context& context) {
    return with_cookie(begin_session(context, session), secure);
  };
}

struct DemoEntry : Cookie {
  using Extends = Cookie;
  std::string page;
  MISSTEP_FIELDS(page)
};

DemoEntry sign_in_to_demo(const Call& call) {
  if (!call.site.demo) throw Refusal(Refusal::Unknown, "not-found");
  const DemoVisit visit = visit_demo(call.context, call.fields);
  return {with_cookie(begin_session(call.context, visit.session), false), visit.page};
}

Cookie sign_out(const Call& call) {
  remove_session(call.context.db, session_key(call.request.token));
  return with_cookie("", call.is_secure());
}

Pending<Cookie> change_password(const Call& call) {
  const bool is_teacher = call.teacher.id != 0;
  const std::string class_code = is_teacher ? "" : class_by_id(call.context.db, call.student.class_id).code;
  const Session session = check(
      call, {class_code, is_teacher ? call.teacher.code : call.student.code, call.fields.text("password")});
  const std::string hash = hash_password(call.fields.text("new_password"));
  return [session, hash, code = call.teacher.code, secure = call.is_secure()](const Context& context) {
    Teacher teacher{session.teacher, code, hash};
    session.teacher != 0 ? save(context.db, teacher) : set_password_hash(context.db, session.student, hash);
    return with_cookie(begin_session(context, session), secure);
  };
}

/// Makes the account that a platform's launch created one with the account whose password is given.
Pending<NoReply> join_account(const Call& call) {
  if (!call.teacher.password_hash.empty() || call.site.demo)
    throw Refusal(Refusal::NotNow, "lti-has-account");
  const Session own = check(call, {"", call.fields.text("id"), call.fields.text("password")});
  return [made = call.teacher.id, own](const Context& context) {
    merge_teacher(context.db, made, own.teacher);
    return NoReply{};
  };
}

}  // namespace

std::vector<Route> account_routes() {
  return {
      {"GET", "/healthz", Access::Anyone, Lane::Writing,
       [](const Call& call) {
         call.context.db.probe();
         return ByName<bool>{{"ok", true}};
       }},
      {"GET", "/api/session", Access::Anyone, Lane::Reading, who},
      {"POST", "/api/sign-in", Access::Anyone, Lane::Passwords, sign_in},
      {"POST", "/api/demo", Access::Anyone, Lane::Writing, sign_in_to_demo},
      {"POST", "/api/sign-out", Access::SignedIn, Lane::Writing, sign_out},
      {"POST", "/api/password", Access::SignedIn, Lane::Passwords, change_password},
      {"POST", "/api/join-account", Access::Teacher, Lane::Passwords, join_account},
  };
}

}  // namespace misstep
