#include "importing/stack/castext.hpp"

#include "importing/skip.hpp"
#include "importing/stack/display.hpp"
#include "math/budget.hpp"

namespace misstep::importing {
namespace {

/// Moodle's editor writes these inside {@…@} too.
std::string as_code(std::string_view html) {
  std::string code(html);
  for (const auto& [entity, sign] :
       {std::pair{"&lt;", "<"}, {"&gt;", ">"}, {"&nbsp;", " "}, {"&quot;", "\""}, {"&amp;", "&"}})
    replace_all(code, entity, sign);
  return code;
}

/// Takes all up to the end of a block off `source`, and returns what was inside.
std::string_view take_body(std::string_view& source, const std::string& name) {
  for (std::size_t at = source.find("[[/"); at != std::string_view::npos; at = source.find("[[/", at + 1)) {
    const std::size_t end = source.find("]]", at);
    if (end == std::string_view::npos) break;
    if (trim(source.substr(at + 3, end - at - 3)) != name) continue;
    return std::exchange(source, source.substr(end + 2)).substr(0, at);
  }
  throw Skip("other-block", {{"name", name}});
}

/// Of a <hint>name</hint> at the front, the old spelling of [[facts:name]]; else 0.
std::size_t length_of_fact_sheet(std::string_view source) {
  constexpr std::string_view opens = "<hint>";
  constexpr std::string_view closes = "</hint>";
  if (!source.starts_with(opens)) return 0;
  const std::size_t end = std::min(source.find_first_of(" <", opens.size()), source.size());
  return source.substr(end).starts_with(closes) ? end + closes.size() : 0;
}

}  // namespace

std::string CasText::value_in(std::string_view source, Maxima& maxima, bool stated, int depth) {
  Maxima own = maxima;
  const Value value = own.evaluate(as_code(source));
  return value.type == Value::Text ? filled(value.text, own, stated, depth + 1)
                                   : texts_.prose.mark(shown(value, own, stated));
}

std::string CasText::block_in(std::string_view& source, Maxima& maxima, bool stated, int depth) {
  const std::size_t end = source.find("]]");
  const std::string_view inner = trim(source.substr(2, end - 2));
  const std::string name(inner.begin(), std::ranges::find_if_not(inner, is_letter));
  const std::string_view rest = trim(inner.substr(name.size()));
  const bool is_slot = rest.starts_with(':');
  const bool is_closed = rest.ends_with('/') || source.find("[[/" + name) != std::string_view::npos ||
                         source.find("[[/ " + name) != std::string_view::npos;
  if (end == std::string_view::npos || name.empty() || (!is_slot && !is_closed)) {
    source.remove_prefix(1);
    return "[";
  }
  source.remove_prefix(end + 2);
  if (name == "input") {
    const auto box = std::ranges::find(boxes_, trim(rest.substr(1)));
    return box != boxes_.end() ? box_mark(box - boxes_.begin()) : "";
  }
  if (name == "validation" || name == "feedback") return "";
  const std::string_view body = is_slot || rest.ends_with('/') ? "" : take_body(source, name);
  if (name == "comment" || name == "todo") return "";
  if (name == "escape") return std::string(body);
  if ((name == "reveal" || name == "hint") && !stated) return filled(body, maxima, stated, depth + 1);
  if (stated || !contains(split("jsxgraph geogebra facts", ' '), name))
    throw Skip("other-block", {{"name", name}});
  maxima.sketch->notes.insert("solution-partial");
  return "";
}

std::string CasText::filled(std::string_view source, Maxima& maxima, bool stated, int depth) {
  constexpr int deepest = 5;
  if (depth > deepest) throw Skip("nested-too-deeply");
  std::string text;
  while (!source.empty()) {
    if (source.starts_with("{@") || source.starts_with("{#") || source.starts_with("[["))
      Budget::spend(static_cast<Effort>(source.size()) + 20'000);
    const std::size_t end = source.starts_with("{@")   ? source.find("@}", 2)
                            : source.starts_with("{#") ? source.find("#}", 2)
                                                       : std::string_view::npos;
    if (end != std::string_view::npos) {
      text += value_in(source.substr(2, end - 2), maxima, stated, depth);
      source.remove_prefix(end + 2);
    } else if (source.starts_with("[[")) {
      text += block_in(source, maxima, stated, depth);
    } else if (const std::size_t length = length_of_fact_sheet(source); length > 0) {
      source.remove_prefix(length);
      maxima.sketch->notes.insert("solution-partial");
    } else {
      text += source[0];
      source.remove_prefix(1);
    }
  }
  return text;
}

Blocks CasText::question(Element holder, Maxima maxima) {
  return texts_.blocks(holder, filled(MoodleTexts::source_of(holder), maxima, true));
}

Wording CasText::option(const Value& label, Maxima maxima) {
  const std::string source = label.type == Value::Text ? filled(label.text, maxima, true)
                                                       : texts_.prose.mark(shown(label, maxima, true));
  return texts_.prose.words(source, TextFormat::Html, [](const std::string&) { return std::nullopt; });
}

Wording CasText::feedback(Element holder, Maxima maxima) {
  const std::set<int> used = maxima.workings->used;
  try {
    return texts_.words(holder, filled(MoodleTexts::source_of(holder), maxima, false));
  } catch (const Skip&) {
    maxima.workings->used = used;
    maxima.sketch->notes.insert(name_of(holder) == "generalfeedback" ? "solution" : "feedback");
    return {};
  }
}

}  // namespace misstep::importing
