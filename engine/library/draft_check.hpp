#pragma once

#include "authoring/preview.hpp"
#include "authoring/variant_table.hpp"
#include "base/refusal.hpp"
#include "store/context.hpp"

namespace misstep {

/// Refuses a text past the limit.
ProblemSource draft_source(const std::string& id, std::string problem, std::string rubric);

/// From a request's `problem_text` and `rubric_text`.
ProblemSource draft_in(const Fields& request);

/// All that `check` finds in a problem that is in no file. Its edition is null if it does not load.
struct CheckedSource {
  std::shared_ptr<const Edition> edition{};
  BankCheck check{};
  [[nodiscard]] bool passes() const { return !check.passed.empty(); }
};
CheckedSource check_source(const Context& context, const ProblemSource& source);

struct DraftPreview : Preview {
  using Extends = Preview;
  bool passes = false;
  std::optional<VariantTable> table{};
  MISSTEP_FIELDS(passes, table)
};

/// Of the variant that the request names.
DraftPreview preview_source(const Context& context, const ProblemSource& source, const Fields& request,
                            const Typesetter& typeset);

/// It names the first fault, which a student is not told.
Refusal as_authors_refusal(const BankError& error, Lang lang);

}  // namespace misstep
