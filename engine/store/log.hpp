#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "store/library.hpp"
#include "tutor/turn.hpp"

namespace misstep {

/// A student's variant of a problem, with what they did on it under the gradings in force.
struct Opening {
  Id id = 0;
  Id student = 0;
  std::string problem{};
  Id assignment = 0;
  std::uint64_t seed = 0;
  std::map<std::string, double> given{};
  Version version{};  ///< the files in force
  Time opened_at = 0;
  std::vector<Turn> turns{};
};

/// Feedback is most of the log by size, and a count has no use for it.
enum class Feedback : std::uint8_t { Omitted, InForce, AsTold };

/// Each list is oldest first.
std::vector<Opening> openings_of(Database& db, Id student, Feedback feedback = Feedback::Omitted);
std::vector<Opening> openings_of(Database& db, Id student, const std::string& problem,
                                 Feedback feedback = Feedback::Omitted);
std::optional<Opening> opening_by_id(Database& db, Id id, Feedback feedback = Feedback::InForce);

/// The student's latest opening of a problem on this seed, outside any assignment.
Id opening_on_seed(Database& db, Id student, const std::string& problem, std::uint64_t seed);
/// The others of the same student, problem and assignment, oldest first.
std::vector<Id> sibling_openings(Database& db, const Opening& opening);

Id opening_of_attempt(Database& db, Id attempt);
Id attempt_with_key(Database& db, Id opening, const std::string& request_key);

/// The furthest hint of a mistake that the student was shown in the problem's other openings.
int hints_seen_elsewhere(Database& db, const Opening& opening, const std::string& mistake);

/// Stores the opening, and gives it its id.
void add_opening(Database& db, Opening& opening);

/// Stores the turn with its first grading, and appends it to the opening.
void add_turn(Database& db, Opening& opening, Turn turn, const std::string& request_key);

/// `earlier` are the turns before this one.
void add_grading(Database& db, const Turn& turn, Turns earlier, Version version, Id regrade);

/// Puts the opening's files and numbers in force, for as long as the regrade is.
void add_reopening(Database& db, const Opening& opening, Id regrade);

/// The problem on the opening's numbers.
Variant variant_of(Database& db, Library& library, const Opening& opening);

/// The same on today's files. Throws ChangedQuestion unless they ask what the student answered.
Variant variant_today(Database& db, Library& library, const Opening& opening, const Edition& today);

}  // namespace misstep
