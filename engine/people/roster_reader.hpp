#pragma once

#include <set>

#include "io/fields.hpp"
#include "store/classes.hpp"

namespace misstep {

inline constexpr std::size_t max_roster_bytes = 5'000'000;
inline constexpr std::size_t max_roster_students = 20'000;

/// A row below the header that is no student, for the teacher to see.
struct LeftOut {
  std::size_t row;
  std::string text;
  std::string_view reason;  ///< "left-out-" and this name a text of teacher.yaml
  MISSTEP_FIELDS(row, text, reason)
};

struct Roster {
  std::vector<std::pair<Student, std::size_t>> students;  ///< each with its row
  std::vector<LeftOut> left_out;
};

/// What a teacher says where no list of words will do. Rows and columns count from 1, and 0 is none.
struct RosterChoices {
  std::size_t id_column = 0;
  std::size_t name_column = 0;
  std::size_t header_row = 0;  ///< counts only with an id column
  std::set<std::size_t> leave_out{};
  std::set<std::size_t> keep{};
};

/// Reads the keys of those names. The rows are numbers with commas between them.
RosterChoices choices_in(const Fields& request);

/// Reads a class list as schools, Canvas, Moodle and spreadsheets write it. Only the id, name, email, section
/// and Canvas's number and login are kept. Where a row or a column could be read in two ways, the whole file
/// is refused.
Roster read_roster(std::string_view bytes, const std::string& encoding = "UTF-8",
                   const RosterChoices& choices = {});

/// The top of the list, by which to choose its columns.
std::vector<std::vector<std::string>> first_rows(std::string_view bytes, const std::string& encoding);

}  // namespace misstep
