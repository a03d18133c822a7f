#include "report/markdown.hpp"

#include <fmt/format.h>
#include <md4c-html.h>

#include "bank/markup.hpp"
#include "base/strings.hpp"

namespace misstep {
namespace {

/// A private-use character that holds a formula's place. math_at, not the Markdown parser, says what a
/// formula is.
constexpr std::string_view place = "\uE000";

/// Another, which the parser takes for a letter, and which is removed from its output.
constexpr std::string_view filler = "\uE001";

/// A worked solution is a list of steps, even if it has only one.
bool is_worked_step(std::string_view line) {
  return line.starts_with("- ") && line.ends_with('$') &&
         (line.starts_with("- $") || line.find(": $") != std::string_view::npos);
}

std::string math_element(const MathSpan& math) {
  return fmt::format("<x-math{}>{}</x-math>", math.displayed ? " display" : "", escape_html(math.latex));
}

/// The text as the Markdown parser is to see it. The formulas are moved to `formulas`.
std::string for_parser(std::string_view markdown, std::vector<std::string>& formulas) {
  std::string prose;
  for (const Markup& piece : split_markup(markdown)) {
    switch (piece.type) {
      case Markup::Math:
        formulas.push_back(math_element(piece.math));
        prose += place;
        break;
      case Markup::Operator:
        for (const char sign : piece.text) prose += {'\\', sign};
        break;
      // CommonMark lets no emphasis end between a bracket and a letter, which is where a Korean particle
      // stands.
      case Markup::Opens: prose.append(piece.text).append(filler); break;
      case Markup::Closes: prose.append(filler).append(piece.text); break;
      default: prose += piece.text;
    }
  }
  return prose;
}

}  // namespace

std::string escape_html(std::string_view text) {
  std::string safe(text);
  replace_all(safe, "&", "&amp;");
  replace_all(safe, "<", "&lt;");
  replace_all(safe, ">", "&gt;");
  replace_all(safe, "\"", "&quot;");
  return safe;
}

std::string prose_to_html(std::string_view text) {
  std::string html;
  for (const Markup& piece : split_markup(text))
    html += piece.type == Markup::Math ? math_element(piece.math) : escape_html(piece.text);
  return html;
}

std::string to_html(std::string_view markdown) {
  if (trim(markdown).empty()) return "";
  // After a first word, "> 0" and "# of trials" can start no quotation or heading.
  const bool is_inline = !contains(markdown, '\n') && !is_worked_step(markdown);
  const std::string first_word = is_inline ? std::string(filler) + ' ' : "";
  std::vector<std::string> formulas;
  const std::string prose = first_word + for_parser(markdown, formulas);
  std::string html;
  const auto append = [](const MD_CHAR* text, MD_SIZE size, void* out) {
    static_cast<std::string*>(out)->append(text, size);
  };
  md_html(prose.data(), prose.size(), append, &html,
          MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_NOINDENTEDCODEBLOCKS, 0);
  if (is_inline) html.erase(html.find(first_word), first_word.size());
  replace_all(html, filler, "");
  replace_all(html, "%EE%80%81", "");  // the filler, in a link's address
  std::size_t at = 0;
  for (const std::string& formula : formulas) {
    if (at = html.find(place, at); at == std::string::npos) break;
    html.replace(at, place.size(), formula);
    at += formula.size();
  }
  const bool lone = html.starts_with("<p>") && html.find("</p>") + 5 == html.size();
  return lone ? html.substr(3, html.size() - 8) : html;
}

}  // namespace misstep
