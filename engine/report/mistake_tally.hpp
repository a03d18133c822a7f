#pragma once

#include <set>

#include "report/record.hpp"

namespace misstep {

struct HintRow {
  int level;
  std::size_t shown, right_after;
  MISSTEP_FIELDS(level, shown, right_after)
};

struct MistakeRow {
  std::string problem{}, id{}, name{};
  std::size_t students = 0;
  std::size_t holding = 0, corrected = 0, repaired = 0;  ///< the students, by where they stand now
  std::set<std::string> who{};
  std::vector<HintRow> hints{};
  MISSTEP_FIELDS(problem, id, name, students, who, holding, corrected, repaired, hints)
};

/// A wrong idea, and the students who still act on it.
struct IdeaRow {
  std::string id{}, name{};
  bool shared = false;
  std::size_t students = 0, corrected = 0, repaired = 0;
  std::set<std::string> who{}, problems{};
  MISSTEP_FIELDS(id, shared, name, students, who, problems, corrected, repaired)
};

/// Counts a class's mistakes, one student at a time. Its lists put the commonest first.
class MistakeTally {
 public:
  MistakeTally(const Syllabus& syllabus, Lang lang) : syllabus_(syllabus), lang_(lang) {}

  void add(const Record& record);

  /// Each with who made it and how well each of its hints worked.
  [[nodiscard]] std::vector<MistakeRow> mistakes() const;

  /// The ideas that some student has not corrected.
  [[nodiscard]] std::vector<IdeaRow> held() const;

 private:
  using Key = std::pair<std::string, std::string>;
  void add_hints(const Record& record);

  const Syllabus& syllabus_;
  Lang lang_;
  std::map<Key, MistakeRow> mistakes_;
  std::map<Key, IdeaRow> ideas_;
};

Wording name_of(const Mistake& mistake);

/// The name of a mistake's misconception, or else its own.
Wording idea_behind(const Mistake& mistake, const Syllabus& syllabus);

}  // namespace misstep
