#pragma once

#include "web/exchange.hpp"

namespace misstep {

/// An empty token takes it away.
std::string session_cookie(const std::string& token, bool secure);

/// One that other sites' requests carry too. In a frame it is kept apart for that site, which browsers allow
/// where they block third-party cookies.
std::string cross_site_cookie(const std::string& name, const std::string& value, const std::string& path,
                              Time seconds, bool in_frame);

/// For a frame on another site, which is not sent the usual one.
std::string framed_session_cookie(const std::string& token);

std::string cookie_in(const Request& request, const std::string& name);
std::string session_token_in(const Request& request);

}  // namespace misstep
