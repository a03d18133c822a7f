#pragma once

#include <functional>
#include <map>
#include <string>

#include "io/files.hpp"
#include "store/context.hpp"

namespace misstep {

struct Request {
  std::string method{};
  std::string path{};
  std::map<std::string, std::string> query{};
  std::map<std::string, std::string> headers{};  ///< by lower-case name
  std::map<std::string, std::string> cookies{};
  std::string token{};  ///< from the session cookie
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

struct Response {
  unsigned status = 200;
  std::string type = "application/json";
  std::string body{};
  std::map<std::string, std::string> headers{};
  std::vector<std::string> cookies{};
  std::shared_ptr<const ScratchFile> file{};       ///< in place of the body
  std::function<Response(const Context&)> then{};  ///< what is left for the writing lane
  bool outdated = false;                           ///< it came too late there, and must be decided anew
};

/// `sites`, with spaces between them, may frame the page and take its forms.
std::string security_policy(const std::string& sites = "");

/// The name is the program's own, never a user's.
inline std::map<std::string, std::string> as_download(const std::string& name) {
  return {{"Content-Disposition", "attachment; filename=\"" + name + '"'}};
}

/// The exception under way, as a status and a reason.
Response failure_response(Lang lang);

}  // namespace misstep
