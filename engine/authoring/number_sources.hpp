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
  Expr source_of(const Expr& number, bool is_idiom);
  [[nodiscard]] std::vector<Source> as_it_stands(const Expr& number) const;
  [[nodiscard]] std::vector<Source> changed_in_the_head(double value) const;

  const std::vector<KnownValue>& known_;
  const Choices& choices_;
  WorkedLines& read_;
  std::map<double, std::size_t> occurrences_;
  std::size_t line_ = 0;
  int numbers_in_line_ = 0;
};

}  // namespace misstep
