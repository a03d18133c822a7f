#pragma once

#include <optional>

#include "store/context.hpp"

namespace misstep {

/// Feedback is most of the log by size, and a count has no use for it.
enum class Feedback : std::uint8_t { Omitted, InForce, AsTold };

/// Each list is oldest first.
std::vector<Opening> openings_of(const Context& context, Id student, Feedback feedback = Feedback::Omitted);
std::vector<Opening> openings_of(const Context& context, Id student, const std::string& problem,
                                 Feedback feedback = Feedback::Omitted);
std::optional<Opening> opening_by_id(const Context& context, Id id, Feedback feedback = Feedback::InForce);

/// Every turn of a class as it was told, oldest first, and one at a time. The opening comes without its
/// turns.
void visit_log(const Context& context, Id class_id,
               const std::function<void(const Opening&, const Turn&)>& visit);

/// Each part's last answer, draft and flag, oldest first. It reads no grading, so it can give none away.
std::vector<Turn> last_typed_in(Database& db, Id opening);

struct TurnCount {
  std::size_t turns = 0;
  Id retried = 0;  ///< the turn that has the key
};
TurnCount count_turns(Database& db, Id opening, const std::string& request_key);

/// The student's latest opening of a problem on this seed, outside any assignment.
Id opening_on_seed(Database& db, Id student, const std::string& problem, std::uint64_t seed);
/// All of the same student, problem and assignment, oldest first. A short check stands alone.
std::vector<Id> sibling_openings(Database& db, const Opening& opening);

std::vector<std::string> problems_opened_in(Database& db, Id class_id);
Id opening_of_attempt(Database& db, Id attempt);

/// The furthest hint of a mistake that the student was shown in the problem's other openings.
int hints_seen_elsewhere(Database& db, const Opening& opening, const std::string& mistake);

/// How far the log has come. While that of an opening stands, nothing has happened that bears on it.
struct LogMark {
  Id turn = 0;
  Id opening = 0;
  Id staff_action = 0;
  bool operator==(const LogMark&) const = default;
};
LogMark mark_of(Database& db, const Opening& opening);
LogMark mark_of_log(Database& db);

/// The students who have opened or answered anything since a mark of the whole log.
std::vector<Id> students_since(Database& db, const LogMark& mark);

/// Stores the opening with its files, and gives it its id.
void add_opening(Database& db, const Edition& edition, Opening& opening);

/// Stores the turn with its first grading, and gives it its id.
void add_turn(Database& db, const Opening& opening, Turn& turn);

/// `earlier` are the turns before this one.
void add_grading(Database& db, const Turn& turn, Turns earlier, Version version, Id regrade);

/// Puts the opening's files and numbers in force, for as long as the regrade is.
void add_reopening(Database& db, const Opening& opening, Id regrade);

/// The opening's variant on today's files. Throws ChangedQuestion unless they ask what the student answered.
Variant variant_today(const Context& context, const Opening& opening, const Edition& today);

}  // namespace misstep
