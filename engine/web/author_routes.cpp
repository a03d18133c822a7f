#include <nlohmann/json.hpp>

#include "course/authoring.hpp"
#include "course/desk_view.hpp"
#include "course/trial.hpp"
#include "web/route.hpp"

namespace misstep {
namespace {

std::shared_ptr<const Edition> edition_of(const Call& call) {
  return call.course.library.today(call.fields.text("problem"));
}

Response problems(const Call& call) { return json_response(bank_view(call.course.library, call.voice)); }
Response one_problem(const Call& call) {
  return json_response(preview(call.course.library, call.fields, call.voice));
}

Response try_one(const Call& call) {
  Json result = try_answer(*edition_of(call), call.fields, call.voice.lang);
  const std::string feedback = result["feedback"];
  result["feedback_html"] = result["verdict"] == "invalid" ? escape_html(feedback) : to_html(feedback);
  return json_response(result);
}

Response preview_figures(const Call& call) {
  const Variant variant = variant_for(*edition_of(call), call.fields);
  return json_response(figures_view(variant, full_sight(variant.problem()), call.fields, call.voice));
}

}  // namespace

std::span<const Route> author_routes() {
  static constexpr std::array routes{
      Route{"GET", "/api/bank", Access::Teacher, Lane::Reports, problems},
      Route{"GET", "/api/bank/{problem}", Access::Teacher, Lane::Reports, one_problem},
      Route{"POST", "/api/bank/{problem}/grade", Access::Teacher, Lane::Reports, try_one},
      Route{"POST", "/api/bank/{problem}/figures", Access::Teacher, Lane::Reports, preview_figures},
  };
  return routes;
}

}  // namespace misstep
