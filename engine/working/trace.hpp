#pragma once

#include <set>

#include "grading/grade.hpp"
#include "working/sums.hpp"

namespace misstep {

/// Each step that a part's answer passes through, with its value.
std::vector<std::pair<int, double>> steps_on_the_way(const Question& part, const Scope& scope);

/// A value of one digit is the same only if it is exactly so.
bool stands_for(const Expr& written, double value);

/// What a sum comes to, as it is written.
struct Outcome {
  std::size_t line;
  Reckoning sum;
  const Side* false_from = nullptr;  ///< the calculation that does not come to what follows it
  std::set<std::size_t> rests_on{};  ///< earlier outcomes
  std::vector<const Expr*> strays{};

  [[nodiscard]] const Expr& written() const { return sum.back().bare; }
  [[nodiscard]] double value() const { return sum.back().value; }
  [[nodiscard]] bool is_calculated() const { return sum.front().is_calculation(); }
};

/// Lines of arithmetic, with each sum checked and each number traced to where it comes from.
class Trace {
 public:
  Trace(std::span<const std::string> lines, const Variant& variant, const Question& part);

  [[nodiscard]] const std::vector<Outcome>& outcomes() const { return outcomes_; }
  [[nodiscard]] const std::vector<LineMark>& marks() const { return marks_; }
  [[nodiscard]] const std::vector<std::pair<int, double>>& right_steps() const { return right_; }

  /// The steps whose right values the lines reach before any that is false.
  [[nodiscard]] std::vector<int> reached() const;
  [[nodiscard]] bool is_right(const Expr& written) const;
  /// Whether it is the value of a piece of some right step.
  [[nodiscard]] bool is_partly_right(const Expr& written) const;
  [[nodiscard]] bool is_plain(double number) const;
  [[nodiscard]] std::set<std::size_t> feeding_into(const Answer& answer) const;
  /// Whether an outcome, or one that it rests on, has this number in its calculation.
  [[nodiscard]] bool draws_on(std::size_t index, const Expr& number) const;

 private:
  void add_line(const std::string& text);
  /// A given is exact, and so is what an earlier line has worked out exactly.
  [[nodiscard]] bool may_be_rounded(const Expr& number) const;
  /// The earlier outcomes that a number comes from, as it is or by one step in the head. Nothing if none do.
  [[nodiscard]] std::optional<std::set<std::size_t>> source_of(const Expr& number, std::size_t before) const;
  void trace(Outcome& outcome) const;

  const Variant& variant_;
  std::vector<std::pair<int, double>> right_;
  std::vector<double> stated_;
  std::vector<Outcome> outcomes_;
  std::vector<LineMark> marks_;
};

}  // namespace misstep
