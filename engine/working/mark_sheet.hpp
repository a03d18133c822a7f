#pragma once

#include "base/strings.hpp"
#include "working/chain.hpp"
#include "working/line_question.hpp"
#include "working/written_steps.hpp"

namespace misstep {

/// The marks of a working's steps, and what is asked about them.
class MarkSheet {
 public:
  explicit MarkSheet(std::span<const WrittenSteps::Source> sources) : sources_(sources) {}

  /// The step that is to be marked next.
  [[nodiscard]] std::size_t next() const { return marks_.size(); }
  [[nodiscard]] bool has_wrong() const { return chain_.wrong.has_value(); }
  [[nodiscard]] bool has_unread() const { return contains(marks_, LineMark::Unread); }
  [[nodiscard]] StepPlace place_of(std::size_t step) const;

  /// After a wrong step, a sound one only follows.
  void add(LineMark mark);

  /// `why` is the key of a text about the line.
  void add_unread(const char* why);

  /// Of the next step or an earlier one. Only the first wrong step is asked about.
  void mark_wrong(std::size_t step, std::string_view slip = {}, LineQuestion asked = {});

  /// With the worst mark of its steps for each line.
  [[nodiscard]] Chain by_lines() &&;

 private:
  std::span<const WrittenSteps::Source> sources_;
  std::vector<LineMark> marks_;
  Chain chain_;
};

}  // namespace misstep
