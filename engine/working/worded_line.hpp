#pragma once

#include "working/line_reader.hpp"

namespace misstep {

/// Reads lines whose words matter: those that suppose a range, throw out a root, or name several things.
class WordedLineReader {
 public:
  explicit WordedLineReader(LineReader& plain) : plain_(&plain) {}

  Readings readings(std::string_view typed, const Line* above);

 private:
  Readings statement(std::string_view typed, const Line& above);
  std::optional<Line> range_in(std::string_view text, const Line& above);
  Readings without_rejected(std::string_view before, std::string_view after, const Line& above);
  Readings as_case(std::string_view typed, const Line& above);
  Readings under_supposition(const Line& supposed, std::string_view rest, const Line& above);
  std::optional<Line> read_side_by_side(std::string_view text, const Line& above);

  LineReader* plain_;
  std::vector<Expr> ranges_;  ///< of the cases so far
};

}  // namespace misstep
