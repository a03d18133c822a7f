#include "web/cookies.hpp"

#include <fmt/format.h>

#include "people/sign_in.hpp"

namespace misstep {

std::string session_cookie(const std::string& token, bool secure) {
  return fmt::format("misstep={}; Path=/; HttpOnly; SameSite=Lax; Max-Age={}{}", token,
                     token.empty() ? 0 : session_seconds, secure ? "; Secure" : "");
}

std::string cross_site_cookie(const std::string& name, const std::string& value, const std::string& path,
                              Time seconds, bool in_frame) {
  return fmt::format("{}={}; Path={}; HttpOnly; SameSite=None; Secure; Max-Age={}{}", name, value, path,
                     seconds, in_frame ? "; Partitioned" : "");
}

std::string framed_session_cookie(const std::string& token) {
  return cross_site_cookie("misstep-framed", token, "/", session_seconds, true);
}

std::string cookie_in(const Request& request, const std::string& name) {
  return request.cookies.contains(name) ? request.cookies.at(name) : "";
}

std::string session_token_in(const Request& request) {
  return cookie_in(request, request.cookies.contains("misstep") ? "misstep" : "misstep-framed");
}

}  // namespace misstep
