#pragma once

#include <functional>
#include <map>
#include <string>

#include "course/course.hpp"
#include "report/json.hpp"

namespace misstep {

struct Request {
  std::string method{};
  std::string path{};
  std::map<std::string, std::string> query{};
  std::map<std::string, std::string> headers{};  ///< by lower-case name
  std::string token{};                           ///< from the session cookie
  std::string body{};
  bool too_large = false;
  bool crowded_out = false;  ///< its body was dropped, because too many others were being held
  Time received_at = 0;

  [[nodiscard]] std::string header(const std::string& name) const {
    return headers.contains(name) ? headers.at(name) : "";
  }
  [[nodiscard]] Lang lang() const {
    return find_language(query.contains("lang") ? query.at("lang") : "").value_or(Lang::En);
  }
};

enum class LaneKind : std::uint8_t {
  Reading,    ///< students' pages
  Writing,    ///< jobs that wait together share one commit, and none is answered before it
  Passwords,  ///< hashing, which is slow on purpose
  Reports,    ///< teachers' pages
};

struct Response {
  unsigned status = 200;
  std::string type = "application/json";
  std::string body{};
  std::map<std::string, std::string> headers{};
  /// For work that is slow and writes too: the rest of it, and where that is done.
  std::function<Response(const Course&)> then{};
  LaneKind lane = LaneKind::Writing;
};

Response json_response(const Json& value);

/// The name is the program's own, never a user's.
Response download(const std::string& name, const std::string& type, std::string body);

/// The exception under way, as a status and a reason.
Response failure_response(Lang lang);

}  // namespace misstep
