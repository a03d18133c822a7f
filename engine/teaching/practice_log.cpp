#include "teaching/practice_log.hpp"

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "people/headings.hpp"
#include "people/table.hpp"

namespace misstep {
namespace {

using Row = std::vector<std::string>;

std::optional<bool> read_result(const std::string& cell) {
  if (contains(std::array{"1", "1.0", "true", "yes"}, lower(cell))) return true;
  if (contains(std::array{"0", "0.0", "false", "no"}, lower(cell))) return false;
  return std::nullopt;
}

bool is_empty(const Row& row) { return std::ranges::all_of(row, &std::string::empty); }

std::vector<Observation> read_rows(const Table& table, std::size_t first,
                                   std::array<std::size_t, 3> columns) {
  std::vector<Observation> log;
  for (std::size_t index = first; index < table.rows.size(); ++index) {
    const Row& row = table.rows[index];
    if (is_empty(row)) continue;
    const auto [student, skill, correct] = columns;
    const std::optional<bool> right =
        std::ranges::max(columns) < row.size() ? read_result(row[correct]) : std::nullopt;
    if (!right || row[student].empty() || row[skill].empty())
      throw Refusal(Refusal::BadInput, "bad-log-row", {{"row", std::to_string(index + 1)}});
    log.push_back({row[student], row[skill], *right});
  }
  if (log.empty()) throw Refusal(Refusal::BadInput, "no-log");
  return log;
}

}  // namespace

std::vector<Observation> read_practice_log(std::string_view bytes, const std::string& encoding) {
  constexpr std::size_t max_title_rows = 50;
  const std::vector<Table> tables = read_tables(bytes, encoding);
  for (const Table& table : tables) {
    for (std::size_t index = 0; index < std::min(table.rows.size(), max_title_rows); ++index) {
      const std::array found{columns_for("student", table.rows[index]),
                             columns_for("skill", table.rows[index]),
                             columns_for("correct", table.rows[index])};
      if (std::ranges::none_of(found, &std::vector<std::size_t>::empty))
        return read_rows(table, index + 1, {found[0][0], found[1][0], found[2][0]});
    }
  }
  for (const Table& table : tables) {
    const auto first = std::ranges::find_if_not(table.rows, is_empty);
    if (first != table.rows.end() && first->size() == 3 && read_result(first->back()))
      return read_rows(table, 0, {0, 1, 2});
  }
  throw Refusal(Refusal::BadInput, "no-log");
}

std::vector<Observation> practice_log_of(const ClassRecord& all) {
  std::vector<Observation> log;
  for (const Student& student : all.students) {
    const Record record = all.record_of(student);
    for (const FirstTry& first : first_tries(record.openings))
      log.push_back({record.student.code, first.skill, first.right});
  }
  if (log.empty()) throw Refusal(Refusal::BadInput, "no-log");
  return log;
}

}  // namespace misstep
