#pragma once

#include <set>
#include "report/record.hpp"

namespace misstep {

/// A student's scores from 0 to 1. They have none in what they have not begun, which is not a zero.
struct Grades {
  Student student;
  std::map<std::string, double> problems{};
  std::map<Id, double> assignments{};
};

/// A class's scores, built up one student at a time.
class Gradebook {
 public:
  explicit Gradebook(const ClassRecord& all);

  void add(const Record& record);

  /// The mean over the problems of the assignments that have opened or, if there are none, over all that the
  /// class has begun. So one student's practice lowers nobody's total. Nothing for one who has begun none of
  /// them.
  [[nodiscard]] std::optional<double> total(const Grades& grades) const;

  std::vector<Grades> rows;
  std::map<std::string, const Problem*> begun;
  std::set<std::string> assigned;

 private:
  std::span<const Assignment> assignments_;
};

}  // namespace misstep
