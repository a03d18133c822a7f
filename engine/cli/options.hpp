#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>

#include "cli/progress_line.hpp"
#include "people/staff.hpp"

namespace misstep {

/// A command's arguments. `request` has the same keys as a line of a batch, or as the body of an HTTP
/// request.
struct Options {
  std::string bank{};
  std::string db{};
  std::string batch{};
  Lang lang = Lang::En;
  bool json = false;
  Json request = Json::object();

  [[nodiscard]] Fields fields() const { return Fields(request); }

  /// By default the bank that was installed with the program, or else the checkout that it was built from.
  [[nodiscard]] std::filesystem::path bank_folder() const;

  /// By default under data/ in a checkout; for an installed program, in the user's own data folder.
  [[nodiscard]] std::filesystem::path database_file(const char* default_name = "misstep.db") const;

  /// For commands that only read: a mistyped name must not pass for an empty class.
  [[nodiscard]] std::filesystem::path existing_database_file() const;
};

/// The bank and the database, open for a command.
struct Workplace {
  explicit Workplace(const Options& given, bool may_create = false);

  Context context();

  /// For the class that `--class` names; without it the default class, or the only one that there is.
  Staff staff();

  const Options& options;
  Library library;
  Database db;
  ProgressLine progress;
};

}  // namespace misstep
