#include "authoring/trial.hpp"

#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "grading/grade.hpp"
#include "grading/key.hpp"
#include "grading/pair.hpp"
#include "grading/posing.hpp"
#include "grading/variants.hpp"
#include "math/formula_parser.hpp"
#include "tutor/solution.hpp"
#include "working/chain_result.hpp"
#include "working/derivation.hpp"
#include "working/marking.hpp"

namespace misstep {
namespace {

constexpr double largest = 1e300;

std::optional<Domain> read_domain(const Json& range) {
  if (range.is_array() && range.size() == 2) return read_domain({{"from", range[0]}, {"to", range[1]}});
  if (range.is_null() || range.empty()) return std::nullopt;
  if (!range.is_object()) refuse_field("variables", R"(like {"t": {"from": 0, "to": 2}})");
  const Fields fields(range);
  const double from = fields.number("from", -largest, largest);
  const double to = fields.number("to", -largest, largest);
  if (from >= to) refuse_field("variables", "ranges whose \"from\" lies below their \"to\"");
  return Domain{from, to, fields.flag("whole")};
}

std::vector<Variable> read_variables(const Fields& request) {
  std::vector<Variable> variables;
  const Json* declared = request.find("variables");
  if (declared != nullptr && declared->is_object()) {
    for (const auto& item : declared->items()) variables.push_back({item.key(), read_domain(item.value())});
  } else {
    for (const std::string& name : request.texts("variables")) variables.push_back({name});
  }
  for (const Variable& variable : variables) {
    if (!is_formula_name(variable.name)) refuse_field("variables", "names such as x or t");
  }
  return variables;
}

template <class Enum, std::size_t count>
Enum read_named(const Fields& request, const std::string& key, const EnumNames<Enum, count>& names) {
  if (!request.has(key)) return {};
  if (const auto value = names.find(lower(trim(request.text(key))))) return *value;
  std::string known;
  for (const auto& [each, name] : names.entries) known.append(known.empty() ? "" : ", ").append(name);
  refuse_field(key, "one of " + known);
}

AmountForm read_demands(const Fields& request, const Form& form) {
  for (const char* key : {"form", "up_to", "complex", "needs_constant", "repeats", "margin"}) {
    if (request.has(key) && *request.find(key) != false && !form.takes(key))
      refuse_field(key, "left out for this kind");
  }
  const std::string log = request.text("log", "e");
  if (log != "e" && log != "10") refuse_field("log", "10 or e");
  AmountForm demands{.variables = read_variables(request),
                     .complex = request.flag("complex"),
                     .common_log = log == "10",
                     .written_as = read_named(request, "form", written_as_names),
                     .up_to = read_named(request, "up_to", up_to_names),
                     .needs_constant = request.flag("needs_constant"),
                     .repeats = request.flag("repeats"),
                     .margin = request.flag("margin")};
  if (demands.up_to == UpTo::Constant && !form.takes("needs_constant"))
    refuse_field("up_to", "multiple, for this kind");
  return demands;
}

ShownPart show_part(const Variant& variant, const Question& part, Lang lang) {
  ShownPart shown{part.id, part.kind(), pose(variant, part.ask).in(lang), part.marking.points};
  if (!part.shown_unit().empty()) shown.unit = part.unit.in(lang);
  if (const UpTo up_to = part.form.amount_rules().up_to; up_to != UpTo::Nothing)
    shown.up_to = up_to_names.of(up_to);
  if (const WrittenAs form = part.form.amount_rules().written_as; form != WrittenAs::Anything)
    shown.form = written_as_names.of(form);
  if (!part.conditions.empty()) shown.property = true;
  if (part.derivation) shown.start = starting_latex(variant, part);
  for (const Option& option :
       std::span(part.options).first(part.form.offers_options() ? part.options.size() : 0))
    append_to(shown.options, {option.id, fill(option.text, variant.scope()).in(lang)});
  return shown;
}

}  // namespace

ResultView result_view(Result result, Lang lang) {
  return {name_of(result.verdict),
          result.score,
          std::move(result.read_as),
          std::move(result.mistakes),
          std::move(result.alternatives),
          nullable(result.slip.has_value(), result.slip.value_or(Slip{})),
          result.sure,
          std::move(result.feedback.in(lang)),
          nullable(result.wrong_line > 0, result.wrong_line),
          result.marks.empty() ? std::nullopt : std::optional(names_of(result.marks))};
}

Variant variant_for(const Edition& edition, const Fields& request) {
  return with_numbers(draw_variant(edition.scheme, request.seed()), request.numbers_by_name("given"));
}

Result try_answer(const Edition& edition, const Fields& request) {
  request.refuse_near_misses({"problem", "part", "answer", "seed", "given", "earlier", "lang", "working"});
  const Question& part = part_named(edition.scheme->problem, trim(request.text("part")));
  const OtherAnswers earlier = request.texts_by_name("earlier");
  for (const auto& [id, answer] : earlier) part_named(edition.scheme->problem, id);
  const Lines working = request.lines("working");
  return grade_with_working(variant_for(edition, request), part,
                            working.empty() ? request.text("answer") : request.text("answer", ""), working,
                            earlier);
}

Result try_lines(const Fields& request) {
  request.refuse_near_misses({"lines", "lang"});
  if (!request.has("lines")) refuse_field("lines", "a list");
  return grade_chain(request.lines("lines"));
}

Result try_pair(const Fields& request, Lang lang) {
  static const std::vector<std::string> keys{"kind",           "expected", "answer", "tolerance", "variables",
                                             "difference",     "lang",     "form",   "up_to",     "complex",
                                             "needs_constant", "repeats",  "margin", "log"};
  request.refuse_near_misses(keys);
  const std::string kind = lower(trim(request.text("kind", "number")));
  const std::string expected = request.text("expected");
  const std::string answer = request.text("answer");
  Pair pair{kind, expected, answer, {}, read_demands(request, Form::named(kind)), request.flag("difference")};
  if (request.has("tolerance")) {
    pair.tolerance = parse_tolerance(request.text("tolerance"));
    if (!pair.tolerance) refuse_field("tolerance", R"(like "0.5%", 0.01 or "exact")");
  }
  return grade_pair(pair, lang);
}

ShownVariant show_variant(const Variant& variant, bool solution, Lang lang) {
  const Problem& problem = variant.problem();
  ShownVariant shown{problem.id,
                     problem.title.in(lang),
                     problem.source.in(lang),
                     pose(variant, problem.background).in(lang),
                     pose(variant, problem.statement).in(lang),
                     numbers_by_name(variant)};
  for (const Question& part : problem.parts) {
    shown.parts.push_back(show_part(variant, part, lang));
    if (!solution) continue;
    append_to(shown.answers, {part.id, written_last_line(variant, part)});
    append_to(shown.solutions, {part.id, worked_solution(variant, part).in(lang)});
  }
  return shown;
}

}  // namespace misstep
