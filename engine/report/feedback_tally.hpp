#pragma once

#include "report/record.hpp"

namespace misstep {

struct HintRow {
  int level;
  std::size_t shown, right_after;
  MISSTEP_FIELDS(level, shown, right_after)
};

/// How students took one diagnosis and its hints. Each count is of students.
struct FeedbackRow {
  std::string problem{}, id{}, name{};
  std::size_t told = 0, denied = 0, borne_out = 0;
  std::vector<HintRow> hints{};
  std::vector<int> weak_hints{};  ///< the levels that a right answer seldom follows
  MISSTEP_FIELDS(problem, id, name, told, denied, borne_out, hints, weak_hints)

  [[nodiscard]] bool is_doubtful() const { return denied > 0 || !weak_hints.empty(); }
};

/// Counts which diagnoses are denied and which hints help, one student at a time. It keeps no names.
class FeedbackTally {
 public:
  explicit FeedbackTally(Lang lang) : lang_(lang) {}

  void add(const Record& record);

  /// The most often denied first.
  [[nodiscard]] std::vector<FeedbackRow> rows() const;

  [[nodiscard]] std::vector<HintRow> hints_of(const std::string& problem, const std::string& mistake) const;

 private:
  using Key = std::pair<std::string, std::string>;
  FeedbackRow& row_for(const Problem& problem, const std::string& id);
  void add_denials(const Record& record);
  void add_hints(const Record& record);

  Lang lang_;
  std::map<Key, FeedbackRow> rows_;
};

/// Over these classes, for one problem or, if that is empty, for all.
std::vector<FeedbackRow> feedback_counts(const Context& context, std::span<const Class> classes,
                                         const std::string& problem, Lang lang);

Wording name_of(const Mistake& mistake);

/// For teachers: of a mistake's id, or of a slip as `Result::diagnosis` has it.
Wording diagnosis_name(const Problem& problem, const std::string& id);

}  // namespace misstep
