#pragma once

#include <set>

#include "report/feedback_tally.hpp"

namespace misstep {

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
  std::size_t followed_up = 0;  ///< of those students, how many have a follow-up on it that is not yet due
  MISSTEP_FIELDS(id, shared, name, students, who, problems, corrected, repaired, followed_up)
};

/// Of the students who made a mistake: how many are past it now, how many came upon the idea again some days
/// after correcting it, and how many had it right then and have kept it so.
struct Outcomes {
  std::size_t made = 0, corrected = 0, met_later = 0, lasted = 0;
  MISSTEP_FIELDS(made, corrected, met_later, lasted)
};

/// What became of a wrong idea in a class.
struct OutcomeRow : Outcomes {
  using Extends = Outcomes;
  std::string problem{}, id{}, name{};  ///< a misconception has no problem
  Outcomes followed_up{};               ///< among those who were given a follow-up on it
  MISSTEP_FIELDS(problem, id, name, followed_up)
};

/// Counts a class's mistakes, one student at a time. Its lists put the commonest first.
class MistakeTally {
 public:
  MistakeTally(const ClassRecord& all, Lang lang) : all_(all), lang_(lang), feedback_(lang) {}

  void add(const Record& record);

  /// Each with who made it and how well each of its hints worked.
  [[nodiscard]] std::vector<MistakeRow> mistakes() const;

  /// The ideas that some student has not corrected.
  [[nodiscard]] std::vector<IdeaRow> held() const;

  [[nodiscard]] std::vector<OutcomeRow> outcomes() const;
  [[nodiscard]] const FeedbackTally& feedback() const { return feedback_; }

 private:
  void add_idea(const Record& record, const MadeMistake& latest);

  const ClassRecord& all_;
  Lang lang_;
  std::shared_ptr<const Library::Contents> contents_ = all_.context.library.contents();
  FeedbackTally feedback_;
  std::map<std::pair<std::string, std::string>, MistakeRow> mistakes_;
  std::map<Idea, IdeaRow> ideas_;
  std::map<Idea, OutcomeRow> outcomes_;
};

/// The name of a mistake's misconception, or else its own.
Wording idea_behind(const Mistake& mistake, const Syllabus& syllabus);

}  // namespace misstep
