#include "importing/prose.hpp"

#include <fmt/format.h>
#include <md4c-html.h>

#include "bank/markup.hpp"
#include "importing/latex.hpp"
#include "importing/pictures.hpp"
#include "importing/skip.hpp"
#include "report/markdown.hpp"

namespace misstep::importing {
namespace {

/// Marks a line break in words. Within a tag it is a stray attribute, which does no harm.
constexpr std::string_view line_break = "\uE015";

bool is_among(std::string_view name, std::string_view names) { return contains(split(names, ' '), name); }

std::string attribute_of(Element element, const char* name) {
  return std::string(trim(element.attribute(name).value()));
}

bool has_style(Element element, std::string_view rule) {
  std::string style = lower(element.attribute("style").value());
  std::erase(style, ' ');
  return style.find(rule) != std::string::npos;
}

/// Moodle shows one of a run of such spans: here the English one, or else the first.
bool is_other_language(Element element) {
  const auto is_version = [](Element each) { return attribute_of(each, "class") == "multilang"; };
  if (!is_version(element)) return false;
  const auto is_in = [&](const std::string& lang) {
    return [&, lang](Element each) { return is_version(each) && attribute_of(each, "lang") == lang; };
  };
  const Element parent = element.parent();
  return !is_in(parent.find_child(is_in("en")) ? "en" : attribute_of(parent.find_child(is_version), "lang"))(
      element);
}

std::string label_of(Element list, std::size_t index) {
  static constexpr std::array roman{"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"};
  if (has_style(list, "list-style-type:none") || has_style(list, "list-style:none")) return "";
  if (name_of(list) != "ol") return "- ";
  const std::string type = attribute_of(list, "type");
  index += std::clamp(list.attribute("start").as_int(1), 1, 1000) - 1;
  // STACK's style sheet letters the lists of class HELM_parts.
  const bool is_lettered = lower(type) == "a" || attribute_of(list, "class").starts_with("HELM_parts") ||
                           has_style(list, "alpha") || has_style(list, "latin");
  if (!is_lettered && ((lower(type) != "i" && !has_style(list, "roman")) || index >= roman.size()))
    return fmt::format("{}. ", index + 1);
  std::string label = is_lettered ? option_id(index) : roman.at(index);
  if (type != lower(type) || has_style(list, "upper-"))
    std::ranges::transform(label, label.begin(), [](char c) { return static_cast<char>(c - 'a' + 'A'); });
  return '(' + label + ") ";
}

/// The other filter for languages, {mlang en}…{mlang}, as the spans of the first.
std::string with_language_spans(std::string html) {
  constexpr std::string_view opening = "{mlang ";
  for (std::size_t at = html.find(opening); at != std::string::npos; at = html.find(opening, at)) {
    const std::size_t end = html.find('}', at);
    if (end == std::string::npos) break;
    const std::string lang = html.substr(at + opening.size(), end - at - opening.size());
    html.replace(at, end + 1 - at,
                 fmt::format(R"(<span class="multilang" lang="{}">)", escape_html(trim(lang))));
    at += 1;
  }
  replace_all(html, "{mlang}", "</span>");
  return html;
}

std::string html_of(std::string_view text, TextFormat format) {
  std::string html;
  if (format == TextFormat::Markdown) {
    const auto append = [](const MD_CHAR* piece, MD_SIZE size, void* out) {
      static_cast<std::string*>(out)->append(piece, size);
    };
    md_html(text.data(), text.size(), append, &html,
            MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOINDENTEDCODEBLOCKS, 0);
    return html;
  }
  html = format == TextFormat::Plain ? escape_html(text) : std::string(text);
  if (format != TextFormat::Html) replace_all(html, "\n", '\n' + std::string(line_break) + ' ');
  return html;
}

class PageReader {
 public:
  PageReader(Sketch& sketch, const std::vector<Insert>& inserts, const FindFile& find)
      : sketch_(sketch), inserts_(inserts), find_(find), out_(inserts) {}

  Blocks read(Element root) {
    add_children(root);
    return out_.finish();
  }

 private:
  void add_children(Element parent) {
    std::size_t items = 0;
    for (const Element child : parent) {
      if (child.type() == pugi::node_comment) sketch_.take_credits(child.value());
      if (child.type() == pugi::node_pcdata) add_lines(child.value());
      if (is_other_language(child)) sketch_.notes.insert("one-language");
      if (child.type() != pugi::node_element || child.attribute("hidden") ||
          has_style(child, "display:none") || is_other_language(child))
        continue;
      if (name_of(child) == "li") out_.add_label(label_of(parent, items++));
      add_element(child);
      if (name_of(child) == "li") out_.drop_label();
    }
  }

  void add_lines(std::string_view text) {
    for (std::size_t end = text.find(line_break); end != std::string_view::npos;
         end = text.find(line_break)) {
      out_.add_words(text.substr(0, end));
      out_.end_paragraph();
      text.remove_prefix(end + line_break.size());
    }
    out_.add_words(text);
  }

  static std::string plain_words(Element element) {
    std::string words = words_of(element);
    replace_all(words, std::string(line_break) + ' ', "");
    return words;
  }

  void add_element(Element element) {
    const std::string_view name = name_of(element);
    if (is_among(name, "head title style template input button select textarea")) return;
    if (name == "script") return static_cast<void>(sketch_.notes.insert("script"));
    if (is_among(name, "svg canvas applet")) throw Skip("drawing");
    if (is_among(name, "iframe video audio object embed")) return add_media(element);
    if (name == "img") return add_image(element);
    if (name == "math")
      return out_.add_formula(latex_of(element), attribute_of(element, "display") == "block");
    if (name == "x-equation")
      return out_.add_words(
          fmt::format("{0}{1}{0}", element.attribute("type") ? "$$" : "$", words_of(element)));
    if (!out_.in_formula()) {
      if (name == "table") return add_table(element);
      if (name == "sup" || name == "sub") return add_script(element, name == "sup");
      const bool is_code =
          is_among(name, "pre code tt kbd samp") && words_of(element).find(box_opens) == std::string::npos;
      if (is_code) return add_code(element, name == "pre");
    }
    add_around(element, name);
  }

  void add_around(Element element, std::string_view name) {
    const bool is_heading = is_among(name, "h1 h2 h3 h4 h5 h6 summary dt");
    const bool is_block =
        is_heading ||
        is_among(name,
                 "p div br hr li ul ol dl dd blockquote center figure figcaption section details pre tr");
    if (is_block) out_.end_paragraph();
    const Paragraphs::Position start = out_.position();
    add_children(element);
    if (is_heading || is_among(name, "b strong")) out_.enclose(start, "**", "**");
    const bool is_underlined = name == "u" || has_style(element, "underline");
    if (is_underlined || is_among(name, "i em")) out_.enclose(start, "*", "*");
    if (is_underlined) sketch_.notes.insert("underlined");
    if (is_among(name, "s strike del") || has_style(element, "line-through") ||
        has_style(element, "overline"))
      sketch_.notes.insert("struck-out");
    if (name == "a") add_link(start, attribute_of(element, "href"));
    if (is_block) out_.end_paragraph();
  }

  void add_link(Paragraphs::Position start, const std::string& address) {
    if (const auto link = as_web_link(address)) return out_.enclose(start, "[", "](" + *link + ')');
    if (!address.empty() && !address.starts_with('#')) sketch_.notes.insert("link");
  }

  void add_media(Element element) {
    const std::string address =
        attribute_of(element.attribute("src") ? element : element.child("source"), "src");
    if (!as_web_link(address)) throw Skip("media");
    add_outside(address, address);
  }

  void add_outside(const std::string& words, const std::string& address) {
    sketch_.notes.insert("outside");
    const Paragraphs::Position start = out_.position();
    out_.add_words(words);
    add_link(start, address);
  }

  void add_image(Element image) {
    const std::string address = attribute_of(image, "src");
    std::string words = attribute_of(image, "alt");
    if (const auto latex = equation_in(image)) return out_.add_formula(*latex, false);
    if (as_web_link(address)) return add_outside(words.empty() ? address : words, address);
    const std::string name = keep_picture(address, find_, sketch_);
    std::erase_if(words, [](char c) { return contains(std::string_view("[]{}\\$*`\n"), c); });
    out_.add_markup(fmt::format("![{}](images/{})", words, name));
  }

  void add_code(Element element, bool as_block) {
    for (Element line_end : all_named(element, "br")) line_end.text() = "\n";
    out_.add_code(plain_words(element), as_block);
  }

  void add_script(Element element, bool raised) {
    static constexpr std::array above{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁺", "⁻"};
    static constexpr std::array below{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉", "₊", "₋"};
    constexpr std::string_view signs = "0123456789+-";
    const std::string words(trim(plain_words(element)));
    if (words.find(box_opens) != std::string::npos) return out_.add_words((raised ? "^" : "_") + words);
    if (words.find_first_not_of(signs) != std::string::npos)
      return out_.add_formula(fmt::format("{{}}{}{{{}}}", raised ? '^' : '_', as_latex_text(words)), false);
    for (const char c : words) out_.add_words((raised ? above : below).at(signs.find(c)));
  }

  [[nodiscard]] std::string cell_of(Element cell) const {
    std::string text = fmt::to_string(fmt::join(PageReader(sketch_, inserts_, find_).read(cell), " "));
    std::ranges::replace(text, '\n', ' ');
    std::string safe;
    for (const Markup& piece : split_markup(text)) {
      std::string words(piece.text);
      if (piece.type != Markup::Math) replace_all(words, "|", "\\|");
      safe += words;
    }
    return safe;
  }

  void add_table(Element table) {
    constexpr int widest_span = 20;
    std::vector<std::vector<std::string>> rows;
    std::map<std::size_t, int> spanned;  // by column, the rows that a cell above still covers
    std::size_t width = 0;
    for (const Element row : all_named(table, "tr")) {
      if (rows.empty() && !row.child("th")) rows.emplace_back();
      std::vector<std::string>& cells = rows.emplace_back();
      for (const Element cell : row) {
        if (!is_among(name_of(cell), "td th")) continue;
        while (spanned[cells.size()]-- > 0) cells.emplace_back();
        for (int i = 0; i < std::clamp(cell.attribute("colspan").as_int(), 1, widest_span); ++i) {
          spanned[cells.size()] = std::max(cell.attribute("rowspan").as_int(), 1) - 1;
          cells.push_back(i == 0 ? cell_of(cell) : "");
        }
      }
      width = std::max(width, cells.size());
    }
    if (width * rows.size() > max_cells) throw Skip("too-long");
    add_around(table.child("caption"), "p");
    if (width == 0) return;
    rows.emplace(rows.begin() + 1, width, "---");
    std::vector<std::string> lines;
    for (std::vector<std::string>& cells : rows) {
      cells.resize(width);
      lines.push_back(fmt::format("| {} |", fmt::join(cells, " | ")));
    }
    out_.add_block(fmt::to_string(fmt::join(lines, "\n")));
  }

  static constexpr std::size_t max_cells = 10'000;

  Sketch& sketch_;
  const std::vector<Insert>& inserts_;
  const FindFile& find_;
  Paragraphs out_;
};

}  // namespace

std::string Prose::mark(Insert insert) {
  inserts_.push_back(std::move(insert));
  return insert_mark(inserts_.size() - 1);
}

Blocks Prose::blocks(std::string_view text, TextFormat format, const FindFile& find) {
  if (trim(text).empty()) return {};
  return PageReader(sketch_, inserts_, find)
      .read(parse_html(with_language_spans(html_of(trim(text), format))));
}

Wording Prose::words(std::string_view text, TextFormat format, const FindFile& find) {
  return everywhere(fmt::to_string(fmt::join(blocks(text, format, find), "\n\n")));
}

}  // namespace misstep::importing
