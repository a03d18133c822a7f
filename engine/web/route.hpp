#pragma once

#include <span>

#include "course/office.hpp"
#include "course/sign_in.hpp"
#include "report/markdown.hpp"
#include "web/lane.hpp"
#include "web/throttle.hpp"

namespace misstep {

/// Who may call a route. It is checked before the handler runs.
enum class Access : std::uint8_t {
  Anyone,
  SignedIn,
  Student,
  Teacher,
  Staff,  ///< a teacher or assistant of the class that the path names
  Owner,  ///< a teacher of that class
};

/// What a handler gets. `fields` holds the body or the query, and the path's {names}.
struct Call {
  const Course& course;
  const Request& request;
  Fields fields;
  Voice voice;
  Student student{};
  Teacher teacher{};
  Class group{};  ///< for Staff and Owner
  bool demo = false;
  Throttle* throttle = nullptr;

  [[nodiscard]] Id id(const std::string& name) const { return fields.whole(name, 1, max_id); }
  [[nodiscard]] Office office() const { return {course, group, teacher.code}; }

  /// For a download: the response, once the staff's log has a note of it.
  [[nodiscard]] Response logged(const std::string& action, const std::string& about,
                                const std::string& detail, const Response& response) const {
    return {.then = [=, noted = group, by = teacher.code](const Course& writing) {
      Office{writing, noted, by}.note(action, about, detail);
      return response;
    }};
  }
};

inline constexpr std::size_t max_body_bytes = 64'000;
inline constexpr std::size_t max_upload_bytes = 8'000'000;

struct Route {
  const char* method;
  const char* path;
  Access access;
  Lane::Kind lane;
  Response (*handle)(const Call&);
  std::size_t max_body = max_body_bytes;
};

std::span<const Route> account_routes();
std::span<const Route> student_routes();
std::span<const Route> class_routes();
std::span<const Route> review_routes();
std::span<const Route> author_routes();

}  // namespace misstep
