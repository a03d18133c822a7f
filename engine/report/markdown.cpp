#include "report/markdown.hpp"

#include <fmt/format.h>
#include <md4c-html.h>

#include "base/strings.hpp"

namespace misstep {
namespace {

/// A private-use character that holds a formula's place. math_at, not the Markdown parser, says what a
/// formula is.
constexpr std::string_view place = "\uE000";

}  // namespace

std::string escape_html(std::string_view text) {
  std::string safe(text);
  replace_all(safe, "&", "&amp;");
  replace_all(safe, "<", "&lt;");
  replace_all(safe, ">", "&gt;");
  replace_all(safe, "\"", "&quot;");
  return safe;
}

std::string to_html(std::string_view markdown) {
  std::string prose;
  std::vector<std::string> formulas;
  for (std::size_t at = 0; at < markdown.size();) {
    if (const auto math = math_at(markdown, at)) {
      formulas.push_back(
          fmt::format("<x-math{}>{}</x-math>", math->displayed ? " display" : "", escape_html(math->latex)));
      prose += place;
      at += math->length;
    } else {
      prose += markdown[at++];
    }
  }
  std::string html;
  const auto append = [](const MD_CHAR* text, MD_SIZE size, void* out) {
    static_cast<std::string*>(out)->append(text, size);
  };
  md_html(prose.data(), prose.size(), append, &html,
          MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_NOINDENTEDCODEBLOCKS, 0);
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
