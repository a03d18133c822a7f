#include "people/roster_layout.hpp"

#include <set>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "people/headings.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_title_rows = 50;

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
    if (const auto own = columns_for("canvas-id", layout.header); !own.empty())
      layout.canvas_id = own.front();
    layout.login = column_for("login", layout);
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

}  // namespace

Row filled_cells(Row row) {
  std::erase(row, "");
  return row;
}

void refuse_row(const char* key, std::size_t index, Message::Values values) {
  values.emplace_back("row", std::to_string(index + 1));
  throw Refusal(Refusal::BadInput, key, std::move(values));
}

Layout find_layout(const std::vector<Table>& tables) {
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

const Table& fullest_table(const std::vector<Table>& tables) {
  if (tables.empty()) throw Refusal(Refusal::BadInput, "no-header");
  return *std::ranges::max_element(tables, {}, [](const Table& table) {
    std::size_t cells = 0;
    for (const Row& row : table.rows) cells += row.size();
    return cells;
  });
}

}  // namespace misstep
