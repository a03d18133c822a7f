#include "report/sheets.hpp"

#include <fmt/format.h>
#include <xlsxwriter.h>

#include <fstream>
#include <functional>

#include <zip.h>
#include <filesystem>
#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace misstep {
namespace {

[[noreturn]] void refuse_unwritten() {
  throw Refusal(Refusal::Storage, "export-unwritten", {{"folder", std::filesystem::temp_directory_path()}});
}

/// What a student sent need not be text at all, and a workbook must be.
std::string well_formed(std::string text) {
  if (!is_utf8(text)) std::ranges::replace_if(text, std::not_fn(is_ascii), '?');
  std::ranges::replace(text, '\0', ' ');
  for (const char* forbidden : {"\uFFFE", "\uFFFF"}) replace_all(text, forbidden, "\uFFFD");
  return text;
}

std::string csv_field(const Cell& cell) {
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

/// Returns the number of rows that hold anything.
std::size_t write_sheet(lxw_workbook* book, const Sheet& sheet) {
  lxw_worksheet* page = workbook_add_worksheet(book, sheet.name.c_str());
  if (page == nullptr || page->optimize_tmpfile == nullptr) refuse_unwritten();
  lxw_format* heading = workbook_add_format(book);
  lxw_format* as_text = workbook_add_format(book);
  format_set_bold(heading);
  format_set_num_format(as_text, "@");
  worksheet_freeze_panes(page, 1, 1);
  for (std::ptrdiff_t column = 0; column < std::ssize(sheet.rows[0]); ++column) {
    worksheet_set_column(
        page, column, column,
        std::clamp(static_cast<double>(display_width(csv_field(sheet.rows[0][column]))) + 2, 14.0, 40.0),
        nullptr);
  }
  lxw_row_t row = 0;
  std::size_t filled = 0;
  for_each_row(sheet, [&](const Cells& cells) {
    if (row == LXW_ROW_MAX)
      throw Refusal(Refusal::TooLarge, "too-many-rows", {{"most", std::to_string(LXW_ROW_MAX)}});
    for (std::ptrdiff_t column = 0; column < std::ssize(cells); ++column) {
      const Cell& cell = cells[column];
      if (const auto* text = std::get_if<std::string>(&cell)) {
        // A workbook reads _x0041_ as A.
        std::string escaped = well_formed(*text);
        replace_all(escaped, "_x", "_x005F_x");
        worksheet_write_string(page, row, column, escaped.c_str(), row == 0 ? heading : as_text);
      } else {
        worksheet_write_number(page, row, column, std::get<double>(cell), nullptr);
      }
    }
    ++row;
    filled += cells.empty() ? 0 : 1;
  });
  return filled;
}

/// libxlsxwriter reports success when its temporary files were cut short, so the workbook is read back.
bool is_whole(const std::string& path, std::size_t rows) {
  const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open(path.c_str(), ZIP_RDONLY, nullptr),
                                                         zip_discard);
  for (zip_int64_t i = 0; archive && i < zip_get_num_entries(archive.get(), 0); ++i) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> part(zip_fopen_index(archive.get(), i, 0),
                                                                 zip_fclose);
    // Every part is XML, in which each "<" that opens an element needs a "/" that closes one.
    std::ptrdiff_t depth = 0;
    std::string last = "     ";
    std::array<char, 65'536> piece{};
    for (zip_int64_t size = 0; part && (size = zip_fread(part.get(), piece.data(), piece.size())) > 0;) {
      for (const char c : std::span(piece).first(size)) {
        last.erase(0, 1).push_back(c);
        depth += c == '<'                                       ? 1
                 : last.ends_with("</")                         ? -2
                 : last.ends_with("/>") || last.ends_with("?>") ? -1
                                                                : 0;
        rows -= last == "</row" ? 1 : 0;
      }
    }
    if (depth != 0 || !contains(last, '>')) return false;
  }
  return archive && rows == 0;
}

}  // namespace

void write_csv(const Sheet& sheet, const std::string& path) {
  std::ofstream file(path, std::ios::binary);
  file << "\xEF\xBB\xBF";
  for_each_row(sheet, [&](const Cells& row) {
    for (const Cell& cell : row) file << csv_field(cell) << (&cell == &row.back() ? "\r\n" : ",");
  });
  if (!file.flush()) refuse_unwritten();
}

void write_xlsx(const std::vector<Sheet>& sheets, const std::string& path) {
  lxw_workbook_options options{};
  options.constant_memory = LXW_TRUE;
  std::string folder = std::filesystem::temp_directory_path();
  options.tmpdir = folder.data();
  std::unique_ptr<lxw_workbook, lxw_error (*)(lxw_workbook*)> book(workbook_new_opt(path.c_str(), &options),
                                                                   workbook_close);
  std::size_t rows = 0;
  for (const Sheet& sheet : sheets) rows += write_sheet(book.get(), sheet);
  if (workbook_close(book.release()) != LXW_NO_ERROR || !is_whole(path, rows)) refuse_unwritten();
}

}  // namespace misstep
