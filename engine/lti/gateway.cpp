#include "lti/gateway.hpp"

#include <nlohmann/json.hpp>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "io/secrets.hpp"

namespace misstep {

void require_at(const Platform& platform, const std::string& url) {
  if (!contains(platform.sites, origin_of(url)))
    throw Refusal(Refusal::Forbidden, "lti-other-site",
                  {{"site", origin_of(url)}, {"number", std::to_string(platform.id)}});
}

std::string Gateway::key_of(const Platform& platform, const std::string& id, Time now) {
  constexpr Time fresh_seconds = 3600;
  constexpr std::size_t tries_in_a_minute = 4;
  std::unique_lock outer(mutex_);
  Keys& keys = keys_[platform.keys_url];
  outer.unlock();
  const std::scoped_lock lock(keys.fetching);
  std::erase_if(keys.tries, [now](Time at) { return at < now - 60; });
  if ((!keys.set.contains(id) || now > keys.fetched_at + fresh_seconds) &&
      keys.tries.size() < tries_in_a_minute) {
    keys.tries.push_back(now);
    try {
      const HttpReply reply = send_request({platform.keys_url});
      require_ok(reply);
      keys.set = read_key_set(reply.body);
      keys.fetched_at = now;
    } catch (const Refusal&) {
      if (!keys.set.contains(id)) throw;
    }
  }
  if (!keys.set.contains(id)) throw Refusal(Refusal::Forbidden, "lti-bad-signature");
  return keys.set.at(id);
}

HttpReply Gateway::call(const Context& context, const Platform& platform, const char* scope,
                        HttpRequest request, const std::stop_token& stop) {
  require_at(platform, request.url);
  std::unique_lock lock(mutex_);
  AccessToken& kept = tokens_[{platform.id, scope}];
  AccessToken token = kept;
  lock.unlock();
  if (token.good_until <= context.now) {
    const Json claims{{"iss", platform.client_id},
                      {"sub", platform.client_id},
                      {"aud", platform.token_url},
                      {"jti", random_token()}};
    const HttpReply reply = send_request(
        {platform.token_url,
         {"Accept: application/json"},
         form_encoded({{"grant_type", "client_credentials"},
                       {"client_assertion_type", "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"},
                       {"client_assertion", signed_token(context.db, claims, context.now)},
                       {"scope", scope}})},
        stop);
    require_ok(reply);
    const Json granted = parse_object(reply.body);
    token = {Fields(granted).text("access_token"),
             context.now + static_cast<Time>(Fields(granted).number("expires_in", 0, 1e9, 3600)) - 60};
  }
  request.headers.push_back("Authorization: Bearer " + token.text);
  HttpReply reply = send_request(request, stop);
  lock.lock();
  kept = reply.status == 401 ? AccessToken{} : token;
  return reply;
}

}  // namespace misstep
