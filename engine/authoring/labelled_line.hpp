#pragma once

#include "working/sums.hpp"

namespace misstep {

/// A line of a teacher's solution, parted into its label and its sums.
struct LabelledLine {
  std::size_t number;
  std::string text, label, sums_text;
  SumsLine read;
};

LabelledLine labelled(std::size_t number, const std::string& text);

/// The words after a line's last result, up to the end of their clause.
std::string unit_after(const std::string& line);

/// s = ut + ½at², before its numbers are put in.
bool states_a_law(const std::string& line);

/// Whether it begins with "Check:" or the like.
bool is_a_check(std::string_view line);

/// Whether it ends in a number that cannot be read, so that its result would be taken from further left.
bool ends_unread(const LabelledLine& line);

}  // namespace misstep
