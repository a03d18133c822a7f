#include "lti/registration.hpp"

#include <nlohmann/json.hpp>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "io/secrets.hpp"
#include "lti/gateway.hpp"

namespace misstep {
namespace {

constexpr Time invitation_seconds = 7 * 24 * 3600;
constexpr const char* tool_configuration = "https://purl.imsglobal.org/spec/lti-tool-configuration";

std::string invitation_in(const Fields& request) {
  return digest_of("invitation", request.text("invitation", ""));
}

void add_site(Platform& platform, const std::string& url) {
  if (const std::string origin = origin_of(url); !contains(platform.sites, origin))
    platform.sites.push_back(origin);
}

Platform platform_numbered(Database& db, const Fields& request) {
  const std::optional<Platform> platform = platform_by_id(db, request.whole("platform", 1, max_id));
  if (!platform) throw Refusal(Refusal::Unknown, "not-found");
  return *platform;
}

Json description_of_tool(const std::string& public_url) {
  const ToolAddresses at = addresses_at(public_url);
  const Json linking{{"type", "LtiDeepLinkingRequest"},
                     {"target_link_uri", at.launch},
                     {"label", "Misstep"},
                     {"placements", Json::array({"ContentArea", "assignment_selection", "link_selection"})}};
  return {{"application_type", "web"},
          {"response_types", Json::array({"id_token"})},
          {"grant_types", Json::array({"implicit", "client_credentials"})},
          {"initiate_login_uri", at.login},
          {"redirect_uris", Json::array({at.launch})},
          {"client_name", "Misstep"},
          {"jwks_uri", at.keys},
          {"token_endpoint_auth_method", "private_key_jwt"},
          {"scope", std::string(score_scope) + ' ' + members_scope},
          {tool_configuration,
           {{"domain", public_url.substr(public_url.find("//") + 2)},
            {"target_link_uri", at.launch},
            {"claims", Json::array({"iss", "sub", "name", "given_name", "family_name", "email"})},
            {"custom_parameters", {{"time_zone", "$Person.address.timezone"}}},
            {"https://canvas.instructure.com/lti/privacy_level", "public"},
            {"messages", Json::array({linking})}}}};
}

}  // namespace

ToolAddresses addresses_at(const std::string& public_url) {
  const std::string origin = origin_of(public_url);
  return {origin + "/lti/login", origin + "/lti/launch", origin + "/lti/keys"};
}

Platform add_platform(Database& db, const Fields& request) {
  Platform platform{0,
                    request.prose("issuer", 500),
                    request.prose("client_id", 500),
                    request.text("auth_url"),
                    request.text("token_url"),
                    request.text("keys_url"),
                    request.lines("deployment")};
  for (const std::string& url : {platform.issuer, platform.auth_url, platform.token_url, platform.keys_url})
    add_site(platform, url);
  for (const std::string& url : request.lines("site")) add_site(platform, url);
  db.write([&] { save(db, platform); });
  return platform;
}

void allow_site(Database& db, const Fields& request) {
  db.write([&] {
    Platform platform = platform_numbered(db, request);
    add_site(platform, request.text("site"));
    save(db, platform);
  });
}

void forget_platform(Database& db, const Fields& request) {
  db.write([&] { remove_platform(db, platform_numbered(db, request).id); });
}

std::string invite_platform(Database& db, const std::string& public_url, Time now) {
  const std::string origin = origin_of(public_url);
  const std::string token = random_token();
  db.write([&] { add_ticket(db, digest_of("invitation", token), "", now, now + invitation_seconds); });
  return origin + "/lti/register/" + token;
}

void require_invitation(const Context& context, const Fields& request) {
  if (!find_ticket(context.db, invitation_in(request), context.now))
    throw Refusal(Refusal::Forbidden, "lti-uninvited");
}

void register_with_platform(const Context& context, const std::string& public_url, const Fields& request) {
  require_invitation(context, request);
  std::vector<std::string> headers{"Accept: application/json"};
  if (request.has("registration_token"))
    headers.push_back("Authorization: Bearer " + request.text("registration_token"));
  const auto exchange = [](const HttpRequest& sent) {
    const HttpReply reply = send_request(sent);
    require_ok(reply);
    return parse_object(reply.body);
  };
  const std::string address = request.text("openid_configuration");
  const Json configuration = exchange({address, headers});
  const Fields about(configuration);
  // Or one site could speak for another's users.
  if (origin_of(about.text("issuer")) != origin_of(address))
    throw Refusal(Refusal::Forbidden, "lti-other-issuer");
  headers.emplace_back("Content-Type: application/json");
  const Json outcome = exchange(
      {about.text("registration_endpoint"), headers, description_of_tool(origin_of(public_url)).dump()});
  Json platform{{"issuer", about.text("issuer")},
                {"client_id", Fields(outcome).text("client_id")},
                {"auth_url", about.text("authorization_endpoint")},
                {"token_url", about.text("token_endpoint")},
                {"keys_url", about.text("jwks_uri")},
                {"site", about.text("registration_endpoint")}};
  // Canvas deploys one registration many times.
  if (fields_under(about, "https://purl.imsglobal.org/spec/lti-platform-configuration")
          .text("product_family_code", "") != "canvas")
    platform["deployment"] = fields_under(Fields(outcome), tool_configuration).text("deployment_id", "");
  context.db.write([&] {
    if (!remove_ticket(context.db, invitation_in(request)))
      throw Refusal(Refusal::Forbidden, "lti-uninvited");
    add_platform(context.db, Fields(platform));
  });
}

}  // namespace misstep
