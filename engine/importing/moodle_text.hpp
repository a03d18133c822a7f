#pragma once

#include "importing/prose.hpp"
#include "importing/xml.hpp"

namespace misstep::importing {

/// The value of a child element, whether or not it is wrapped in <text>.
std::string field_of(Element parent, const char* name, std::string_view otherwise = "");
double number_field(Element parent, const char* name, double otherwise);
bool flag_field(Element parent, const char* name, bool otherwise);

/// Reads the texts of one question in Moodle XML: elements with a format, a <text>, and its files.
class MoodleTexts {
 public:
  MoodleTexts(Element question, Sketch& sketch) : prose(sketch), question_(question) {}

  /// What a type of question does to a text before it is HTML: it puts marks for its variables.
  std::function<std::string(std::string)> fill = [](std::string text) { return text; };

  Prose prose;

  [[nodiscard]] static std::string source_of(Element holder) { return content_of(holder.child("text")); }

  Blocks blocks(Element holder, const std::string& source);
  Wording words(Element holder, const std::string& source);
  Wording words(Element holder) { return words(holder, source_of(holder)); }

 private:
  [[nodiscard]] TextFormat format_of(Element holder) const;
  [[nodiscard]] FindFile files_of(Element holder) const;

  Element question_;
};

}  // namespace misstep::importing
