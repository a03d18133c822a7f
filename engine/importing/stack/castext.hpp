#pragma once

#include "importing/moodle_text.hpp"
#include "importing/stack/maxima.hpp"

namespace misstep::importing {

/// Reads STACK's texts: HTML with {@values@} and [[blocks]].
class CasText {
 public:
  /// `boxes` are the inputs' names.
  CasText(Element question, std::vector<std::string> boxes, Sketch& sketch)
      : texts_(question, sketch), boxes_(std::move(boxes)) {}

  /// All of it is needed, so these throw Skip.
  Blocks question(Element holder, Maxima maxima);
  Wording option(const Value& label, Maxima maxima);

  /// What cannot be shown is left out, with a note.
  Wording feedback(Element holder, Maxima maxima);

 private:
  std::string filled(std::string_view source, Maxima& maxima, bool stated, int depth = 0);
  std::string value_in(std::string_view source, Maxima& maxima, bool stated, int depth);
  std::string block_in(std::string_view& source, Maxima& maxima, bool stated, int depth);

  MoodleTexts texts_;
  std::vector<std::string> boxes_;
};

}  // namespace misstep::importing
