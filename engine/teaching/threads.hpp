#pragma once

#include <set>
#include "study/disclosure.hpp"

namespace misstep {

/// Which threads a teacher wants to see. What is empty admits all.
struct ThreadFilter {
  /// By student, problem, part, skill, date or mistake, which may also be a misconception's id.
  std::map<std::string, std::string> labels;
  std::vector<Id> attempts;
};

/// A turn with what only a teacher may see of it.
struct ThreadTurn : TurnView {
  using Extends = TurnView;
  std::string at;
  double score;
  bool sure;
  std::vector<std::string> mistakes{};
  std::optional<std::string> slip{};
  MISSTEP_FIELDS(at, score, sure, mistakes, slip)
};

/// What a thread can be found by: for each field of a filter, the values that it has.
using Labels = std::map<std::string, std::set<std::string>>;

/// One student's turns in one part: what they typed, on which numbers, and what they were told.
struct Thread {
  std::string student, name, problem, title, part;
  std::ptrdiff_t number;
  std::string statement, ask;
  std::map<std::string, double> given;
  std::string answer;
  std::vector<ThreadTurn> turns{};
  Labels labels{};
  Nullable<std::string> assignment{};  ///< its title; none for practice
  Id hand_score = 0;
  MISSTEP_FIELDS(student, name, problem, title, part, number, statement, ask, given, answer, turns, labels,
                 assignment, hand_score)
};

/// A part that a teacher can score though it has no answer.
struct MarkablePart {
  Id assignment;
  std::string title, part;
  std::size_t number;
  MISSTEP_FIELDS(assignment, title, part, number)
};

struct ThreadPage {
  std::size_t total = 0;  ///< of all that match
  std::vector<Thread> threads{};
  std::vector<MarkablePart> markable{};  ///< where one student and one assigned problem are asked for
  MISSTEP_FIELDS(total, threads, markable)
};

/// Up to `most` threads, after the first `skip`.
ThreadPage threads_view(const ClassRecord& all, const ThreadFilter& filter, const Typesetter& typeset,
                        std::size_t skip, std::size_t most);

}  // namespace misstep
