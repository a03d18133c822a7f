#pragma once

#include "working/line.hpp"

namespace misstep {

/// Reads lines that share their letters.
class LineReader {
 public:
  explicit LineReader(std::span<const Variable> known = {})
      : variables(known.begin(), known.end()), given_(known.size()) {}

  /// More than one where people write it in more than one sense, as they do 1/2x; none if it cannot be read.
  Readings readings(std::string_view typed, const Line* above);

  std::vector<Variable> variables;

 private:
  Line read(const std::string& text, const Line* above);
  Line read_expressions(std::string_view text);
  Expr read_side(std::string_view side);
  std::string with_derivatives_done(std::string text, bool& found);
  [[nodiscard]] std::string tuple_of(std::vector<int> letters) const;
  void add_readings(const std::string& text, const Line* above, int doubts, std::vector<Line>& found);

  std::size_t given_;        ///< how many of the variables were known before any line
  bool common_log_ = false;  ///< once a line has had a logarithm to base 10
  std::string tuple_;        ///< the (x, y) of the first equation with several letters
  bool has_degrees_ = false;
  char function_ = 0;  ///< the f of a first line f(x) = …
};

}  // namespace misstep
