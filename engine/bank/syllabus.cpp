#include "bank/syllabus.hpp"

#include "bank/loading.hpp"
#include "bank/quoting.hpp"

namespace misstep {

using namespace loading;

namespace {

Yaml parse_as_meant(SourceFile source) {
  Yaml file = parse_yaml(std::move(source));
  if (std::vector<Fault> faults = misreadings_in(file); !faults.empty()) throw BankError(std::move(faults));
  return file;
}

}  // namespace

Wording Syllabus::skill_name(const std::string& id) const {
  const auto skill = skills.find(id);
  return skill != skills.end() ? skill->second.name : everywhere(id);
}

Wording Syllabus::chapter_title(std::string_view any_title) const {
  const auto found = std::ranges::find_if(
      chapters, [&](const Chapter& chapter) { return contains(chapter.title.versions, any_title); });
  return found != chapters.end() ? found->title : everywhere(std::string(any_title));
}

void read_misconceptions(SourceFile source, Syllabus& syllabus) {
  const Yaml file = parse_as_meant(std::move(source));
  file.allow_keys({"format", "misconceptions"});
  require_format(file);
  syllabus.misconceptions = read_misconception_list(file);
}

void read_chapters(SourceFile source, Syllabus& syllabus) {
  const Yaml file = parse_as_meant(std::move(source));
  file.allow_keys({"format", "skills", "chapters"});
  require_format(file);
  // A skill may need only those above it, so the prerequisites cannot go round in a circle.
  Names above;
  for (const auto& [key, value] : file.entries("skills")) {
    value.allow_keys({"name", "needs"});
    syllabus.skills[read_id(key)] = {read_wording(value.at("name")),
                                     read_known_list(value.list("needs"), above, "no-earlier-skill")};
    above.push_back(key.scalar);
  }
  for (const Yaml& item : file.list("chapters")) {
    item.allow_keys({"title", "problems"});
    Chapter chapter{read_wording(item.at("title")), {}, item.at("problems").place()};
    for (const Yaml& id : item.at("problems").list()) chapter.problems.push_back(id.text());
    syllabus.chapters.push_back(std::move(chapter));
  }
}

}  // namespace misstep
