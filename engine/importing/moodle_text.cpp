#include "importing/moodle_text.hpp"

#include "io/secrets.hpp"

namespace misstep::importing {

std::string field_of(Element parent, const char* name, std::string_view otherwise) {
  const Element field = parent.child(name);
  const std::string value = content_of(field.child("text") ? field.child("text") : field);
  return std::string(trim(value).empty() ? otherwise : trim(value));
}

double number_field(Element parent, const char* name, double otherwise) {
  const std::string value = field_of(parent, name);
  return value.empty() ? otherwise : number_in(value);
}

bool flag_field(Element parent, const char* name, bool otherwise) {
  const std::string value = lower(field_of(parent, name));
  return value.empty() ? otherwise : value != "0" && value != "false";
}

TextFormat MoodleTexts::format_of(Element holder) const {
  const std::string_view format = holder.attribute("format").as_string(
      question_.child("questiontext").attribute("format").as_string("html"));
  return format == "markdown"             ? TextFormat::Markdown
         : format == "plain_text"         ? TextFormat::Plain
         : format == "moodle_auto_format" ? TextFormat::HtmlWithLines
                                          : TextFormat::Html;
}

FindFile MoodleTexts::files_of(Element holder) const {
  return [holder, question = question_](const std::string& address) -> std::optional<std::string> {
    const auto is_it = [name = address.substr(address.rfind('/') + 1)](Element file) {
      return name_of(file) == "file" && file.attribute("name").value() == name;
    };
    const Element file = holder.find_child(is_it) ? holder.find_child(is_it) : question.find_node(is_it);
    if (file) return from_base64(words_of(file));
    return address == field_of(question, "image") ? from_base64(field_of(question, "image_base64"))
                                                  : std::nullopt;
  };
}

Blocks MoodleTexts::blocks(Element holder, const std::string& source) {
  return prose.blocks(fill(source), format_of(holder), files_of(holder));
}

Wording MoodleTexts::words(Element holder, const std::string& source) {
  return prose.words(fill(source), format_of(holder), files_of(holder));
}

}  // namespace misstep::importing
