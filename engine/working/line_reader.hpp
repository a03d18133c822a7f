#pragma once

#include "working/line.hpp"

namespace misstep {

/// Reads lines that share their letters.
class LineReader {
 public:
  explicit LineReader(std::span<const Variable> known = {}) : variables(known.begin(), known.end()) {}

  /// More than one where people write it in more than one sense, as they do 1/2x; none if it cannot be read.
  Readings readings(std::string_view typed, const Line* above);

  std::vector<Variable> variables;

 private:
  Readings plain_readings(std::string_view typed, const Line* above);
  Line read(const std::string& text, const Line* above);
  Line read_expressions(std::string_view text);
  Expr read_side(std::string_view side);
  std::string with_derivatives_done(std::string text, bool& found);
  Readings without_rejected(std::string_view before, std::string_view after, const Line& above);
  Readings as_case(std::string_view typed, const Line& above);
  Readings under_supposition(const Line& supposed, std::string_view rest, const Line& above);
  std::optional<Line> read_side_by_side(std::string_view text, const Line& above);
  void add_readings(const std::string& text, const Line* above, int doubts, std::vector<Line>& found);

  bool common_log_ = false;   ///< once a line has had a logarithm to base 10
  std::vector<Expr> ranges_;  ///< of the cases so far
  bool has_degrees_ = false;
  char function_ = 0;  ///< the f of a first line f(x) = …
};

}  // namespace misstep
