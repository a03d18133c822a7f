#pragma once

#include "working/line.hpp"

namespace misstep {

/// Reads lines that share their letters.
class LineReader {
 public:
  explicit LineReader(std::span<const Variable> known = {}) : variables(known.begin(), known.end()) {}

  /// A line has more than one reading where people write it in more than one sense, as they do 1/2x; and none
  /// if it cannot be read. `start` stands above them all.
  std::vector<Readings> read_all(std::span<const std::string> lines, const std::optional<Line>& start);

  std::vector<Variable> variables;

 private:
  Readings readings(std::string_view typed, const Line* above);
  Readings plain_readings(std::string_view typed, const Line* above);
  Line read(const std::string& text, const Line* above);
  Line read_expressions(std::string_view text);
  Expr read_side(std::string_view side);
  std::string with_derivatives_done(std::string text, bool& found);
  Readings without_rejected(std::string_view before, std::string_view after, const Line& above);
  Readings under_supposition(std::string_view range, std::string_view rest, const Line& above);
  std::optional<Line> read_side_by_side(std::string_view text, const Line& above);
  void add_readings(const std::string& text, const Line* above, int doubts, std::vector<Line>& found);

  bool common_log_ = false;  ///< once a line has had a logarithm to base 10
  bool has_degrees_ = false;
  char function_ = 0;  ///< the f of a first line f(x) = …
};

}  // namespace misstep
