#pragma once

#include "base/random.hpp"
#include "study/opening.hpp"

namespace misstep {

/// The answer to a part if one of its steps is done another way.
std::string answer_after(const Edit& edit, const Variant& variant, const Question& part);

/// A student of the demo, who moves through the same path as a real one, on a clock of their own.
class SimulatedStudent {
 public:
  SimulatedStudent(Context context, Student student, std::uint64_t seed);

  /// Sits down to work within two days of that time.
  void return_at(Time time);

  /// Returns whether the student got to the end. An author's draft may fail on some numbers, and the demo is
  /// where they go to see why.
  bool work(const OpeningRequest& request, const Edit* habit = nullptr);

  void take_a_check();
  void sit(const Assignment& exam);

  /// Returns the opening.
  Id start_with_a_slip(const std::string& problem);

  /// From now on each part goes wrong once, and is then put right.
  void err_and_recover() { errs_once_ = true; }

  bool chance(double share) { return random_.fraction() < share; }
  [[nodiscard]] const Student& student() const { return student_; }

 private:
  bool work_through(const OpeningRequest& request, const Edit* habit);
  bool solves(Id opening, const Question& part, const std::string& answer);
  Turn act(Id opening, const Action& action);
  Action slip_in(const Variant& variant, const Question& part);
  Action wrong_answer(const Variant& variant, const Question& part);
  bool struggle(Id opening, const Variant& variant, const Question& part);
  void reflect(Id opening, const Variant& variant);

  Context context_;
  Student student_;
  Random random_;
  double ability_;
  bool errs_once_ = false;
};

}  // namespace misstep
