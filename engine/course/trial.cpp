#include "course/trial.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "grading/cost.hpp"
#include "grading/grade.hpp"
#include "grading/key.hpp"
#include "grading/pair.hpp"
#include "grading/posing.hpp"
#include "grading/proof.hpp"
#include "grading/variants.hpp"
#include "math/formula_parser.hpp"
#include "math/strings.hpp"
#include "tutor/figure_proof.hpp"
#include "tutor/solution.hpp"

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

Json show_part(const Variant& variant, const Question& part, Lang lang) {
  Json shown{{"id", part.id},
             {"kind", name_of(part.form.kind)},
             {"ask", pose(variant, part.ask).in(lang)},
             {"points", part.marking.points}};
  if (!part.unit.empty() && part.form.kind != Kind::Quantity) shown["unit"] = part.unit.in(lang);
  for (const Option& option : part.options)
    shown["options"].push_back({{"id", option.id}, {"text", fill(option.text, variant.scope()).in(lang)}});
  return shown;
}

void check_misconceptions(Library& library, const Problem& problem, std::vector<Fault>& faults) {
  std::vector<std::string> known;
  const auto contents = library.contents();
  for (const auto& [name, misconception] : contents->syllabus.misconceptions) known.push_back(name);
  for (const Mistake& mistake : problem.mistakes) {
    if (mistake.notation || mistake.misconception.empty() || contains(known, mistake.misconception)) continue;
    faults.push_back({mistake.place,
                      fmt::format("there is no misconception \"{}\" in rubrics/misconceptions.yaml",
                                  mistake.misconception),
                      suggest(mistake.misconception, known)});
  }
}

void check_loads(Library& library, const Problem& problem, std::vector<Fault>& faults) {
  for (const Figure& figure : problem.figures) {
    for (const Figure::Load& load : figure.loads) {
      try {
        const Variant other = draw_variant(library.as_listed(load.problem)->scheme, 0);
        for (const auto& [slider, given] : load.givens) with_numbers(other, {{given, 0}});
      } catch (const NotFound& missing) {
        faults.push_back({load.place, "these numbers cannot be loaded", missing.what()});
      }
    }
  }
}

}  // namespace

Json to_json(const Result& result, Lang lang) {
  Json json(Json::value_t::object);
  auto& fields = json.get_ref<Json::object_t&>();
  fields.reserve(10);
  fields.emplace_back("verdict", name_of(result.verdict));
  fields.emplace_back("score", result.score);
  fields.emplace_back("read_as", result.read_as);
  fields.emplace_back("mistakes", result.mistakes);
  fields.emplace_back("alternatives", result.alternatives);
  fields.emplace_back(
      "slip", result.slip ? Json{{"step", result.slip->step}, {"instead", result.slip->instead}} : Json());
  fields.emplace_back("sure", result.sure);
  fields.emplace_back("feedback", result.feedback.in(lang));
  return json;
}

Variant variant_for(const Edition& edition, const Fields& request) {
  return with_numbers(draw_variant(edition.scheme, request.seed()), request.numbers_by_name("given"));
}

Json try_answer(const Edition& edition, const Fields& request, Lang lang) {
  request.refuse_near_misses({"problem", "part", "answer", "seed", "given", "earlier", "lang"});
  const Question& part = part_named(edition.scheme->problem, trim(request.text("part")));
  const OtherAnswers earlier = request.texts_by_name("earlier");
  for (const auto& [id, answer] : earlier) part_named(edition.scheme->problem, id);
  return to_json(grade(variant_for(edition, request), part, request.text("answer"), earlier),
                 request.lang(lang));
}

Json try_pair(const Fields& request, Lang lang) {
  static const std::vector<std::string> keys{"kind",      "expected",   "answer", "tolerance",
                                             "variables", "difference", "lang"};
  request.refuse_near_misses(keys);
  lang = request.lang(lang);
  const std::string kind_name = lower(trim(request.text("kind", "number")));
  const std::optional<Kind> kind = find_kind(kind_name);
  if (!kind) throw NotFound("kind", kind_name, kind_names());
  const std::string expected = request.text("expected");
  const std::string answer = request.text("answer");
  Pair pair{*kind, expected, answer, {}, read_variables(request), request.flag("difference")};
  if (request.has("tolerance")) {
    pair.tolerance = parse_tolerance(request.text("tolerance"));
    if (!pair.tolerance) refuse_field("tolerance", R"(like "0.5%", 0.01 or "exact")");
  }
  return to_json(grade_pair(pair, lang), lang);
}

Json show_variant(const Variant& variant, bool solution, Lang lang) {
  const Problem& problem = variant.problem();
  Json shown{{"id", problem.id},
             {"title", problem.title.in(lang)},
             {"source", problem.source.in(lang)},
             {"background", pose(variant, problem.background).in(lang)},
             {"statement", pose(variant, problem.statement).in(lang)},
             {"given", numbers_by_name(variant)}};
  for (const Question& part : problem.parts) shown["parts"].push_back(show_part(variant, part, lang));
  if (!solution) return shown;
  for (const Question& part : problem.parts) {
    shown["answers"][part.id] = write_answer(variant, part);
    shown["solutions"][part.id] = worked_solution(variant, part).in(lang);
  }
  return shown;
}

void check_problem(Library& library, const std::string& id, BankCheck& check) {
  std::vector<Fault> faults;
  try {
    const auto edition = library.as_listed(id);
    Proof proof = prove(edition->scheme);
    faults = std::move(proof.faults);
    check_misconceptions(library, edition->scheme->problem, faults);
    check_loads(library, edition->scheme->problem, faults);
    if (std::ranges::all_of(faults, &Fault::warning)) {
      within_budget(edition->scheme->problem, opening_effort,
                    [&] { std::ranges::move(prove_figures(edition->scheme), std::back_inserter(faults)); });
    }
    if (std::ranges::all_of(faults, &Fault::warning))
      check.passed.push_back({id, proof.variants, proof.more_variants});
  } catch (const BankError& error) {
    faults = error.faults;
  }
  check.faults.insert(check.faults.end(), faults.begin(), faults.end());
}

std::vector<FaultyProblem> faulty_among(Library& library, const std::vector<std::string>& ids) {
  std::vector<FaultyProblem> faulty;
  for (const std::string& id : std::set(ids.begin(), ids.end())) {
    BankCheck check;
    check_problem(library, id, check);
    const auto first = std::ranges::find(check.faults, false, &Fault::warning);
    if (first != check.faults.end()) faulty.push_back({id, first->cause});
  }
  return faulty;
}

Json to_json(const Fault& fault) {
  return {{"file", fault.place.file}, {"line", fault.place.line}, {"column", fault.place.column},
          {"cause", fault.cause},     {"repair", fault.repair},   {"message", render(fault)},
          {"warning", fault.warning}};
}

}  // namespace misstep
