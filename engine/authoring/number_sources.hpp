#pragma once

#include "authoring/worked_lines.hpp"

namespace misstep {

/// Says where each number of a calculation comes from: the question, an earlier line, or nowhere.
class NumberSources {
 public:
  /// `calculations` are all those of the working, since what is left over tells a constant from a given.
  NumberSources(const std::vector<KnownValue>& known, std::span<const Expr* const> calculations,
                const Choices& choices, WorkedLines& read);

  /// The calculation with a step in place of each number that has a source.
  Expr traced(Expr calculation, std::size_t line);

 private:
  struct Source {
    Expr formula;
    int step;
    Wording described;
  };

  void trace(Expr& formula, const Expr* parent);
  bool trace_fraction(Expr& formula);
  Expr source_of(const Expr& number, int constancy);
  [[nodiscard]] std::vector<Source> as_it_stands(const Expr& number) const;
  [[nodiscard]] std::vector<Source> changed_in_the_head(double value) const;

  const std::vector<KnownValue>& known_;
  const Choices& choices_;
  WorkedLines& read_;
  std::multimap<double, int> occurrences_;  ///< of each number, with how much it looks like a constant there
  std::size_t line_ = 0;
  std::map<double, std::size_t> in_line_;
};

}  // namespace misstep
