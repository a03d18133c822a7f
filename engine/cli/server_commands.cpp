#include <fmt/format.h>

#include <csignal>
#include <iostream>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "io/clock.hpp"
#include "teaching/demo.hpp"
#include "web/server.hpp"

namespace misstep {

ExitStatus serve_command(const Options& options) {
  const Fields request = options.fields();
  const bool demo = request.flag("demo");
  const std::string host = request.text("host", "127.0.0.1");
  const auto port = static_cast<int>(request.whole("port", 0, 65535, 8080));
  if (demo && !contains(std::array{"127.0.0.1", "::1", "localhost"}, host))
    throw Refusal(Refusal::Unknown, "demo-is-local");
  std::string public_url(trim(request.text("public_url", "")));
  if (public_url.ends_with('/')) public_url.pop_back();
  if (!public_url.empty() && !public_url.starts_with("http://") && !public_url.starts_with("https://"))
    refuse_field("--public-url", "like https://misstep.example.org");
  Library library(options.bank_folder());
  // Now, so that no student waits for a large bank to be listed.
  library.contents();
  const std::filesystem::path file = options.database_file(demo ? "demo.db" : "misstep.db");
  {
    Database db(file);
    if (demo) prepare_demo({db, library, time_now()});
    if (!has_teachers(db) && all_platforms(db).empty()) print_note(words(options, "no-teachers"));
  }
  // Blocked before any thread starts, so that this one alone receives them.
  sigset_t stop;
  sigemptyset(&stop);
  for (const int signal : {SIGINT, SIGTERM}) sigaddset(&stop, signal);
  pthread_sigmask(SIG_BLOCK, &stop, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  Site site(library, {file, demo, public_url});
  const Server server(site, host, port);
  const std::string address =
      fmt::format("http://{}:{}", contains(host, ':') ? '[' + host + ']' : host, server.port());
  print_outcome(options, {{"address", address}}, demo ? "serving-demo" : "serving");
  std::cout.flush();
  int received = 0;
  sigwait(&stop, &received);
  return Done;
}

ExitStatus backup_command(const Options& options) {
  const std::string file = options.fields().text("file");
  Database(options.existing_database_file()).back_up(file);
  return print_outcome(options, {{"file", file}}, "wrote");
}

}  // namespace misstep
