#pragma once

#include "report/record.hpp"

namespace misstep {

/// A student's scores from 0 to 1. They have none in what they have not begun, which is not a zero.
struct Grades {
  Student student;
  std::map<std::string, double> problems{};
  std::map<Id, double> assignments{};
};

struct Gradebook {
  std::vector<Grades> rows;
  std::map<std::string, const Problem*> opened;

  void add(const Record& record, std::span<const Assignment> assignments);
};

}  // namespace misstep
