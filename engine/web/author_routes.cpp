#include "authoring/preview.hpp"
#include "base/strings.hpp"
#include "io/files.hpp"
#include "report/feedback_tally.hpp"
#include "web/route.hpp"

namespace misstep {
namespace {

std::shared_ptr<const Edition> edition_of(const Call& call) {
  return call.context.library.today(call.fields.text("problem"));
}

struct TriedAnswer : ResultView {
  using Extends = ResultView;
  std::string feedback_html;
  MISSTEP_FIELDS(feedback_html)
};

TriedAnswer try_one(const Call& call) {
  const Result result = try_answer(*edition_of(call), call.fields);
  const Typesetter typeset{call.fields.lang(call.lang())};
  return {result_view(result, typeset.lang),
          typeset.feedback(result.feedback, result.verdict == Verdict::Invalid)};
}

std::vector<FigureView> preview_figures(const Call& call) {
  const Variant variant = variant_for(*edition_of(call), call.fields);
  return figures_view(variant, all_revealed(variant.problem()), call.fields, call.typeset);
}

Response image(const Call& call) {
  const auto file = call.context.library.bank().image(call.fields.text("name"));
  if (!file) throw Refusal(Refusal::Unknown, "not-found");
  // An SVG that is opened on its own could otherwise run as a page of this site.
  return {.type = image_types().at(lower(file->extension().string())),
          .body = read_bytes(*file),
          .headers = {{"Content-Security-Policy", "sandbox; default-src 'none'; style-src 'unsafe-inline'"},
                      {"Cache-Control", "private, max-age=60"}}};
}

}  // namespace

std::vector<Route> author_routes() {
  return {
      {"GET", "/api/bank", Access::Author, Lane::Reports,
       [](const Call& call) { return bank_view(call.context.library, call.typeset); }},
      {"GET", "/api/bank/{problem}", Access::Author, Lane::Reports,
       [](const Call& call) { return preview(call.context.library, call.fields, call.typeset); }},
      {"GET", "/api/bank/{problem}/feedback", Access::Author, Lane::Reports,
       [](const Call& call) {
         return feedback_counts(call.context, all_classes(call.context.db), edition_of(call)->source.id,
                                call.lang());
       }},
      {"GET", "/images/{name}", Access::SignedIn, Lane::Reading, image},
      {"POST", "/api/bank/{problem}/grade", Access::Author, Lane::Reports, try_one},
      {"POST", "/api/bank/{problem}/figures", Access::Author, Lane::Reports, preview_figures},
  };
}

}  // namespace misstep
