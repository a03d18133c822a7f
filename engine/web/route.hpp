#pragma once

#include "library/access.hpp"
#include "library/imports.hpp"
#include "lti/gateway.hpp"
#include "people/sign_in.hpp"
#include "people/staff.hpp"
#include "report/markdown.hpp"
#include "study/recap.hpp"
#include "web/lane.hpp"
#include "web/reply.hpp"
#include "web/throttle.hpp"

namespace misstep {

/// Who may call a route. It is checked before the handler runs.
enum class Access : std::uint8_t {
  Anyone,
  SignedIn,
  Student,
  Teacher,
  Author,  ///< a teacher who may read the bank
  Staff,   ///< a teacher or assistant of the class that the path names
  Owner,   ///< a teacher of that class
};

struct SiteOptions {
  std::filesystem::path database;
  bool demo = false;
  std::string public_url{};  ///< the address that students and platforms use
};

/// What a handler gets. `fields` holds the body or the query, and the path's {names}.
struct Call {
  const Context& context;
  const Request& request;
  Fields fields;
  Typesetter typeset;
  Student student{};
  Teacher teacher{};
  Class group{};  ///< for Staff and Owner
  const SiteOptions& site;
  Throttle& throttle;
  Recaps& recaps;
  Imports& imports;
  Gateway& gateway;

  [[nodiscard]] Id id(const std::string& name) const { return fields.whole(name, 1, max_id); }
  [[nodiscard]] Staff staff() const { return {context, group, teacher.code}; }
  [[nodiscard]] Author author() const { return {context, teacher}; }
  [[nodiscard]] bool is_secure() const {
    return request.header("x-forwarded-proto") == "https" || site.public_url.starts_with("https:");
  }
  [[nodiscard]] Lang lang() const { return typeset.lang; }
};

inline constexpr std::size_t max_body_bytes = 64'000;
inline constexpr std::size_t max_long_body_bytes = 1'000'000;
inline constexpr std::size_t max_upload_bytes = 8'000'000;

struct Route {
  /// The handler takes a Call. It returns nothing, a struct, a Pending one, or a whole Response.
  template <class Handler>
  Route(const char* verb, const char* pattern, Access who, Lane::Kind where, Handler handler,
        std::size_t body_limit = max_body_bytes)
      : method(verb), path(pattern), access(who), lane(where), max_body(body_limit) {
    using Reply = std::invoke_result_t<Handler, const Call&>;
    if constexpr (std::is_void_v<Reply>) {
      handle = [handler](const Call& call) { return handler(call), response_to(NoReply{}); };
    } else {
      handle = [handler](const Call& call) { return response_to(handler(call)); };
      reply_type = type_of<Reply>;
    }
  }

  std::string_view method;
  std::string_view path;
  Access access;
  Lane::Kind lane;
  std::size_t max_body;
  std::function<Response(const Call&)> handle;
  std::string (*reply_type)() = type_of<NoReply>;
};

std::vector<Route> account_routes();
std::vector<Route> student_routes();
std::vector<Route> class_routes();
std::vector<Route> review_routes();
std::vector<Route> exam_routes();
std::vector<Route> author_routes();
std::vector<Route> library_routes();
std::vector<Route> lti_routes();

const std::vector<Route>& all_routes();

}  // namespace misstep
