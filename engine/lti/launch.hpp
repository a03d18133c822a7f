#pragma once

#include "lti/gateway.hpp"
#include "lti/member.hpp"

namespace misstep {

inline constexpr Time login_seconds = 600;
inline const std::string lti_claim = "https://purl.imsglobal.org/spec/lti/claim/";
inline const std::string linking_claim = "https://purl.imsglobal.org/spec/lti-dl/claim/";

/// A login stores nothing. The browser keeps `secret` in a cookie named after `state`, and the nonce is made
/// of it.
struct Login {
  std::string redirect, state, secret;
};

/// Reads OpenID's `iss`, `login_hint`, `client_id`, `lti_deployment_id` and `lti_message_hint`.
Login begin_login(Database& db, const std::string& public_url, const Fields& request);

/// Where a platform waits for the link that a teacher picks.
struct LinkRequest {
  std::string return_url;
  std::optional<std::string> data;
  MISSTEP_FIELDS(return_url, data)
};

struct Launch {
  Platform platform;
  Member member;
  LinkedCourse course;  ///< with no id and no class
  std::string course_label, time_zone;
  Activity activity{};  ///< with no course and no assignment
  std::optional<LinkRequest> link_request{};
};

/// Reads `id_token` and `state`, and uses the nonce up. `secret` is from the cookie of that state.
Launch verify_launch(const Context& context, Gateway& gateway, const Fields& request,
                     const std::string& secret);

}  // namespace misstep
