#include "teaching/practice_rules.hpp"

#include "base/strings.hpp"
#include "library/access.hpp"
#include "store/cards.hpp"
#include "store/practice.hpp"

namespace misstep {

PracticeRules practice_rules(const Staff& staff, const Typesetter& typeset) {
  constexpr std::size_t most_listed = 200;
  const Context& context = staff.context;
  const auto chosen = practice_chapters(context.db, staff.group.id);
  PracticeRules rules{nullable(chosen.has_value(), chosen.value_or(std::vector<std::string>()))};
  const auto contents = context.library.contents();
  for (const std::size_t chapter : std::set(contents->chapters.begin(), contents->chapters.end())) {
    const Wording title = contents->chapter_title(chapter);
    rules.all_chapters.push_back({title.in(Lang::En), typeset(title)});
  }
  for (const std::string& id : practice_problems(context.db, staff.group.id, 0, most_listed))
    rules.problems.push_back({id, typeset(card_of(context, id).title)});
  rules.problem_count = count_practice_problems(context.db, staff.group.id);
  return rules;
}

void set_practice_rules(const Staff& staff, const Fields& request) {
  const Context& context = staff.context;
  std::vector<std::string> opened;
  for (const std::string& id : request.texts("open"))
    opened.push_back(usable_edition(context, staff.by, id)->source.id);
  const auto contents = context.library.contents();
  std::vector<std::string> known{""};
  for (const Chapter& chapter : contents->syllabus.chapters) known.push_back(chapter.title.in(Lang::En));
  std::vector<std::string> chapters;
  for (const std::string& title : request.texts("chapters")) {
    chapters.push_back(contents->syllabus.chapter_title(title).in(Lang::En));
    if (!contains(known, chapters.back())) throw NotFound("chapter", title, known);
  }
  staff.change("practice", "", "", [&] {
    for (const std::string& id : opened) set_practice_problem(context.db, staff.group.id, id, true);
    for (const std::string& id : request.texts("close"))
      set_practice_problem(context.db, staff.group.id, id, false);
    if (request.has("chapters")) set_practice_chapters(context.db, staff.group.id, chapters);
    if (request.flag("all_chapters")) set_practice_chapters(context.db, staff.group.id, std::nullopt);
  });
}

}  // namespace misstep
