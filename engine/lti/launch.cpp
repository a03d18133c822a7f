#include "lti/launch.hpp"

#include <nlohmann/json.hpp>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "io/secrets.hpp"
#include "lti/registration.hpp"

namespace misstep {
namespace {

constexpr Time skew_seconds = 60;

std::string state_from(const std::string& secret) { return digest_of("state", secret).substr(0, 32); }

void require_claim(bool holds, const std::string& name) {
  if (!holds) throw Refusal(Refusal::Forbidden, "lti-bad-claim", {{"claim", name}});
}

bool takes_deployment(const Platform& platform, const std::string& deployment) {
  return platform.deployments.empty() || contains(platform.deployments, deployment);
}

void check_claims(const Fields& claims, const Platform& platform, const std::string& nonce, Time now) {
  require_claim(claims.text("iss", "") == platform.issuer, "iss");
  const std::vector<std::string> audience = claims.lines("aud");
  require_claim(contains(audience, platform.client_id) &&
                    claims.text("azp", audience.size() == 1 ? platform.client_id : "") == platform.client_id,
                "aud");
  const auto seconds_ago = [&](const char* name) {
    return static_cast<double>(now) - claims.number(name, 0, 1e15, 0);
  };
  if (seconds_ago("exp") > skew_seconds || seconds_ago("nbf") < -skew_seconds ||
      seconds_ago("iat") < -skew_seconds || seconds_ago("iat") > login_seconds + skew_seconds)
    throw Refusal(Refusal::Forbidden, "lti-out-of-time");
  require_claim(same_secret(claims.text("nonce", ""), nonce), "nonce");
  require_claim(claims.text(lti_claim + "version", "") == "1.3.0", "version");
  const std::string deployment = claims.text(lti_claim + "deployment_id", "");
  require_claim(!deployment.empty() && takes_deployment(platform, deployment), "deployment_id");
  require_claim(!claims.text("sub", "").empty(), "sub");
}

Launch read_launch(const Fields& claims, const Platform& platform) {
  const Fields course = fields_under(claims, lti_claim + "context");
  const Fields custom = fields_under(claims, lti_claim + "custom");
  require_claim(!course.text("id", "").empty(), "context");
  Launch launch{
      platform,
      read_member({platform.issuer, claims.text("sub")}, role_among(claims.texts(lti_claim + "roles")),
                  claims, fields_under(claims, lti_claim + "lis").text("person_sourcedid", "")),
      {.platform = platform.id,
       .deployment = claims.text(lti_claim + "deployment_id"),
       .context = course.text("id"),
       .title = course.text("title", course.text("label", "")),
       .members_url = fields_under(claims, "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice")
                          .text("context_memberships_url", "")},
      course.text("label", course.text("title", "")),
      custom.text("time_zone", "UTC")};
  const std::string type = claims.text(lti_claim + "message_type", "");
  if (type == "LtiDeepLinkingRequest") {
    const Fields settings = fields_under(claims, linking_claim + "deep_linking_settings");
    launch.link_request = {settings.text("deep_link_return_url"), settings.text_if_any("data")};
    require_at(platform, launch.link_request->return_url);
    return launch;
  }
  require_claim(type == "LtiResourceLinkRequest", "message_type");
  launch.activity = {
      .resource = fields_under(claims, lti_claim + "resource_link").text("id", ""),
      .token = custom.text("assignment", ""),
      .line_item = fields_under(claims, "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint")
                       .text("lineitem", "")};
  require_claim(!launch.activity.resource.empty(), "resource_link");
  return launch;
}

}  // namespace

Login begin_login(Database& db, const std::string& public_url, const Fields& request) {
  std::vector<Platform> fitting = all_platforms(db);
  std::erase_if(fitting, [&](const Platform& each) {
    return each.issuer != request.text("iss") ||
           each.client_id != request.text("client_id", each.client_id) ||
           (request.has("lti_deployment_id") && !takes_deployment(each, request.text("lti_deployment_id")));
  });
  if (fitting.size() != 1)
    throw Refusal(Refusal::Forbidden, fitting.empty() ? "lti-unregistered" : "lti-which-client");
  const Platform& platform = fitting[0];
  const std::string secret = std::to_string(platform.id) + '-' + random_token();
  FormFields query{{"scope", "openid"},
                   {"response_type", "id_token"},
                   {"response_mode", "form_post"},
                   {"prompt", "none"},
                   {"client_id", platform.client_id},
                   {"redirect_uri", addresses_at(public_url).launch},
                   {"login_hint", request.text("login_hint")},
                   {"state", state_from(secret)},
                   {"nonce", digest_of("nonce", secret)}};
  if (request.has("lti_message_hint")) query["lti_message_hint"] = request.text("lti_message_hint");
  return {with_query(platform.auth_url, query), state_from(secret), secret};
}

Launch verify_launch(const Context& context, Gateway& gateway, const Fields& request,
                     const std::string& secret) {
  if (request.has("error"))
    throw Refusal(Refusal::Forbidden, "lti-login-failed", {{"detail", request.text("error").substr(0, 100)}});
  const std::optional<Platform> platform =
      platform_by_id(context.db, std::strtoll(secret.c_str(), nullptr, 10));
  if (!platform || !same_secret(request.text("state", ""), state_from(secret)))
    throw Refusal(Refusal::Forbidden, "lti-no-login");
  const Json claims = verified_claims(request.text("id_token"), [&](const std::string& id) {
    return gateway.key_of(*platform, id, context.now);
  });
  const std::string nonce = digest_of("nonce", secret);
  check_claims(Fields(claims), *platform, nonce, context.now);
  context.db.write([&] {
    // By then the token is too old in any case.
    if (!add_ticket(context.db, nonce, "", context.now, context.now + (2 * login_seconds)))
      throw Refusal(Refusal::Forbidden, "lti-no-login");
  });
  return read_launch(Fields(claims), *platform);
}

}  // namespace misstep
