#pragma once

#include <set>
#include "report/record.hpp"

namespace misstep {

/// A student's scores from 0 to 1. They have none in what they have not begun, which is not a zero.
struct Grades {
  Student student;
  std::map<std::string, double> problems{};
  std::map<Id, double> assignments{};  ///< but for those with work to mark
  std::set<std::string> pending{};     ///< the problems whose scores are only those so far
};

/// A class's scores, built up one student at a time.
class Gradebook {
 public:
  explicit Gradebook(const ClassRecord& all);

  void add(const Record& record);

  /// The mean over the problems of the student's assignments that have opened. If these are only follow-ups,
  /// or
  /// none, all that the class has practised joins them. So one student's practice or follow-up lowers nobody
  /// else's total. Nothing for one who has begun none of them.
  [[nodiscard]] std::optional<double> total(const Grades& grades) const;

  std::vector<Grades> rows;
  std::map<std::string, std::shared_ptr<const Scheme>> begun;
  std::set<std::string> assigned;  ///< to anyone

 private:
  Time now_;
  std::set<std::string> practised_;
  std::span<const Assignment> assignments_;
};

}  // namespace misstep
