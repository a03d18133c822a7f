#pragma once

#include <map>
#include <string>
#include <vector>

#include "bank/text.hpp"
#include "bank/yaml.hpp"

namespace misstep {

/// A wrong idea that mistakes in several problems have in common.
struct Misconception {
  Wording name;
  Wording lesson;  ///< ties a new mistake to the student's earlier one
};

struct Skill {
  Wording name;
  std::vector<std::string> needs;
};

struct Chapter {
  Wording title;
  std::vector<std::string> problems;
  Place place;
};

/// What a bank says about its problems together. All of it is optional.
struct Syllabus {
  std::map<std::string, Misconception> misconceptions;
  std::map<std::string, Skill> skills;
  std::vector<Chapter> chapters;

  [[nodiscard]] Wording skill_name(const std::string& id) const;

  /// A chapter is known by its English title. One that is not listed has that title in every language.
  [[nodiscard]] Wording chapter_title(std::string_view any_title) const;
};

/// These throw BankError.
void read_misconceptions(SourceFile source, Syllabus& syllabus);
void read_chapters(SourceFile source, Syllabus& syllabus);

}  // namespace misstep
