#include "store/platforms.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "store/query.hpp"

namespace misstep {
namespace {

std::vector<Platform> select_platforms(Database& db, Id first, Id last) {
  Query query(db, "SELECT * FROM platforms WHERE id BETWEEN ? AND ? ORDER BY id", first, last);
  std::vector<Platform> platforms;
  std::string_view deployments;
  std::string_view sites;
  for (Platform row; query.next(row.id, row.issuer, row.client_id, row.auth_url, row.token_url, row.keys_url,
                                deployments, sites);) {
    Platform& platform = platforms.emplace_back(row);
    for (const std::string_view each : split(deployments, '\n')) platform.deployments.emplace_back(each);
    for (const std::string_view each : split(sites, '\n')) platform.sites.emplace_back(each);
  }
  return platforms;
}

}  // namespace

std::vector<Platform> all_platforms(Database& db) { return select_platforms(db, 1, max_id); }
std::optional<Platform> platform_by_id(Database& db, Id id) { return first_of(select_platforms(db, id, id)); }

void save(Database& db, Platform& platform) {
  platform.id = select_one<Id>(
      db, R"(INSERT INTO platforms VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
      SET auth_url = ?3, token_url = ?4, keys_url = ?5, deployments = ?6, sites = ?7 RETURNING id)",
      platform.issuer, platform.client_id, platform.auth_url, platform.token_url, platform.keys_url,
      fmt::to_string(fmt::join(platform.deployments, "\n")), fmt::to_string(fmt::join(platform.sites, "\n")));
}

void remove_platform(Database& db, Id id) { execute(db, "DELETE FROM platforms WHERE id = ?", id); }

std::vector<std::string> signing_keys(Database& db) {
  return select_all<std::string>(db, "SELECT pem FROM signing_keys ORDER BY id DESC");
}

void add_signing_key(Database& db, const std::string& pem) {
  execute(db, "DELETE FROM signing_keys WHERE id < ? - 1",
          insert(db, "INSERT INTO signing_keys VALUES (NULL, ?)", pem));
}

bool add_ticket(Database& db, const std::string& digest, const std::string& contents, Time now,
                Time expires_at) {
  execute(db, "DELETE FROM tickets WHERE expires_at <= ?", now);
  return execute(db, "INSERT OR IGNORE INTO tickets VALUES (?, ?, ?)", digest, contents, expires_at) > 0;
}

std::optional<std::string> find_ticket(Database& db, const std::string& digest, Time now) {
  return first_of(select_all<std::string>(
      db, "SELECT contents FROM tickets WHERE digest = ? AND expires_at > ?", digest, now));
}

bool remove_ticket(Database& db, const std::string& digest) {
  return execute(db, "DELETE FROM tickets WHERE digest = ?", digest) > 0;
}

}  // namespace misstep
