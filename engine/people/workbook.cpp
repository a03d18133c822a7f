#include "people/workbook.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <map>
#include <pugixml.hpp>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "io/archive.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_rows = 1'048'576;
constexpr std::size_t max_columns = 16'384;
constexpr std::size_t max_cells = 2'000'000;

[[noreturn]] void refuse_workbook() { throw Refusal(Refusal::BadInput, "bad-workbook"); }
[[noreturn]] void refuse_size() {
  throw Refusal(Refusal::TooLarge, "workbook-too-large", {{"most", std::to_string(max_unpacked_bytes)}});
}

/// Some programs put a prefix on every element's name.
std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name, bool outermost = true) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node node : parent) {
    const std::string_view full = node.name();
    const std::string_view local = full.substr(full.find(':') + 1);
    if (local == name) found.push_back(node);
    // Hancom wraps some elements in a choice between its own form and the usual one.
    if (local != "AlternateContent" || !outermost) continue;
    const std::vector<pugi::xml_node> usual = children(node.last_child(), name, false);
    found.insert(found.end(), usual.begin(), usual.end());
  }
  return found;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
  const std::vector<pugi::xml_node> found = children(parent, name);
  return found.empty() ? pugi::xml_node() : found.front();
}

/// _x000D_ is a carriage return, and _x005F_ an underscore that begins no such escape.
std::string unescaped(std::string text) {
  for (std::size_t at = text.find("_x00"); at != std::string::npos; at = text.find("_x00", at + 1)) {
    unsigned code = 0;
    const bool whole = at + 6 < text.size() && text[at + 6] == '_' &&
                       std::from_chars(&text[at + 2], &text[at + 6], code, 16).ptr == &text[at + 6];
    if (whole && code < 0x80) text.replace(at, 7, 1, static_cast<char>(code));
  }
  return text;
}

/// The zeros of a format that only pads a number, as 0000000_ and [Blue]0000000;@ do; else 0.
std::size_t padded_width(std::string_view format) {
  std::size_t zeros = 0;
  for (std::size_t at = 0; at < format.size() && format[at] != ';'; ++at) {
    if (format[at] == '[') {
      at = std::min(format.find(']', at), format.size());
    } else if (format[at] == '_' || format[at] == '*' || format.substr(at, 2) == "\\ ") {
      ++at;
    } else if (format[at] != '0' && format[at] != ' ' && format[at] != '#') {
      return 0;
    } else {
      zeros += format[at] == '0' ? 1 : 0;
    }
  }
  return zeros < 30 ? zeros : 0;
}

/// Plain or in runs, without the phonetic guide.
std::string rich_text(pugi::xml_node string) {
  std::string text = child(string, "t").child_value();
  for (const pugi::xml_node run : children(string, "r")) text += child(run, "t").child_value();
  return unescaped(std::move(text));
}

class Workbook {
 public:
  explicit Workbook(std::string_view bytes) : archive_(bytes) {
    if (!archive_.is_zip()) refuse_workbook();
  }

  std::vector<Table> sheets() {
    std::map<std::string, std::string> paths;
    const pugi::xml_document relations = part("xl/_rels/workbook.xml.rels");
    for (const pugi::xml_node relation : relations.document_element()) {
      const std::string target = relation.attribute("Target").value();
      const std::string path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
      const std::string_view type = relation.attribute("Type").value();
      paths[relation.attribute("Id").value()] = path;
      if (type.ends_with("/sharedStrings")) read_strings(path);
      if (type.ends_with("/styles")) read_styles(path);
    }
    std::vector<Table> tables;
    const pugi::xml_document book = part("xl/workbook.xml");
    for (const pugi::xml_node sheet : children(child(book.document_element(), "sheets"), "sheet")) {
      if (sheet.attribute("state").as_string("visible") != std::string_view("visible")) continue;
      const auto id = sheet.find_attribute(
          [](pugi::xml_attribute attribute) { return std::string_view(attribute.name()).ends_with(":id"); });
      tables.push_back({read_rows(paths[id.value()]), text_of(sheet.attribute("name").value())});
    }
    return tables;
  }

 private:
  void spend(std::size_t bytes) {
    if (bytes > max_unpacked_bytes - unpacked_) refuse_size();
    unpacked_ += bytes;
  }

  std::string text_of(std::string_view text) {
    spend(text.size());
    if (!is_utf8(text)) refuse_workbook();
    return clean_cell(text);
  }

  pugi::xml_document part(const std::string& path) {
    spend(archive_.size_of(path).value_or(0));
    const std::optional<std::string> xml = archive_.read(path);
    pugi::xml_document document;
    if (!xml ||
        !document.load_buffer(xml->data(), xml->size(), pugi::parse_default | pugi::parse_ws_pcdata_single))
      refuse_workbook();
    return document;
  }

  void read_strings(const std::string& path) {
    const pugi::xml_document strings = part(path);
    for (const pugi::xml_node string : children(strings.document_element(), "si"))
      strings_.push_back(rich_text(string));
  }

  /// A format such as 0000000 is how a numeric id shows its leading zeros.
  void read_styles(const std::string& path) {
    const pugi::xml_document styles = part(path);
    std::map<int, std::size_t> widths;
    for (const pugi::xml_node format : children(child(styles.document_element(), "numFmts"), "numFmt")) {
      widths[format.attribute("numFmtId").as_int()] = padded_width(format.attribute("formatCode").value());
    }
    for (const pugi::xml_node style : children(child(styles.document_element(), "cellXfs"), "xf"))
      widths_.push_back(widths[style.attribute("numFmtId").as_int()]);
  }

  std::string shown(pugi::xml_node cell) {
    const std::string_view type = cell.attribute("t").as_string("n");
    const pugi::xml_text value = child(cell, "v").text();
    if (type == "inlineStr") return rich_text(child(cell, "is"));
    if (value.empty()) return "";
    if (type == "s" && value.as_uint() >= strings_.size()) refuse_workbook();
    if (type == "s") return strings_[value.as_uint()];
    const double number = value.as_double();
    if (type != "n" || number != std::floor(number) || std::abs(number) >= 1e15) return value.get();
    const std::size_t style = cell.attribute("s").as_uint();
    return fmt::format("{:0{}}", static_cast<std::int64_t>(number),
                       style < widths_.size() ? std::max<std::size_t>(widths_[style], 1) : 1);
  }

  std::vector<std::vector<std::string>> read_rows(const std::string& path) {
    const pugi::xml_document sheet = part(path);
    std::vector<std::vector<std::string>> rows;
    std::size_t number = 0;
    for (const pugi::xml_node row : children(child(sheet.document_element(), "sheetData"), "row")) {
      number = row.attribute("r").as_ullong(number + 1);
      std::size_t column = 0;
      for (const pugi::xml_node cell : children(row, "c")) {
        std::size_t named = 0;
        for (const char* letter = cell.attribute("r").value(); is_letter(*letter) && named <= max_columns;
             ++letter)
          named = 26 * named + lower(*letter) - 'a' + 1;
        column = named > 0 ? named : column + 1;
        if (std::string text = text_of(shown(cell)); !text.empty())
          place(rows, number, column) = std::move(text);
      }
    }
    return rows;
  }

  std::string& place(std::vector<std::vector<std::string>>& rows, std::size_t row, std::size_t column) {
    if (row == 0 || row > max_rows || column > max_columns) refuse_workbook();
    const auto grow = [this](auto& cells, std::size_t size) {
      if (size <= cells.size()) return;
      cells_ += size - cells.size();
      if (cells_ > max_cells) refuse_size();
      cells.resize(size);
    };
    grow(rows, row);
    grow(rows[row - 1], column);
    return rows[row - 1][column - 1];
  }

  ZipReader archive_;
  std::vector<std::string> strings_;
  std::vector<std::size_t> widths_;  ///< by style
  std::size_t unpacked_ = 0;
  std::size_t cells_ = 0;
};

}  // namespace

std::vector<Table> read_workbook(std::string_view bytes) { return Workbook(bytes).sheets(); }

}  // namespace misstep
