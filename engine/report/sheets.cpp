#include "report/sheets.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xlsxwriter.h>

#include <fstream>
#include <functional>
#include <sstream>

#include "answer/characters.hpp"
#include "math/strings.hpp"
#include "store/refusal.hpp"

namespace misstep {
namespace {

/// What a student sent need not be text at all, and a workbook must be.
std::string well_formed(std::string text) {
  if (!is_utf8(text)) std::ranges::replace_if(text, std::not_fn(is_ascii), '?');
  std::ranges::replace(text, '\0', ' ');
  return text;
}

std::string csv_field(const Cell& cell) {
  if (const auto* total = std::get_if<RowTotal>(&cell)) return fmt::to_string(total->value);
  if (const auto* number = std::get_if<double>(&cell)) return fmt::to_string(*number);
  std::string text = well_formed(std::get<std::string>(cell));
  if (const std::string_view start = trim(text);
      !start.empty() && contains(std::string_view("=+-@"), start[0]))
    text.insert(0, "'");
  if (text.find_first_of("\",;\t\r\n") == std::string::npos) return text;
  replace_all(text, "\"", "\"\"");
  return '"' + text + '"';
}

void write_sheet(lxw_workbook* book, const Sheet& sheet) {
  lxw_worksheet* page = workbook_add_worksheet(book, sheet.name.c_str());
  lxw_format* heading = workbook_add_format(book);
  lxw_format* as_text = workbook_add_format(book);
  format_set_bold(heading);
  format_set_num_format(as_text, "@");
  worksheet_freeze_panes(page, 1, 1);
  const auto width = [&](lxw_row_t row) { return static_cast<lxw_col_t>(sheet.rows[row].size()); };
  for (lxw_col_t column = 0; column < width(0); ++column) {
    worksheet_set_column(
        page, column, column,
        std::clamp(static_cast<double>(display_width(csv_field(sheet.rows[0][column]))) + 2, 14.0, 40.0),
        nullptr);
  }
  for (lxw_row_t row = 0; row < sheet.rows.size(); ++row) {
    for (lxw_col_t column = 0; column < width(row); ++column) {
      const Cell& cell = sheet.rows[row][column];
      if (const auto* text = std::get_if<std::string>(&cell)) {
        worksheet_write_string(page, row, column, well_formed(*text).c_str(), row == 0 ? heading : as_text);
      } else if (const auto* total = std::get_if<RowTotal>(&cell)) {
        std::array<char, LXW_MAX_CELL_RANGE_LENGTH> range{};
        lxw_rowcol_to_range(range.data(), row, total->from_column, row, column - 1);
        worksheet_write_formula_num(page, row, column, fmt::format("=SUM({})", range.data()).c_str(), heading,
                                    total->value);
      } else {
        worksheet_write_number(page, row, column, std::get<double>(cell), nullptr);
      }
    }
  }
}

}  // namespace

std::string to_csv(const Sheet& sheet) {
  std::string text = "\xEF\xBB\xBF";
  for (const std::vector<Cell>& row : sheet.rows) {
    for (const Cell& cell : row) text.append(csv_field(cell)).append(&cell == &row.back() ? "\r\n" : ",");
  }
  return text;
}

std::string to_xlsx(const std::vector<Sheet>& sheets) {
  for (const Sheet& sheet : sheets) {
    if (sheet.rows.size() > LXW_ROW_MAX)
      throw Refusal(Refusal::TooLarge, "too-many-rows", {{"most", std::to_string(LXW_ROW_MAX)}});
  }
  // The library writes only to a path, and this one names a file in memory.
  const int memory = memfd_create("workbook", MFD_CLOEXEC);
  const std::string path = fmt::format("/proc/self/fd/{}", memory);
  lxw_workbook_options options{};
  options.constant_memory = LXW_TRUE;
  lxw_workbook* book = workbook_new_opt(path.c_str(), &options);
  for (const Sheet& sheet : sheets) write_sheet(book, sheet);
  const lxw_error status = workbook_close(book);
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  close(memory);
  if (status != LXW_NO_ERROR) throw std::runtime_error(lxw_strerror(status));
  return std::move(bytes).str();
}

}  // namespace misstep
