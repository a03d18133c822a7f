#include "cli/options.hpp"

#include <cstdlib>

#include "base/refusal.hpp"
#include "io/clock.hpp"

namespace misstep {
namespace {

namespace fs = std::filesystem;

fs::path installed_bank() {
  return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "misstep";
}
bool is_installed() { return fs::is_directory(installed_bank() / "problems"); }

fs::path user_data_folder() {
  if (const char* folder = std::getenv("XDG_DATA_HOME")) return fs::path(folder) / "misstep";
  const char* home = std::getenv("HOME");
  return home != nullptr ? fs::path(home) / ".local" / "share" / "misstep" : fs::current_path();
}

}  // namespace

fs::path Options::bank_folder() const {
  if (!bank.empty()) return bank;
  return is_installed() ? installed_bank() : fs::path(MISSTEP_SOURCE_DIR);
}

fs::path Options::database_file(const char* default_name) const {
  if (!db.empty()) return db;
  const fs::path folder = is_installed() ? user_data_folder() : fs::path(MISSTEP_SOURCE_DIR) / "data";
  fs::create_directories(folder);
  return folder / default_name;
}

fs::path Options::existing_database_file() const {
  fs::path file = database_file();
  if (!fs::exists(file)) throw Refusal(Refusal::BadInput, "no-database", {{"file", file.string()}});
  return file;
}

Workplace::Workplace(const Options& given, bool may_create)
    : options(given),
      library(given.bank_folder()),
      db(may_create ? given.database_file() : given.existing_database_file()) {}

Context Workplace::context() {
  return {db, library, time_now(), std::bind_front(&ProgressLine::show, &progress)};
}

Staff Workplace::staff() {
  const std::vector<Class> classes = all_classes(db);
  const std::string fallback = classes.size() == 1 ? classes.front().code : default_class;
  return {context(), class_named(db, options.fields().text("class", fallback)), command_line};
}

}  // namespace misstep
