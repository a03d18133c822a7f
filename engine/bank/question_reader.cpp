#include "answer/amounts.hpp"
#include "bank/loading.hpp"
#include "base/strings.hpp"
#include "math/formula_parser.hpp"

namespace misstep::loading {
namespace {

Tolerance read_tolerance(const Yaml& value) {
  const auto tolerance = parse_tolerance(value.text());
  if (!tolerance) value.fail(complaint("bad-tolerance", {{"text", value.scalar}}));
  return *tolerance;
}

void read_variables(const Yaml& map, ExpressionKind& form) {
  for (const auto& [key, range] : map.at("variables").entries()) {
    if (!is_formula_name(key.scalar)) key.fail(complaint("bad-variable", {{"name", key.scalar}}));
    range.allow_keys({"from", "to", "whole"});
    const Domain domain{range.at("from").number(), range.at("to").number(),
                        range.find("whole") != nullptr && range.at("whole").flag()};
    if (domain.from >= domain.to) range.fail(complaint("backward-range"));
    form.variables.push_back({key.scalar, domain});
  }
  if (form.variables.empty() || form.variables.size() > max_parameters) {
    map.at("variables").fail(complaint("variable-count", {{"most", std::to_string(max_parameters)}}));
  }
}

Option read_option(const Yaml& key, const Yaml& value, const Problem& problem) {
  Option option{.id = read_id(key), .text = {}, .place = key.place()};
  if (value.find("text") == nullptr && value.find("mistake") == nullptr && value.find("hint") == nullptr) {
    option.text = read_text(value, problem);
    return option;
  }
  value.allow_keys({"text", "mistake", "hint"});
  option.text = read_text(value.at("text"), problem);
  option.hint = read_optional_text(value, "hint", problem);
  if (const Yaml* mistake = value.find("mistake")) {
    option.mistake = read_id(*mistake);
    option.place = mistake->place();
  }
  return option;
}

/// A formula that is more than a step's name becomes a step itself, so that a slip can be found in it.
Expr read_component(const Yaml& value, Problem& problem, const Question& question) {
  Names variables;
  for (const Variable& variable : question.form.variables()) variables.push_back(variable.name);
  Expr formula = read_formula(value, problem, variables);
  const bool bare = formula.op == Op::Step &&
                    std::ranges::all_of(formula.args, [](const Expr& arg) { return arg.op == Op::Local; });
  if (bare) return formula;
  const int step =
      add_hidden_step(problem, {question.id, variables, std::move(formula)}, {.place = value.place()});
  return call_of(problem.steps, step);
}

void add_component(const Yaml& value, Problem& problem, Question& question) {
  if (value.shape == Yaml::Map && value.find("mean") != nullptr) value.fail(complaint("needs-normal-kind"));
  question.answer.push_back(read_component(value, problem, question));
}

// Each kind's own keys, and its answer.

void read_key(NumberKind& /*kind*/, const Yaml& map, Problem& problem, Question& question) {
  add_component(map.at("answer"), problem, question);
}

void read_key(ExpressionKind& kind, const Yaml& map, Problem& problem, Question& question) {
  read_variables(map, kind);
  add_component(map.at("answer"), problem, question);
}

void read_key(NormalKind& /*kind*/, const Yaml& map, Problem& problem, Question& question) {
  map.at("answer").allow_keys({"mean", "variance"});
  for (const char* key : {"mean", "variance"}) add_component(map.at("answer").at(key), problem, question);
}

void read_key(VectorKind& kind, const Yaml& map, Problem& problem, Question& question) {
  const Yaml& answer = map.at("answer");
  if (answer.shape != Yaml::List || answer.items.size() < 2) answer.fail(complaint("short-vector"));
  kind.length = answer.items.size();
  for (const Yaml& item : answer.items) add_component(item, problem, question);
}

void read_key(ChoiceKind& kind, const Yaml& map, Problem& problem, Question& question) {
  Names ids;
  for (const auto& [key, value] : map.at("options").entries()) {
    const Option& option = question.options.emplace_back(read_option(key, value, problem));
    auto& name = kind.options.emplace_back(ChoiceKind::Option{option.id, {}});
    for (const auto& pieces : option.text.versions) {
      if (pieces.size() == 1) name.wordings.push_back(pieces[0].words);
    }
    ids.push_back(option.id);
  }
  if (ids.size() < 2) map.at("options").fail(complaint("few-options"));
  question.answer.assign(ids.size(), literal(0));
  const auto condition_of = [&](const Yaml& id) -> Expr& {
    return question.answer[std::ranges::find(ids, read_known(id, ids, "no-option")) - ids.begin()];
  };
  const Yaml& answer = map.at("answer");
  if (answer.shape != Yaml::Map) {
    condition_of(answer) = literal(1);
    return;
  }
  for (const auto& [id, condition] : answer.entries()) condition_of(id) = read_formula(condition, problem);
}

void refuse_unless(bool fits, const Yaml& map, std::string_view key, const Question& question) {
  const auto found = std::ranges::find(map.keys, key, &Yaml::scalar);
  if (fits || found == map.keys.end()) return;
  found->fail(complaint("key-of-other-kind",
                        {{"key", std::string(key)}, {"kind", std::string(question.form.name())}}));
}

}  // namespace

const Names& marking_keys() {
  static const Names keys{"tolerance",           "near",    "points",
                          "follow_through",      "count",   "calculation",
                          "significant_figures", "decimals"};
  return keys;
}

void read_marking(const Yaml& map, Question& question) {
  Marking& marking = question.marking;
  for (const char* key : {"count", "calculation", "significant_figures", "decimals"})
    refuse_unless(question.form.amounts() != nullptr, map, key, question);
  if (const Yaml* value = map.find("tolerance")) marking.tolerance = read_tolerance(*value);
  if (const Yaml* value = map.find("near")) marking.near = read_tolerance(*value);
  if (const Yaml* value = map.find("follow_through")) marking.follow_through = read_share(*value);
  if (const Yaml* value = map.find("points")) {
    marking.points = value->number();
    if (marking.points < 0) value->fail(complaint("negative-points"));
  }
  if (question.form.amounts() == nullptr) return;
  AmountForm& form = *question.form.amounts();
  if (const Yaml* value = map.find("count")) form.count = value->flag();
  if (const Yaml* value = map.find("calculation")) form.calculation = value->flag();
  if (const Yaml* value = map.find("significant_figures"))
    form.significant_figures = value->whole_number(1, 15);
  if (const Yaml* value = map.find("decimals")) form.decimals = value->whole_number(0, 15);
  if (form.significant_figures && form.decimals) map.fail(complaint("two-roundings"));
  // A tolerance of one last place would let the neighbour of the rounded key pass: 1234.56 for 1234.567.
  const bool only_rounding = form.decimals && !marking.tolerance.relative &&
                             marking.tolerance.amount.value <= make_decimal("1", -*form.decimals).value;
  if (form.count || only_rounding) marking.tolerance = {};
}

void read_unit(const Yaml& map, Question& question) {
  const bool needed = question.form.amount_rules().needs_unit;
  const Yaml* unit = needed ? &map.at("unit") : map.find("unit");
  if (unit != nullptr) question.unit = read_wording(*unit);
  std::optional<AnswerUnit> read;
  if (!question.unit.empty())
    read = make_unit({question.unit.versions.begin(), question.unit.versions.end()});
  if (const Yaml* difference = map.find("difference");
      difference != nullptr && difference->flag() && !make_difference(read))
    difference->fail(complaint("not-a-temperature"));
  if (read) *question.form.unit_option() = read;
  if (needed && !(read && read->measure)) {
    unit->fail(complaint("unknown-unit", {{"unit", question.unit.in(Lang::En)}}));
  }
}

Question read_question(const std::string& id, const Yaml& map, Problem& problem, const Names& more_keys) {
  Names keys{"ask", "kind", "answer", "unit", "difference", "variables", "options", "solution"};
  keys.insert(keys.end(), marking_keys().begin(), marking_keys().end());
  keys.insert(keys.end(), more_keys.begin(), more_keys.end());
  map.allow_keys(keys);
  Question question{.id = id, .marking = problem.default_marking, .place = map.place()};
  if (const Yaml* kind = map.find("kind"))
    question.form = Form::named(read_known(*kind, Form::kind_names(), "no-kind"));
  refuse_unless(question.form.is_formula(), map, "variables", question);
  refuse_unless(question.form.is_picked(), map, "options", question);
  refuse_unless(question.form.unit_option() != nullptr, map, "unit", question);
  question.ask = read_text(map.at("ask"), problem);
  question.solution = read_optional_text(map, "solution", problem);
  read_unit(map, question);
  read_marking(map, question);
  std::visit([&](auto& kind) { read_key(kind, map, problem, question); }, question.form.kind);
  return question;
}

}  // namespace misstep::loading
