#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "io/clock.hpp"
#include "lti/jwt.hpp"
#include "lti/registration.hpp"

namespace misstep {
namespace {

struct PlatformRow {
  Id number;
  std::string issuer, client_id;
  std::vector<std::string> deployments, sites;
  MISSTEP_FIELDS(number, issuer, client_id, deployments, sites)
};

struct ToolView : ToolAddresses {
  using Extends = ToolAddresses;
  std::vector<PlatformRow> platforms{};
  MISSTEP_FIELDS(platforms)
};

ExitStatus change_platform(const Options& options, void (*change)(Database&, const Fields&)) {
  Database db(options.existing_database_file());
  change(db, options.fields());
  return print_outcome(options);
}

}  // namespace

ExitStatus lti_command(const Options& options) {
  Database db(options.database_file());
  ToolView view{addresses_at(options.fields().text("public_url", "https://your-server"))};
  for (const Platform& each : all_platforms(db))
    view.platforms.push_back({each.id, each.issuer, each.client_id, each.deployments, each.sites});
  if (options.json) return print_outcome(options, view);
  print(
      words(options, "lti-settings", {{"login", view.login}, {"launch", view.launch}, {"keys", view.keys}}));
  return print_rows(options, view.platforms);
}

ExitStatus lti_invite_command(const Options& options) {
  Database db(options.database_file());
  return print_outcome(options,
                       {{"address", invite_platform(db, options.fields().text("public_url"), time_now())}},
                       "lti-invited");
}

ExitStatus lti_add_command(const Options& options) {
  Database db(options.database_file());
  const Platform added = add_platform(db, options.fields());
  return print_outcome(options,
                       PlatformRow{added.id, added.issuer, added.client_id, added.deployments, added.sites});
}

ExitStatus lti_allow_command(const Options& options) { return change_platform(options, allow_site); }
ExitStatus lti_remove_command(const Options& options) { return change_platform(options, forget_platform); }

ExitStatus lti_rotate_command(const Options& options) {
  Database db(options.existing_database_file());
  rotate_key(db);
  return print_outcome(options);
}

}  // namespace misstep
