#include "web/site.hpp"

#include <nlohmann/json.hpp>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "io/secrets.hpp"
#include "people/teachers.hpp"
#include "store/staff.hpp"
#include "web/assets.hpp"

namespace misstep {
namespace {

bool is_post(const Request& request) { return request.method == "POST"; }

/// A platform posts forms, which a launch's own checks guard.
bool takes_form(const Request& request) { return request.path.starts_with("/lti/"); }

bool names_this_machine(std::string host) {
  if (const std::size_t colon = host.rfind(':'); colon != std::string::npos && !host.ends_with(']'))
    host.resize(colon);
  return is_loopback(lower(host));
}

/// Another teacher's class is not there, so far as this one can tell.
Class class_of_staff(const Call& call, Access access) {
  const Id class_id = call.id("class");
  const std::vector<StaffMember> staff = staff_of(call.context.db, class_id);
  const auto member = std::ranges::find(staff, call.teacher.id, &StaffMember::teacher);
  if (member == staff.end()) throw Refusal(Refusal::Unknown, "not-found");
  if (access == Access::Owner && member->assistant) throw Refusal(Refusal::Forbidden, "not-for-assistants");
  return class_by_id(call.context.db, class_id);
}

void authorise(Call& call, Access access) {
  const Visitor visitor =
      call.request.token.empty() ? Visitor{} : visitor_of(call.context, call.request.token);
  call.student = visitor.student.value_or(Student{});
  call.teacher = visitor.teacher.value_or(Teacher{});
  if (access == Access::Anyone) return;
  if (!visitor.student && !visitor.teacher) throw Refusal(Refusal::SignedOut, "signed-out");
  const std::string shown = call.request.header("x-csrf-token");
  if (!same_secret(shown, digest_of("csrf", call.request.token))) {
    if (is_post(call.request)) throw Refusal(Refusal::Forbidden, "bad-token");
    // A page that names its session must not get the work of whoever signed in after it.
    if (!shown.empty()) throw Refusal(Refusal::SignedOut, "signed-out");
  }
  if (access == Access::SignedIn) return;
  if (access == Access::Student ? !visitor.student : !visitor.teacher)
    throw Refusal(Refusal::Forbidden, access == Access::Student ? "students-only" : "teachers-only");
  if (access == Access::Author && !may_read_bank(call.context.db, call.teacher))
    throw Refusal(Refusal::Forbidden, "teachers-only");
  if (access == Access::Staff || access == Access::Owner) call.group = class_of_staff(call, access);
}

unsigned cores(unsigned most) { return std::clamp(std::thread::hardware_concurrency(), 2U, most); }

}  // namespace

const std::vector<Route>& all_routes() {
  static const std::vector<Route> routes = [] {
    std::vector<Route> all;
    for (const auto list : {student_routes, account_routes, class_routes, review_routes, exam_routes,
                            author_routes, library_routes, lti_routes})
      std::ranges::move(list(), std::back_inserter(all));
    return all;
  }();
  return routes;
}

Site::Site(Library& library, SiteOptions options)
    : options_(std::move(options)),
      writing_(Lane::Writing, options_.database, library, &writers_),
      reading_(Lane::Reading, options_.database, library, &writers_, cores(16)),
      // Each hash takes 64 MB.
      passwords_(Lane::Passwords, options_.database, library, &writers_, cores(4)),
      reports_(Lane::Reports, options_.database, library, &writers_),
      drafts_(Lane::Drafts, options_.database, library, &writers_, 2),
      platforms_(Lane::Platforms, options_.database, library, &writers_, 4),
      grade_sender_(options_.database, library, gateway_, &writers_) {
  for (const Route& route : all_routes()) routes_.emplace_back(&route, split(route.path, '/'));
}

Lane& Site::lane(Lane::Kind kind) {
  switch (kind) {
    case Lane::Reading: return reading_;
    case Lane::Writing: return writing_;
    case Lane::Passwords: return passwords_;
    case Lane::Drafts: return drafts_;
    case Lane::Platforms: return platforms_;
    case Lane::Reports: break;
  }
  return reports_;
}

Site::Match Site::match(const Request& request) const {
  const std::vector<std::string_view> pieces = split(request.path, '/');
  Match found;
  for (const auto& [route, pattern] : routes_) {
    const auto fits = [](std::string_view wanted, std::string_view piece) {
      return wanted.starts_with('{') || wanted == piece;
    };
    if (!std::ranges::equal(pattern, pieces, fits)) continue;
    found.path_is_known = true;
    if (route->method != (request.method == "HEAD" ? "GET" : request.method)) continue;
    found.route = route;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      if (pattern[i].starts_with('{'))
        found.names.emplace(pattern[i].substr(1, pattern[i].size() - 2), pieces[i]);
    }
    break;
  }
  return found;
}

std::size_t Site::body_limit(const Request& request) const {
  const Route* route = match(request).route;
  return route != nullptr && !request.token.empty() ? route->max_body : max_body_bytes;
}

void Site::screen(const Request& request, const Match& found) const {
  // The demo has no passwords, so a page elsewhere must not reach it by pointing its own name at this
  // machine.
  if (options_.demo && !names_this_machine(request.header("host")))
    throw Refusal(Refusal::Forbidden, "demo-is-local");
  if (request.too_large)
    throw Refusal(Refusal::TooLarge, "too-large", {{"most", std::to_string(body_limit(request))}});
  if (request.crowded_out) throw Refusal(Refusal::TooOften, "busy");
  if (found.route == nullptr)
    throw Refusal(found.path_is_known ? Refusal::BadInput : Refusal::Unknown,
                  found.path_is_known ? "wrong-method" : "not-found");
  // No form on another site can send this type, which guards signing in as the token guards the rest.
  if (is_post(request) && !takes_form(request) &&
      !lower(request.header("content-type")).starts_with("application/json"))
    throw Refusal(Refusal::BadInput, "needs-json");
}

Response Site::call(const Context& context, const Request& request, const Match& found) {
  Json fields(found.names);
  Call call{.context = context,
            .request = request,
            .fields = Fields(fields),
            .typeset = {request.lang()},
            .site = options_,
            .throttle = throttle_,
            .recaps = recaps_,
            .imports = imports_,
            .gateway = gateway_};
  authorise(call, found.route->access);
  fields = !is_post(request)     ? Json(request.query)
           : takes_form(request) ? Json(form_decoded(request.body))
                                 : parse_object(request.body);
  for (const auto& [name, value] : found.names) fields[name] = value;
  return found.route->handle(call);
}

void Site::handle(const std::shared_ptr<const Request>& request, const std::function<void(Response)>& done) {
  Match found;
  std::optional<Response> at_once;
  try {
    if (request->method == "GET" || request->method == "HEAD") at_once = find_asset(*request);
    found = match(*request);
    if (!at_once) screen(*request, found);
  } catch (const std::exception&) {
    at_once = failure_response(request->lang());
  }
  if (at_once) {
    done(*std::move(at_once));
    return;
  }
  if (found.route->access != Access::Student || !is_post(*request)) return dispatch(request, found, done);
  turnstile_.enter(request->token, [this, request, found, done] {
    dispatch(request, found, [this, request, done](Response response) {
      turnstile_.leave(request->token);
      done(std::move(response));
    });
  });
}

void Site::dispatch(const std::shared_ptr<const Request>& request, const Match& found,
                    const std::function<void(Response)>& done) {
  const auto written = [=, this](Response response) {
    response.outdated ? dispatch(request, found, done) : done(std::move(response));
  };
  const auto decided = [=, this](Response response) {
    response.then ? writing_.add({std::move(response.then), written, request->received_at, request->lang()})
                  : done(std::move(response));
  };
  lane(found.route->lane)
      .add({[this, request, found](const Context& context) { return call(context, *request, found); },
            decided, request->received_at, request->lang()});
}

}  // namespace misstep
