#pragma once

#include "base/shape.hpp"
#include "io/fields.hpp"
#include "store/context.hpp"
#include "store/platforms.hpp"

namespace misstep {

/// What a platform must know of this server.
struct ToolAddresses {
  std::string login, launch, keys;
  MISSTEP_FIELDS(login, launch, keys)
};

ToolAddresses addresses_at(const std::string& public_url);

/// Reads `issuer`, `client_id`, `auth_url`, `token_url`, `keys_url`, and the lists `deployment` and `site`.
Platform add_platform(Database& db, const Fields& request);

/// Adds a `site` to the `platform` with that number.
void allow_site(Database& db, const Fields& request);
void forget_platform(Database& db, const Fields& request);

/// The address to paste into a platform. It works once, within a week.
std::string invite_platform(Database& db, const std::string& public_url, Time now);

/// Refuses unless the request's `invitation` is good.
void require_invitation(const Context& context, const Fields& request);

/// Dynamic registration. Reads `invitation`, `openid_configuration` and `registration_token`.
void register_with_platform(const Context& context, const std::string& public_url, const Fields& request);

}  // namespace misstep
