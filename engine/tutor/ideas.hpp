#pragma once

#include <string>
#include <vector>

#include "bank/syllabus.hpp"
#include "tutor/opening.hpp"

namespace misstep {

/// A misconception that runs through problems. A mistake that has none is its own idea.
struct Idea {
  std::string problem{};  ///< empty for a misconception
  std::string id{};
  auto operator<=>(const Idea&) const = default;
};

Idea idea_of(const Problem& problem, const Mistake& mistake);

/// Whether a student who holds the idea would get this part wrong by it.
bool tests(const Question& part, const Scheme& scheme, const Idea& idea);

/// The first part that tests the idea, a typed one if there is any, since a pick can be a guess. Or null.
const Question* part_that_tests(const Scheme& scheme, const Idea& idea);

/// A mistake that a student has made.
struct MadeMistake {
  const Problem* problem;
  const Mistake* mistake;
  const Turn* last;  ///< the latest answer that showed it
  const Opening* opening;
  enum State : std::uint8_t {
    Making,
    Corrected,  ///< that part has been answered rightly since, or one that tests the idea in another problem
    Repaired,   ///< on fresh numbers or in another problem, every part that tests it was solved unaided, and
                ///< its idea has not shown since
  } state = Making;

  [[nodiscard]] Idea idea() const { return idea_of(*problem, *mistake); }

  /// Whether a right answer in this part, given after the idea last showed, corrects the mistake.
  [[nodiscard]] bool is_corrected_in(const Opening& other, const std::string& part) const;
};

/// `openings` are oldest first.
std::vector<MadeMistake> made_mistakes(std::span<const Opening> openings);

/// For each idea, its latest mistake.
std::vector<MadeMistake> ideas_behind(const std::vector<MadeMistake>& made);

/// Words that recall the student's latest answer in `elsewhere` that came of the same misconception; or none.
Wording reminder_of(const Mistake& mistake, std::span<const Opening> elsewhere, const Syllabus& syllabus);

}  // namespace misstep
