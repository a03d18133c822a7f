#include "people/roster_reader.hpp"

#include <fmt/format.h>

#include <charconv>
#include <regex>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "people/headings.hpp"
#include "people/roll.hpp"
#include "people/roster_layout.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_name_characters = 200;

bool is_hangul(std::string_view text) { return text >= "가" && text < "\uD7B0"; }

Layout chosen_layout(const Table& table, const RosterChoices& choices) {
  Layout layout{.table = &table,
                .first_row = std::min(choices.header_row, table.rows.size()),
                .id = choices.id_column - 1};
  if (choices.name_column != 0) layout.name = choices.name_column - 1;
  if (layout.first_row > 0) layout.header = table.rows[layout.first_row - 1];
  return layout;
}

std::string name_in(const Row& row, const Layout& layout) {
  const std::string given = cell_at(row, layout.given);
  const std::string family = cell_at(row, layout.family);
  if (layout.name != absent) return cell_at(row, layout.name);
  return is_hangul(given) && is_hangul(family) ? family + given : std::string(trim(given + ' ' + family));
}

/// "Total", "Total students", "Total: 3" or "총 3명".
bool is_total(std::string_view cell) {
  if (contains(cell, ' ') && names("total", cell.substr(0, cell.find(' ')))) return true;
  return names("total", cell.substr(0, cell.find_first_of("0123456789"))) &&
         (!has_digit(cell) || cell.find_first_of(" :") != absent || !is_ascii(cell[0]));
}

/// Canvas and Blackboard list an account by which staff see the course as a student.
bool is_test_account(const Row& row, const Layout& layout, const Student& student) {
  const auto is_random = [](const std::string& cell) {
    return cell.size() == 40 && cell.find_first_not_of("0123456789abcdef") == absent;
  };
  return (layout.canvas_id != absent &&
          (is_random(student.login) || (student.code.empty() && !student.canvas_id.empty()) ||
           names("test", student.name))) ||
         std::ranges::any_of(row,
                             [](const std::string& cell) { return lower(cell).ends_with("_previewuser"); });
}

/// "군휴학", "수강취소(3/10)" or "Dropped on 3 March", but not "복학(군휴학)".
bool says_left(std::string_view status) {
  status = trim(status.substr(0, std::min(status.find_first_of("([0123456789"), status.size())));
  for (std::size_t at = 0; at < status.size(); ++at) {
    if (is_hangul(status.substr(at)) && names("left", status.substr(at))) return true;
  }
  return names("left", status.substr(0, status.find_first_of(" -:")));
}

/// An id with a space, in Hangul or with no digit is a signature or a note, where the ids are otherwise not
/// so.
bool looks_like_words(std::string_view code) {
  return !has_digit(code) || contains(code, ' ') || !std::ranges::all_of(code, is_ascii);
}

/// The row after the last whose id is a number or the like, if most are. Otherwise the end.
std::size_t end_of_ids(const Layout& layout) {
  std::size_t end = 0;
  std::ptrdiff_t balance = 0;
  for (std::size_t index = layout.first_row; index < layout.table->rows.size(); ++index) {
    const std::string code = plain_code(cell_at(layout.table->rows[index], layout.id));
    if (code.empty()) continue;
    balance += looks_like_words(code) ? -1 : 1;
    if (looks_like_words(code)) continue;
    // Among logins such as kim2, one with no digit is nothing odd.
    if (std::ranges::count_if(code, is_digit) * 2 < std::ssize(code)) return absent;
    end = index + 1;
  }
  return balance >= 0 && end > 0 ? end : absent;
}

/// Why a row is no student; empty if it is one.
std::string_view reason_to_leave(const Row& row, const Layout& layout, const Student& student,
                                 bool below_ids) {
  const Row cells = filled_cells(row);
  const auto has_left = [&](std::size_t column) { return says_left(cell_at(row, column)); };
  if (row == layout.header) return "header";
  if (is_total(student.code) ||
      (is_total(cells[0]) &&
       (student.code.empty() ||
        (cells[0] != student.name && (student.code.size() <= 4 || looks_like_words(student.code))))))
    return "total";
  if (is_test_account(row, layout, student)) return "test";
  if (std::ranges::any_of(columns_for("status", layout.header), has_left)) return "left";
  // A rule or a fence, as ----- or ```.
  if (cells.size() == 1 && (heading_key(cells[0]).empty() || cells[0].starts_with("```"))) return "note";
  const bool is_note =
      student.code.empty()
          ? student.name.empty() || layout.canvas_id != absent ||
                (!layout.header.empty() && cells.size() == 1 && layout.name == 0 && has_digit(cells[0]))
          : (below_ids && row.size() > 1) || (cells.size() == 1 && layout.known_columns() > 1 &&
                                              (contains(student.code, ' ') || student.code.starts_with('#')));
  return is_note ? "note" : "";
}

std::set<std::size_t> rows_in(const Fields& request, const std::string& key) {
  std::set<std::size_t> rows;
  const std::string typed = request.text(key, "");
  for (const std::string_view number : split(typed, ',')) {
    std::size_t row = 0;
    if (std::from_chars(number.begin(), number.end(), row).ptr != number.end())
      refuse_field(key, "row numbers, such as 3,17");
    rows.insert(row);
  }
  return rows;
}

std::vector<Table> tables_in(std::string_view bytes, const std::string& encoding) {
  if (bytes.size() > max_roster_bytes)
    throw Refusal(Refusal::TooLarge, "too-large", {{"most", std::to_string(max_roster_bytes)}});
  return read_tables(bytes, encoding);
}

std::string read_id(std::string code, std::size_t index) {
  static const std::regex mangled(R"(\d[.,]\d+[Ee]\+?\d+|\d[Ee]\+\d+|\d+\.0+|#[A-Z/0]+[!?]?)");
  if (code.starts_with('\'')) code.erase(0, 1);
  if (code.size() > 3 && code.starts_with("=\"") && code.ends_with('"'))
    code = code.substr(2, code.size() - 3);
  if (code.empty() || count_characters(code) > max_code_characters)
    refuse_row(code.empty() ? "no-id" : "long-cell", index);
  if (std::regex_match(code, mangled)) refuse_row("mangled-id", index, {{"id", code}});
  return code;
}

}  // namespace

RosterChoices choices_in(const Fields& request) {
  const auto number = [&](const char* key) {
    return static_cast<std::size_t>(request.whole(key, 0, 1'000'000, 0));
  };
  return {number("id_column"), number("name_column"), number("header_row"), rows_in(request, "leave_out"),
          rows_in(request, "keep")};
}

std::vector<Row> first_rows(std::string_view bytes, const std::string& encoding) {
  constexpr std::size_t most_rows = 12;
  constexpr std::size_t most_columns = 40;
  std::vector<Row> rows = fullest_table(tables_in(bytes, encoding)).rows;
  rows.resize(std::min(rows.size(), most_rows));
  for (Row& row : rows) row.resize(std::min(row.size(), most_columns));
  return rows;
}

Roster read_roster(std::string_view bytes, const std::string& encoding, const RosterChoices& choices) {
  const std::vector<Table> tables = tables_in(bytes, encoding);
  const Layout layout =
      choices.id_column != 0 ? chosen_layout(fullest_table(tables), choices) : find_layout(tables);
  const std::size_t end = end_of_ids(layout);
  Roster roster;
  std::map<std::string, std::pair<std::size_t, std::string>> seen;
  for (std::size_t index = layout.first_row; index < layout.table->rows.size(); ++index) {
    const Row& row = layout.table->rows[index];
    if (filled_cells(row).empty()) continue;
    Student student{.code = plain_code(cell_at(row, layout.id)),
                    .name = name_in(row, layout),
                    .email = cell_at(row, layout.email),
                    .canvas_id = cell_at(row, layout.canvas_id),
                    .section = cell_at(row, layout.section),
                    .login = cell_at(row, layout.login)};
    const std::string_view reason = choices.leave_out.contains(index + 1) ? "unticked"
                                    : choices.keep.contains(index + 1)
                                        ? ""
                                        : reason_to_leave(row, layout, student, index >= end);
    if (!reason.empty()) {
      roster.left_out.push_back({index + 1, fmt::to_string(fmt::join(filled_cells(row), ", ")), reason});
      continue;
    }
    student.code = read_id(student.code, index);
    const bool is_text = layout.table->sheet.empty() && !layout.header.empty();
    if (is_text && row.size() > layout.header.size() &&
        !filled_cells({row.begin() + layout.header.size(), row.end()}).empty())
      refuse_row("extra-cells", index);
    if (row.size() == 1 && layout.header.size() > 1 && student.code.find_first_of(",;| ") != absent)
      refuse_row("other-separator", index);
    if (count_characters(student.name + student.email + student.section + student.canvas_id + student.login) >
        2 * max_name_characters)
      refuse_row("long-cell", index);
    const auto [earlier, is_new] = seen.try_emplace(lower(student.code), index, student.name);
    if (!is_new && earlier->second.second != student.name)
      refuse_row("same-id", index,
                 {{"id", student.code}, {"other", std::to_string(earlier->second.first + 1)}});
    if (is_new) roster.students.emplace_back(std::move(student), index + 1);
  }
  if (roster.students.empty()) throw Refusal(Refusal::BadInput, "no-students");
  if (roster.students.size() > max_roster_students)
    throw Refusal(Refusal::TooLarge, "too-many-rows", {{"most", std::to_string(max_roster_students)}});
  return roster;
}

}  // namespace misstep
