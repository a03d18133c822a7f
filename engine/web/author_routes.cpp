#include <nlohmann/json.hpp>

#include "authoring/mistake_finder.hpp"
#include "authoring/worked_example.hpp"
#include "base/strings.hpp"
#include "io/secrets.hpp"
#include "library/draft_check.hpp"
#include "library/shelf.hpp"
#include "report/feedback_tally.hpp"
#include "store/images.hpp"
#include "web/route.hpp"

namespace misstep {
namespace {

constexpr std::size_t rows_of_the_bank = 500;

/// The draft that a request carries, or else the problem that it names.
std::shared_ptr<const Edition> edition_of(const Call& call) {
  try {
    if (call.fields.has("problem_text")) return load_edition(draft_in(call.fields));
  } catch (const BankError& error) {
    throw as_authors_refusal(error, call.lang());
  }
  const std::string id = call.fields.text("problem");
  require_usable(call.context.db, call.teacher.id, id);
  return call.context.library.today(call.context.db, id);
}

std::vector<BankRow> list_bank(const Call& call) {
  Json asked(call.request.query);
  asked["usable"] = true;
  const ShelfPage page = search_shelf(call.author(), Fields(asked), call.typeset, rows_of_the_bank);
  return {page.rows.begin(), page.rows.end()};
}

Preview preview_one(const Call& call) {
  if (!find_authored(call.context.db, call.fields.text("problem")))
    return preview(call.context.library, call.fields, call.typeset);
  const auto edition = edition_of(call);
  const std::string stamp = digest_of(edition->source.problem.text, edition->source.rubric.text);
  if (stamp == call.fields.text("stamp", "")) return {stamp};
  return {stamp, std::vector<FaultView>(), variant_preview(*edition, call.fields, call.typeset)};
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

MadeProblem from_example(const Call& call) {
  const Fields& request = call.fields;
  return make_problem({request.text("title", ""), request.text("question"), request.lines("working"),
                       request.texts_by_name("choices")},
                      call.lang());
}

Response image(const Call& call) {
  const std::string name = call.fields.text("name");
  std::optional<std::string> bytes = image_named(call.context, name);
  if (!bytes) bytes = call.imports.image(call.teacher.id, name);
  if (!bytes) throw Refusal(Refusal::Unknown, "not-found");
  // An SVG that is opened on its own could otherwise run as a page of this site.
  return {.type = image_types().at(lower(std::filesystem::path(name).extension().string())),
          .body = *std::move(bytes),
          .headers = {{"Content-Security-Policy", "sandbox; default-src 'none'; style-src 'unsafe-inline'"},
                      {"Cache-Control", "private, max-age=60"}}};
}

}  // namespace

std::vector<Route> author_routes() {
  return {
      {"GET", "/api/bank", Access::Author, Lane::Reports, list_bank},
      {"GET", "/api/bank/{problem}", Access::Author, Lane::Drafts, preview_one},
      {"GET", "/api/bank/{problem}/feedback", Access::Author, Lane::Reports,
       [](const Call& call) {
         return feedback_counts(call.context, all_classes(call.context.db), edition_of(call)->source.id,
                                call.lang());
       }},
      {"GET", "/images/{name}", Access::SignedIn, Lane::Reading, image},
      {"POST", "/api/bank/{problem}/grade", Access::Author, Lane::Drafts, try_one, max_long_body_bytes},
      {"POST", "/api/bank/{problem}/figures", Access::Author, Lane::Drafts, preview_figures,
       max_long_body_bytes},
      {"POST", "/api/bank/{problem}/check", Access::Author, Lane::Drafts,
       [](const Call& call) {
         return preview_source(call.context, draft_in(call.fields), call.fields, call.typeset);
       },
       max_long_body_bytes},
      {"POST", "/api/bank/{problem}/mistakes", Access::Author, Lane::Drafts,
       [](const Call& call) { return find_mistakes(edition_of(call), call.fields, call.lang()); },
       max_long_body_bytes},
      {"POST", "/api/examples", Access::Author, Lane::Drafts, from_example},
  };
}

}  // namespace misstep
