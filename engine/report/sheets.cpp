#include "report/sheets.hpp"

#include <fmt/format.h>
#include <xlsxwriter.h>

#include <fstream>
#include <functional>

#include <filesystem>
#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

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

void for_each_row(const Sheet& sheet, const RowSink& write) {
  std::ranges::for_each(sheet.rows, write);
  if (sheet.more_rows) sheet.more_rows(write);
}

void write_sheet(lxw_workbook* book, const Sheet& sheet) {
  lxw_worksheet* page = workbook_add_worksheet(book, sheet.name.c_str());
  lxw_format* heading = workbook_add_format(book);
  lxw_format* as_text = workbook_add_format(book);
  format_set_bold(heading);
  format_set_num_format(as_text, "@");
  worksheet_freeze_panes(page, 1, 1);
  for (lxw_col_t column = 0; column < std::ssize(sheet.rows[0]); ++column) {
    worksheet_set_column(
        page, column, column,
        std::clamp(static_cast<double>(display_width(csv_field(sheet.rows[0][column]))) + 2, 14.0, 40.0),
        nullptr);
  }
  lxw_row_t row = 0;
  for_each_row(sheet, [&](const Cells& cells) {
    if (row == LXW_ROW_MAX)
      throw Refusal(Refusal::TooLarge, "too-many-rows", {{"most", std::to_string(LXW_ROW_MAX)}});
    for (lxw_col_t column = 0; column < std::ssize(cells); ++column) {
      const Cell& cell = cells[column];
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
    ++row;
  });
}

}  // namespace

void write_csv(const Sheet& sheet, const std::string& path) {
  std::ofstream file(path, std::ios::binary);
  file << "\xEF\xBB\xBF";
  for_each_row(sheet, [&](const Cells& row) {
    for (const Cell& cell : row) file << csv_field(cell) << (&cell == &row.back() ? "\r\n" : ",");
  });
  if (!file.flush())
    throw Refusal(Refusal::Storage, "file-unwritten", {{"file", std::filesystem::temp_directory_path()}});
}

void write_xlsx(const std::vector<Sheet>& sheets, const std::string& path) {
  lxw_workbook_options options{};
  options.constant_memory = LXW_TRUE;
  std::unique_ptr<lxw_workbook, lxw_error (*)(lxw_workbook*)> book(workbook_new_opt(path.c_str(), &options),
                                                                   workbook_close);
  for (const Sheet& sheet : sheets) write_sheet(book.get(), sheet);
  if (const lxw_error status = workbook_close(book.release()); status != LXW_NO_ERROR)
    throw std::runtime_error(lxw_strerror(status));
}

}  // namespace misstep
