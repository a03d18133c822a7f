#pragma once

#include "people/roll.hpp"
#include "report/record.hpp"
#include "study/admission.hpp"

namespace misstep {

inline constexpr std::size_t max_turns = 1000;

/// One of a student's openings, under the rules that decide what they may do and see in it.
class Exercise {
 public:
  /// These refuse an opening that is not this student's.
  Exercise(const Context& context, const Student& student, Opening opening);
  Exercise(const Context& context, const Student& student, Id opening, Feedback feedback = Feedback::InForce);

  [[nodiscard]] const Context& context() const { return context_; }
  [[nodiscard]] const Opening& opening() const { return opening_; }
  [[nodiscard]] const Variant& variant() const { return opening_.variant; }
  [[nodiscard]] const Student& student() const { return student_; }
  [[nodiscard]] const Class& group() const { return group_; }
  [[nodiscard]] const Assignment* assignment() const { return assignment_ ? &*assignment_ : nullptr; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] bool solutions_open() const { return solutions_open_; }
  [[nodiscard]] bool takes_moves() const {
    return openings_.back() == opening_.id && group_.closed_at == 0 && !progress_.gave_up &&
           (!opening_.in_exam || is_being_written_);
  }

  /// An exam before its marks are out. Its turns are then only what was typed, and how that reads.
  [[nodiscard]] bool is_sealed() const { return release_ == Release::Nothing; }
  /// An exam that is over and not yet released, whose questions others may still have before them.
  [[nodiscard]] bool hides_questions() const { return is_sealed() && !takes_moves(); }

  /// On these numbers alone.
  [[nodiscard]] const Standing& progress() const { return progress_; }
  enum class Then : std::uint8_t { Now, FreshNumbers, GivingUp };
  /// With the scores and attempts of the earlier openings too, which it reads. Or as it would be on fresh
  /// numbers, or on those after giving up.
  [[nodiscard]] Standing standing(Then then = Then::Now) const;
  /// All of this problem in the same assignment, oldest first.
  [[nodiscard]] const std::vector<Id>& openings() const { return openings_; }

  [[nodiscard]] std::size_t open_parts() const;
  /// Refuses a part that has not opened.
  [[nodiscard]] const Question& open_part(std::string_view id) const;
  /// The smaller question that waits for an answer, if one does.
  [[nodiscard]] const Question* waiting_in(const Question& part) const;

  /// The question of why waits until its model answer can give nothing away.
  [[nodiscard]] bool may_reflect() const;
  [[nodiscard]] const Turn* reflection() const;

  void require_allowed(const Action& action) const;

 private:
  void enter_exam(const Assignment& exam, std::span<const Assignment> all);
  void require_allowed_in_exam(const Action& action) const;

  Context context_;
  Student student_;
  Class group_;
  Opening opening_;
  std::vector<Id> openings_;
  std::optional<Assignment> assignment_;
  Rules rules_;
  bool solutions_open_ = true;
  Release release_ = Release::Solutions;
  bool is_being_written_ = false;
  Standing progress_;
};

}  // namespace misstep
