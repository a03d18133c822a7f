#pragma once

#include "authoring/checking.hpp"
#include "authoring/trial.hpp"
#include "report/figure_view.hpp"

namespace misstep {

struct StepPreview {
  std::string name, formula, value;
  MISSTEP_FIELDS(name, formula, value)
};

struct MistakePreview {
  std::string name, answer;
  std::vector<std::string> hints{};
  MISSTEP_FIELDS(name, answer, hints)
};

struct PartPreview {
  std::string id;
  std::string_view kind;
  std::string ask, answer, working, unit;
  std::optional<std::string> start{};
  std::vector<OptionView> options{};
  std::vector<MistakePreview> mistakes{};
  MISSTEP_FIELDS(id, kind, ask, options, answer, working, mistakes, unit, start)
};

struct VariantPreview {
  std::string title, background, statement;
  std::vector<StepPreview> steps;
  std::vector<FigureView> figures;
  std::vector<PartPreview> parts{};
  std::optional<std::string> reflection{};  ///< the question of why, and its model answer
  MISSTEP_FIELDS(title, background, statement, steps, parts, figures, reflection)
};

/// Of the variant that the request names. Throws BankError.
VariantPreview variant_preview(const Edition& edition, const Fields& request, const Typesetter& typeset);

struct Preview {
  std::string stamp{};
  std::optional<std::vector<FaultView>> faults{};
  std::optional<VariantPreview> variant{};
  MISSTEP_FIELDS(stamp, faults, variant)
};

/// All about one variant of the files as they stand, with the faults that `check` finds. If the request's
/// `stamp` is still that of the files, only the stamp comes back.
Preview preview(Library& library, const Fields& request, const Typesetter& typeset);

}  // namespace misstep
