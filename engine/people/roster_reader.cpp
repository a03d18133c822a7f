#include "people/roster_reader.hpp"

#include <fmt/format.h>

#include <regex>
#include <set>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "people/headings.hpp"
#include "people/roll.hpp"
#include "people/table.hpp"

namespace misstep {
namespace {

using Row = std::vector<std::string>;

constexpr std::size_t absent = std::string::npos;
constexpr std::size_t max_title_rows = 50;
constexpr std::size_t max_name_characters = 200;

struct Layout {
  const Table* table = nullptr;
  std::size_t first_row = 0;  ///< of the students
  Row header{};
  std::size_t id = absent;
  std::size_t name = absent;
  std::size_t given = absent;
  std::size_t family = absent;
  std::size_t email = absent;
  std::size_t section = absent;
  std::size_t canvas_id = absent;

  [[nodiscard]] auto known_columns() const {
    return std::ranges::count_if(std::array{id, name, given, family, email, section, canvas_id},
                                 [](std::size_t column) { return column != absent; });
  }
};

std::string cell_at(const Row& row, std::size_t column) { return column < row.size() ? row[column] : ""; }
bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }
bool is_hangul(std::string_view text) { return text >= "가" && text < "\uD7B0"; }

Row filled_cells(Row row) {
  std::erase(row, "");
  return row;
}

[[noreturn]] void refuse_row(const char* key, std::size_t index, Message::Values values = {}) {
  values.emplace_back("row", std::to_string(index + 1));
  throw Refusal(Refusal::BadInput, key, std::move(values));
}

/// The best column for a role among those that hold anything.
std::size_t column_for(std::string_view role, const Layout& layout) {
  std::vector<std::size_t> columns = columns_for(role, layout.header);
  const std::span rows = std::span(layout.table->rows).subspan(layout.first_row);
  std::erase_if(columns, [&](std::size_t column) {
    return column == layout.canvas_id ||
           std::ranges::all_of(rows, [column](const Row& row) { return cell_at(row, column).empty(); });
  });
  const auto rank = [&](std::size_t i) { return heading_rank(role, layout.header[columns[i]]); };
  const auto differ = [&](const Row& row) {
    return !cell_at(row, columns[1]).empty() && cell_at(row, columns[0]) != cell_at(row, columns[1]);
  };
  if (columns.size() > 1 && (role == "id" || role == "name") && rank(0) == rank(1) &&
      std::ranges::any_of(rows, differ)) {
    refuse_row("two-columns", layout.first_row - 1,
               {{"first", layout.header[columns[0]]}, {"second", layout.header[columns[1]]}});
  }
  return columns.empty() ? absent : columns.front();
}

Layout layout_under(const Table& table, std::size_t header_row) {
  Layout layout{&table, header_row + 1, table.rows[header_row]};
  if (!columns_for("canvas", layout.header).empty()) {
    const auto own = std::ranges::find(layout.header, "id", heading_key);
    if (own != layout.header.end()) layout.canvas_id = own - layout.header.begin();
  }
  layout.id = column_for("id", layout);
  layout.name = column_for("name", layout);
  layout.given = column_for("given", layout);
  layout.family = column_for("family", layout);
  layout.email = column_for("email", layout);
  layout.section = column_for("section", layout);
  // Beside 성, 이름 is the given name alone.
  if (layout.family != absent && layout.given == absent && layout.name != absent &&
      layout.header[layout.name] == "이름")
    std::swap(layout.given, layout.name);
  if (layout.id == absent) layout.id = layout.email;
  // Ids with names under an unknown heading would come in with no names, and nothing said.
  if (layout.id != absent && layout.name == absent && layout.given == absent && layout.family == absent &&
      layout.known_columns() < std::ssize(filled_cells(layout.header)))
    layout.id = absent;
  return layout;
}

/// Rows that were pasted with no header: ids, which all have a digit and no space, and perhaps names, which
/// have none.
Layout bare_layout(const Table& table) {
  std::vector<Row> rows = table.rows;
  std::erase_if(rows, [](const Row& row) { return filled_cells(row).empty(); });
  for (const std::size_t id : {0, 1}) {
    const auto fits = [id](const Row& row) {
      const std::string code = cell_at(row, id);
      const std::string name = cell_at(row, 1 - id);
      return has_digit(code) && code.find_first_of(" \t,;|") == absent && !has_digit(name) &&
             std::ssize(filled_cells(row)) == (name.empty() ? 1 : 2);
    };
    if (!rows.empty() && std::ranges::all_of(rows, fits)) return {.table = &table, .id = id, .name = 1 - id};
  }
  return {};
}

/// "No" and "번호" are ids only where nothing else could be: beside a column of real ids they count the rows.
void refuse_row_numbers(const Layout& layout) {
  if (layout.header.empty() || !names("counter", layout.header[layout.id])) return;
  for (std::size_t column = 0; column < layout.header.size(); ++column) {
    if (column == layout.id || column == layout.email || names("personal", layout.header[column])) continue;
    std::set<std::string> values;
    std::size_t rows = 0;
    for (const Row& row : std::span(layout.table->rows).subspan(layout.first_row)) {
      if (!has_digit(cell_at(row, layout.id)) || cell_at(row, column).empty()) continue;
      ++rows;
      if (row[column].size() >= 4 && has_digit(row[column]) && !contains(row[column], ' '))
        values.insert(row[column]);
    }
    if (rows > 0 && values.size() == rows)
      refuse_row("which-id", layout.first_row - 1,
                 {{"first", layout.header[layout.id]}, {"second", layout.header[column]}});
  }
}

Layout layout_of(const Table& table) {
  Layout best;
  for (std::size_t row = 0; row < std::min(table.rows.size(), max_title_rows); ++row) {
    Layout layout = layout_under(table, row);
    if (layout.id == absent || layout.header == best.header) continue;
    if (best.known_columns() > 1 && layout.known_columns() > 1)
      refuse_row("two-headers", row, {{"other", std::to_string(best.first_row)}});
    if (layout.known_columns() > best.known_columns()) best = std::move(layout);
  }
  return best.table != nullptr ? best : bare_layout(table);
}

Layout best_layout(const std::vector<Table>& tables) {
  Layout best;
  for (const Table& table : tables) {
    Layout layout = layout_of(table);
    if (!table.sheet.empty() && !layout.header.empty() && !best.header.empty()) {
      throw Refusal(Refusal::BadInput, "two-sheets", {{"first", best.table->sheet}, {"second", table.sheet}});
    }
    if (std::pair(!layout.header.empty(), layout.known_columns()) >
        std::pair(!best.header.empty(), best.known_columns()))
      best = std::move(layout);
  }
  if (best.table == nullptr) throw Refusal(Refusal::BadInput, "no-header");
  refuse_row_numbers(best);
  return best;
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

bool is_no_student(const Row& row, const Layout& layout, const Student& student) {
  const Row cells = filled_cells(row);
  // A rule or a fence, as ----- or ```.
  if (cells.size() == 1 && (heading_key(cells[0]).empty() || cells[0].starts_with("```"))) return true;
  if (student.code.empty())
    return student.name.empty() || is_total(cells[0]) || layout.canvas_id != absent ||
           (!layout.header.empty() && cells.size() == 1 && layout.name == 0 && has_digit(cells[0]));
  if (row == layout.header || is_total(student.code) ||
      (cells[0] != student.name && is_total(cells[0]) && student.code.size() <= 4))
    return true;
  // A note below the list, such as the date of printing.
  return cells.size() == 1 && layout.known_columns() > 1 &&
         (contains(student.code, ' ') || student.code.starts_with('#'));
}

bool has_left(const Row& row, std::span<const std::size_t> status_columns) {
  return std::ranges::any_of(status_columns,
                             [&](std::size_t column) { return names("left", cell_at(row, column)); });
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

Roster read_roster(std::string_view bytes, const std::string& encoding) {
  if (bytes.size() > max_roster_bytes)
    throw Refusal(Refusal::TooLarge, "too-large", {{"most", std::to_string(max_roster_bytes)}});
  const std::vector<Table> tables = read_tables(bytes, encoding);
  const Layout layout = best_layout(tables);
  const std::vector<std::size_t> status_columns = columns_for("status", layout.header);
  Roster roster;
  std::map<std::string, std::pair<std::size_t, std::string>> seen;
  for (std::size_t index = layout.first_row; index < layout.table->rows.size(); ++index) {
    const Row& row = layout.table->rows[index];
    if (filled_cells(row).empty()) continue;
    Student student{.code = cell_at(row, layout.id),
                    .name = name_in(row, layout),
                    .email = cell_at(row, layout.email),
                    .canvas_id = cell_at(row, layout.canvas_id),
                    .section = cell_at(row, layout.section)};
    if (is_no_student(row, layout, student) || has_left(row, status_columns)) {
      roster.skipped.push_back(fmt::format("{}: {}", index + 1, fmt::join(filled_cells(row), ", ")));
      continue;
    }
    student.code = read_id(student.code, index);
    const bool is_text = layout.table->sheet.empty() && !layout.header.empty();
    if (is_text && row.size() > layout.header.size() &&
        !filled_cells({row.begin() + layout.header.size(), row.end()}).empty())
      refuse_row("extra-cells", index);
    if (row.size() == 1 && layout.header.size() > 1 && student.code.find_first_of(",;| ") != absent)
      refuse_row("other-separator", index);
    if (count_characters(student.name + student.email + student.section + student.canvas_id) >
        2 * max_name_characters)
      refuse_row("long-cell", index);
    const auto [earlier, is_new] = seen.try_emplace(lower(student.code), index, student.name);
    if (!is_new && earlier->second.second != student.name)
      refuse_row("same-id", index,
                 {{"id", student.code}, {"other", std::to_string(earlier->second.first + 1)}});
    if (is_new) roster.students.push_back(std::move(student));
  }
  if (roster.students.empty()) throw Refusal(Refusal::BadInput, "no-students");
  if (roster.students.size() > max_roster_students)
    throw Refusal(Refusal::TooLarge, "too-many-rows", {{"most", std::to_string(max_roster_students)}});
  return roster;
}

}  // namespace misstep
