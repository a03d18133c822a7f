#include "importing/conversion.hpp"

#include "base/unicode.hpp"
#include "importing/canvas.hpp"
#include "importing/finishing.hpp"
#include "importing/moodle.hpp"
#include "importing/skip.hpp"
#include "math/budget.hpp"

namespace misstep::importing {
namespace {

/// Canvas calls every question "Question" unless it is told otherwise.
std::string title_for(const Found& question, const Sketch& sketch) {
  constexpr std::size_t longest = 60;
  std::string stem = lower(question.name);
  std::erase_if(stem, [](char c) { return is_digit(c) || c == ' '; });
  if (!question.name.empty() && stem != "question" && stem != "문제") return question.name;
  const std::string text = for_terminal(join(sketch.statement, sketch.parts[0].ask, "\n").in(Lang::En));
  std::string words;
  for (const std::string_view word : split(std::string_view(text).substr(0, text.find('\n')), ' ')) {
    const bool is_over = words.size() + word.size() > longest;
    const bool is_plain =
        word.find_first_of("{}\\|[") == std::string_view::npos && word.find("⟦") == std::string_view::npos;
    if (is_plain && !is_over)
      words.append(words.empty() ? "" : " ").append(word);
    else if (!words.ends_with("…"))
      words.append(words.empty() ? "…" : " …");
    if (is_over) break;
  }
  return words_in(words).empty() ? question.name : words;
}

}  // namespace

Converted convert(const Found& question, Lang lang) {
  Converted converted{question.name, question.category};
  try {
    Sketch sketch;
    if (!question.rights.empty()) sketch.credits.push_back(question.rights);
    name_of(question.element) == "item" ? read_qti_item(question.element, question.find, sketch)
                                        : read_moodle_question(question.element, sketch);
    sketch.title = title_for(question, sketch);
    if (sketch.title.empty()) sketch.title = say({"import.untitled"}, lang);
    converted.source = finished(sketch, question.origin, lang);
    converted.images = std::move(sketch.images);
    for (const std::string& note : sketch.notes)
      converted.notes.push_back(say({"import.note-" + note}, lang));
  } catch (const Skip& skip) {
    converted.reason = say(skip.why, lang);
  } catch (const OverBudget&) {
    converted.reason = say({"import.too-long"}, lang);
  }
  return converted;
}

std::vector<Converted> sift(const Sources& sources, Origins known, Lang lang) {
  std::vector<Converted> all;
  for (const Found& question : sources.questions()) {
    const auto [earlier, is_new] = known.try_emplace(question.origin);
    const Message reason{earlier->second.empty() ? "import.twice" : "import.already-there",
                         {{"id", earlier->second}}};
    all.push_back({question.name, question.category, is_new ? "" : say(reason, lang)});
  }
  return all;
}

void ImportReport::add(const Converted& question) {
  question.reason.empty() ? imported.push_back({question.source.id, question.name, question.notes})
                          : skipped.push_back({question.name, question.reason});
}

}  // namespace misstep::importing
