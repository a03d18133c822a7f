#pragma once

#include <string>
#include <string_view>

#include "bank/text.hpp"

namespace misstep {

/// An author's Markdown as HTML, with each formula left in an <x-math> element for KaTeX. Raw HTML stays
/// text. A lone paragraph has no <p> around it, and a single line is never a heading, list or quotation.
std::string to_html(std::string_view markdown);

std::string escape_html(std::string_view text);

/// A student's prose, in which nothing is markup but $…$.
std::string prose_to_html(std::string_view text);

/// How a view's words are to be set.
struct Typesetter {
  Lang lang = Lang::En;
  bool html = true;  ///< otherwise for a terminal

  [[nodiscard]] std::string operator()(const Wording& words) const {
    return html ? to_html(words.in(lang)) : for_terminal(words.in(lang));
  }

  /// The reason why an answer is unreadable quotes it.
  [[nodiscard]] std::string feedback(const Wording& words, bool unreadable) const {
    return unreadable ? verbatim(words.in(lang)) : (*this)(words);
  }

  [[nodiscard]] std::string prose(const std::string& text) const { return html ? prose_to_html(text) : text; }

  /// For words that quote what someone typed, in which nothing is markup.
  [[nodiscard]] std::string verbatim(const std::string& text) const {
    return html ? escape_html(text) : text;
  }
};

}  // namespace misstep
