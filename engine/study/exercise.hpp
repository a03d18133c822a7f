#pragma once

#include "people/roll.hpp"
#include "report/record.hpp"

namespace misstep {

inline constexpr std::size_t max_turns = 1000;

/// Whether a problem is kept from free practice, because an open assignment holds it whose solutions have not
/// opened.
bool practice_locked(std::span<const Assignment> assignments, Id student, std::string_view problem, Time now);

/// The assignment that lets a student at a problem; none for free practice. Refuses if neither does.
const Assignment* admit(std::span<const Assignment> assignments, const Student& student,
                        std::string_view problem, Id assignment, Time now);

/// One of a student's openings, under the rules that decide what they may do and see in it.
class Exercise {
 public:
  /// These refuse an opening that is not this student's.
  Exercise(const Context& context, const Student& student, Opening opening);
  Exercise(const Context& context, const Student& student, Id opening, Feedback feedback = Feedback::InForce);

  [[nodiscard]] const Context& context() const { return context_; }
  [[nodiscard]] const Opening& opening() const { return opening_; }
  [[nodiscard]] const Variant& variant() const { return opening_.variant; }
  [[nodiscard]] const Class& group() const { return group_; }
  [[nodiscard]] const Assignment* assignment() const { return assignment_ ? &*assignment_ : nullptr; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] bool solutions_open() const { return solutions_open_; }
  [[nodiscard]] bool takes_moves() const {
    return openings_.back() == opening_.id && group_.closed_at == 0 && !progress_.gave_up;
  }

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
  Context context_;
  Class group_;
  Opening opening_;
  std::vector<Id> openings_;
  std::optional<Assignment> assignment_;
  Rules rules_;
  bool solutions_open_ = true;
  Standing progress_;
};

}  // namespace misstep
