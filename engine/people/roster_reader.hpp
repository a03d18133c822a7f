#pragma once

#include <string>
#include <vector>

#include "store/classes.hpp"

namespace misstep {

inline constexpr std::size_t max_roster_bytes = 5'000'000;
inline constexpr std::size_t max_roster_students = 20'000;

struct Roster {
  std::vector<Student> students;
  std::vector<std::string>
      skipped;  ///< the rows below the header that are no student, for the teacher to see
};

/// Reads a class list as schools, Canvas, Moodle and spreadsheets write it. Only the id, name, email, section
/// and Canvas's number are kept. Where a row or a column could be read in two ways, the whole file is
/// refused.
Roster read_roster(std::string_view bytes, const std::string& encoding = "UTF-8");

}  // namespace misstep
