#pragma once

#include <set>
#include "bank/bank.hpp"
#include "store/database.hpp"
#include "tutor/opening.hpp"

namespace misstep {

// Teachers' own problems: a draft, and each version that was published.

struct Authored {
  std::string id{};
  Id owner = 0;  ///< 0 once their account is removed
  bool shared = false;
  std::string chapter{};
  int published = 0;  ///< the version in force, if any
};

/// In each of their ids, so that a file's id costs no query.
inline constexpr char authored_mark = '~';

/// The newest first.
std::vector<Authored> all_authored(Database& db);
std::optional<Authored> find_authored(Database& db, const std::string& id);

/// Returns the new problem's id, which starts with `name`.
std::string add_authored(Database& db, const std::string& name, Id owner);
void save(Database& db, const Authored& problem);
int count_authored(Database& db, Id owner);

/// False if an assignment or a student's work holds it.
bool remove_authored(Database& db, const std::string& id);

struct Draft {
  int revision = 0;
  std::string saved_by{}, problem{}, rubric{};
};

Draft draft_of(Database& db, const std::string& id);
void save(Database& db, const std::string& id, const Draft& draft);

struct PublishedVersion {
  int number = 0;
  Version version{};
  std::string by{};
  Time at = 0;
};

/// The newest first.
std::vector<PublishedVersion> versions_of(Database& db, const std::string& id);
std::optional<Version> version_in_force(Database& db, const std::string& id);

/// Puts it in force.
void add_version(Database& db, const std::string& id, const PublishedVersion& published);

/// The problems that a teacher's classes are assigned, or may practise by name.
std::set<std::string> problems_given_by(Database& db, Id teacher);

/// Gives `heir` those of the owner's problems that the heir's classes have.
void hand_over(Database& db, Id owner, Id heir);

}  // namespace misstep
