#pragma once

#include <string>
#include <vector>

#include "store/database.hpp"

namespace misstep {

/// One registration with a school's Moodle, Canvas or the like.
struct Platform {
  Id id = 0;
  std::string issuer{}, client_id{}, auth_url{}, token_url{}, keys_url{};
  std::vector<std::string> deployments{};  ///< with none, any
  std::vector<std::string> sites{};        ///< the origins that may frame a page, and that may be called
};

std::vector<Platform> all_platforms(Database& db);
std::optional<Platform> platform_by_id(Database& db, Id id);

/// It takes the place of one with the same issuer and client id.
void save(Database& db, Platform& platform);
void remove_platform(Database& db, Id id);

/// In PEM, the newest first.
std::vector<std::string> signing_keys(Database& db);

/// Only the one before it stays.
void add_signing_key(Database& db, const std::string& pem);

/// False if it is there already.
bool add_ticket(Database& db, const std::string& digest, const std::string& contents, Time now,
                Time expires_at);
std::optional<std::string> find_ticket(Database& db, const std::string& digest, Time now);
bool remove_ticket(Database& db, const std::string& digest);

}  // namespace misstep
