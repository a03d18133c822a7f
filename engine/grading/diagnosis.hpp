#pragma once

#include <vector>

#include "grading/chance.hpp"
#include "grading/scheme.hpp"

namespace misstep {

/// Why an answer is wrong, as far as can be told. At most one finding is set.
struct Diagnosis {
  std::vector<Mistakes> explanations{};  ///< the smallest sets that give the answer, each earliest step first
  const Edit* slip = nullptr;
  enum Precision : std::uint8_t { Fine, RoundedCoarsely, Near } precision = Fine;
  bool sure = true;
};

/// Explains an answer that is not right. `part` is where the question is asked; `own_work` replaces steps by
/// the student's earlier wrong answers, on which this answer may build.
Diagnosis diagnose(const Variant& variant, const Question& question, std::string_view part,
                   const Answer& answer, std::span<const Replacement> own_work = {});

}  // namespace misstep
