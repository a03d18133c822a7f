#include "people/table.hpp"

#include <csv.h>
#include <iconv.h>

#include <variant>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "people/workbook.hpp"

namespace misstep {
namespace {

std::string decoded(std::string_view bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw Refusal(Refusal::BadInput, "unknown-encoding", {{"encoding", encoding}});
  std::string text(3 * bytes.size(), '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  text.resize(text.size() - out_left);
  if (in_left > 0 || contains(text, '\0') || !is_utf8(text))
    throw Refusal(Refusal::BadInput, "wrong-encoding", {{"encoding", encoding}});
  return text;
}

/// Some systems write ="007", bare, to keep Excel from dropping the zeros.
void unwrap_text_formulas(std::string& text) {
  for (std::size_t at = text.find("=\""); at != std::string::npos; at = text.find("=\"", at + 1)) {
    if (at == 0 || contains(std::string_view("\t,;|\r\n"), text[at - 1])) text[at] = ' ';
  }
}

/// Stands for a quotation mark that is only text.
constexpr char plain_quote = '\x01';

/// A pasted Robert "Bob" Smith is not quoted, and libcsv would refuse it.
std::string with_plain_quotes(std::string text, char separator) {
  const std::string ends{separator, '\n', '\r'};
  for (std::size_t cell = 0; cell < text.size();) {
    std::size_t at = std::min(text.find_first_not_of(' ', cell), text.size());
    if (text[at] == '"') {
      while (at != std::string::npos && text[at] == '"') {
        at = text.find('"', at + 1);
        at += at != std::string::npos ? 1 : 0;
      }
      if (at == std::string::npos) break;
    }
    const std::size_t end = std::min(text.find_first_of(ends, at), text.size());
    const std::string_view whole = std::string_view(text).substr(cell, end - cell);
    if (!trim(std::string_view(text).substr(at, end - at)).empty() &&
        whole.find_first_of(ends) == std::string_view::npos)
      std::replace(text.begin() + cell, text.begin() + end, '"', plain_quote);
    cell = end + 1;
  }
  return text;
}

/// Nothing but the row at fault, if a quote is out of place.
std::variant<Table, std::size_t> split_at(std::string_view text, char separator) {
  Table table{{{}}};
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  csv_set_delim(&parser, separator);
  const auto add_cell = [](void* cell, std::size_t size, void* out) {
    std::string content(static_cast<char*>(cell), size);
    std::ranges::replace(content, plain_quote, '"');
    static_cast<Table*>(out)->rows.back().push_back(clean_cell(content));
  };
  const auto end_row = [](int /*terminator*/, void* out) { static_cast<Table*>(out)->rows.emplace_back(); };
  const bool whole = csv_parse(&parser, text.data(), text.size(), add_cell, end_row, &table) == text.size() &&
                     csv_fini(&parser, add_cell, end_row, &table) == 0;
  csv_free(&parser);
  if (!whole) return table.rows.size();
  return table;
}

}  // namespace

std::string clean_cell(std::string_view text) {
  std::string cell(text);
  std::ranges::replace_if(cell, [](char c) { return is_ascii(c) && c < ' '; }, ' ');
  if (std::ranges::all_of(cell, is_ascii)) return std::string(trim(cell));
  for (const char* mark : {"\uFEFF", "\u200B", "\u200E", "\u200F"}) replace_all(cell, mark, "");
  for (const char* space : {"\u00A0", "\u3000"}) replace_all(cell, space, " ");
  return composed(trim(cell));
}

std::string heading_key(std::string_view cell) {
  std::string key = lower(compatible(cell));
  std::erase_if(key, [](char c) { return is_ascii(c) && !is_letter(c) && !is_digit(c); });
  return key;
}

std::vector<Table> read_tables(std::string_view bytes, const std::string& encoding) {
  if (bytes.starts_with("PK\3\4")) return read_workbook(bytes);
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) throw Refusal(Refusal::BadInput, "old-workbook");
  std::string text = decoded(bytes, encoding);
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  replace_all(text, "\r\n", "\n");
  unwrap_text_formulas(text);
  std::string separators = "\t,;|";
  std::erase_if(separators, [&](char separator) { return !contains(text, separator); });
  std::vector<Table> tables;
  std::size_t furthest_fault = 0;
  for (const char separator : separators.empty() ? "," : separators) {
    auto split = split_at(with_plain_quotes(text, separator), separator);
    if (auto* table = std::get_if<Table>(&split)) tables.push_back(std::move(*table));
    if (auto* row = std::get_if<std::size_t>(&split)) furthest_fault = std::max(furthest_fault, *row);
  }
  if (tables.empty())
    throw Refusal(Refusal::BadInput, "stray-quote", {{"row", std::to_string(furthest_fault)}});
  return tables;
}

}  // namespace misstep
