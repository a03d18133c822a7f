#pragma once

#include "report/markdown.hpp"
#include "report/record.hpp"
#include "study/disclosure.hpp"

namespace misstep {

struct QueuedAnswer {
  std::string student, name;
  Id attempt;
  Id replaces;  ///< the hand score in force
  double score;
  std::string right;  ///< on this student's numbers
  std::vector<TurnView> turns{};
  MISSTEP_FIELDS(student, name, attempt, replaces, score, right, turns)
};

/// Answers that are there for one reason, or came of one mistake.
struct QueueGroup {
  std::string key;  ///< written, unread, near, changed, wrong, marked, or a diagnosis after "="
  std::string name;
  std::vector<QueuedAnswer> answers{};
  MISSTEP_FIELDS(key, name, answers)
};

struct UsedComment {
  double score;
  std::string reason;
  bool operator==(const UsedComment&) const = default;
  MISSTEP_FIELDS(score, reason)
};

struct QueuePart {
  std::string problem, part, title, ask;  ///< the question on one student's numbers
  std::size_t number;
  std::size_t waiting = 0;  ///< answers that a teacher should look at one by one
  std::vector<QueueGroup> groups{};
  std::vector<UsedComment> comments{};
  MISSTEP_FIELDS(problem, part, title, ask, number, waiting, groups, comments)
};

/// What there is to mark in the selected assignment, part by part. An exam's paper comes once its time has
/// ended. Only the part that is named has its groups.
std::vector<QueuePart> marking_queue(const ClassRecord& all, const std::string& problem,
                                     const std::string& part, const Typesetter& typeset);

}  // namespace misstep
