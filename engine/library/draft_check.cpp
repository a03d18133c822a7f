#include "library/draft_check.hpp"

#include "store/images.hpp"

namespace misstep {

ProblemSource draft_source(const std::string& id, std::string problem, std::string rubric) {
  if (std::max(problem.size(), rubric.size()) > max_draft_bytes)
    throw Refusal(Refusal::TooLarge, "too-large", {{"most", std::to_string(max_draft_bytes)}});
  return {id, {"problem", std::move(problem)}, {"rubric", std::move(rubric)}};
}

ProblemSource draft_in(const Fields& request) {
  return draft_source(request.text("problem", "draft"), request.text("problem_text"),
                      request.text("rubric_text", ""));
}

Refusal as_authors_refusal(const BankError& error, Lang lang) {
  const Fault& fault = error.faults.front();
  return {Refusal::BadInput,
          "mend-first",
          {{"file", fault.place.file},
           {"line", std::to_string(fault.place.line)},
           {"fault", fault.cause.in(lang)}}};
}

CheckedSource check_source(const Context& context, const ProblemSource& source) {
  CheckedSource checked;
  try {
    checked.edition = load_edition(source);
    const auto has_image = [&](const std::string& name) { return image_named(context, name).has_value(); };
    check_edition(context.library, checked.edition, has_image, checked.check);
  } catch (const BankError& error) {
    checked.check.faults = error.faults;
  }
  return checked;
}

DraftPreview preview_source(const Context& context, const ProblemSource& source, const Fields& request,
                            const Typesetter& typeset) {
  CheckedSource checked = check_source(context, source);
  DraftPreview view{{}, checked.passes()};
  try {
    if (checked.edition) {
      view.table = variant_table(checked.edition->scheme);
      view.variant = variant_preview(*checked.edition, request, typeset);
    }
  } catch (const BankError& error) {
    if (checked.passes()) checked.check.faults = error.faults;
  }
  view.faults.emplace();
  for (const Fault& fault : checked.check.faults) view.faults->push_back(fault_view(fault, typeset.lang));
  return view;
}

}  // namespace misstep
