#pragma once

#include "importing/paragraphs.hpp"
#include "importing/sketch.hpp"

namespace misstep::importing {

enum class TextFormat : std::uint8_t {
  Html,
  HtmlWithLines,  ///< a line break in it is one on the page
  Markdown,
  Plain,
};

/// The bytes of a file that a question names, by its address there.
using FindFile = std::function<std::optional<std::string>(const std::string& address)>;

/// Turns one question's texts into Markdown. Only what it knows to be safe is kept; the sketch gets the
/// images, the credits and a note of what was left out.
class Prose {
 public:
  explicit Prose(Sketch& sketch) : sketch_(sketch) {}

  /// Returns what to write in a text at the insert's place.
  std::string mark(Insert insert);

  Blocks blocks(std::string_view text, TextFormat format, const FindFile& find);
  Wording words(std::string_view text, TextFormat format, const FindFile& find);

 private:
  Sketch& sketch_;
  std::vector<Insert> inserts_;
};

}  // namespace misstep::importing
