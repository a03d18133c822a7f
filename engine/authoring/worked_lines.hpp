#pragma once

#include <map>
#include "base/wording.hpp"
#include "math/steps.hpp"

namespace misstep {

/// A choice that a worked example leaves open.
struct Doubt {
  std::string key;
  Wording question;
  std::vector<std::pair<std::string, Wording>> options;  ///< each with its value
  std::string chosen;
};

/// What a teacher has settled: a value for a doubt's key, and a name for "name:N", the Nth step.
using Choices = std::map<std::string, std::string>;

/// Notes the doubt, and returns the teacher's choice if it is one of the options, or else `doubt.chosen`.
std::string settle(Doubt doubt, const Choices& choices, std::vector<Doubt>& doubts);

/// A value that lines of working may use.
struct KnownValue {
  std::string name;
  double value;
  std::string described;  ///< as the teacher knows it
  bool is_percent = false;
  std::size_t list_length = 1;  ///< of the list of numbers that it stands in
};

struct WorkedStep {
  std::size_t line;  ///< from 1
  std::string text;  ///< of that line
  std::string label, unit;
  Expr written;  ///< its result
  double value;  ///< from unrounded numbers
};

struct WorkedLines {
  std::vector<Step> steps{};  ///< the known values as givens, then one for each of `worked`
  std::vector<WorkedStep> worked{};
  std::size_t answer = 0;   ///< in `worked`
  std::vector<int> uses{};  ///< beside `steps`
  std::vector<Doubt> doubts{};
  bool has_unsourced = false;  ///< a number that may have been worked out in the head
};

/// Turns sums on ordinary numbers into formulas on the values that they came from. Refuses false arithmetic,
/// and a line that it cannot follow.
WorkedLines read_worked_lines(const std::vector<std::string>& lines, const std::vector<KnownValue>& known,
                              const Choices& choices);

}  // namespace misstep
