#pragma once

#include <map>
#include <stop_token>
#include <string>
#include <vector>

#include "base/refusal.hpp"

namespace misstep {

using FormFields = std::map<std::string, std::string>;

std::string form_encoded(const FormFields& fields);
FormFields form_decoded(std::string_view body);
std::string with_query(const std::string& url, const FormFields& fields);

/// As in "https://example.org:8443". Refuses an address that is not HTTPS, unless it is on loopback.
std::string origin_of(const std::string& url);

struct HttpRequest {
  std::string url;
  std::vector<std::string> headers{};
  std::string body{};  ///< with one, it is a POST
};

struct HttpReply {
  long status = 0;
  std::string body{};
  std::string next_page{};

  [[nodiscard]] bool is_ok() const { return status / 100 == 2; }
};

/// It follows no redirect. Refuses if no whole reply comes within the limits on time and size.
HttpReply send_request(const HttpRequest& request, const std::stop_token& stop = {});

/// Refuses with the status and the start of the body, unless the reply is a success.
void require_ok(const HttpReply& reply);
Refusal refusal_of(const HttpReply& reply);

/// Of a host in lower case, with no port.
bool is_loopback(std::string_view host);

}  // namespace misstep
