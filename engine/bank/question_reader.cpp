#include "answer/amounts.hpp"
#include "answer/forbidden.hpp"
#include "bank/loading.hpp"
#include "base/strings.hpp"

namespace misstep::loading {
namespace {

Tolerance read_tolerance(const Yaml& value) {
  const auto tolerance = parse_tolerance(value.text());
  if (!tolerance) value.fail(complaint("bad-tolerance", {{"text", value.scalar}}));
  return *tolerance;
}

template <class Enum, std::size_t count>
Enum read_named(const Yaml& value, const EnumNames<Enum, count>& names) {
  Names known;
  for (const auto& [each, name] : names.entries) known.emplace_back(name);
  return names.find(read_known(value, known, "no-such-value")).value_or(Enum{});
}

/// Refuses those of `keys` that are there, and that the question's kind does not take.
void refuse_foreign(const Names& keys, const Yaml& map, const Question& question) {
  for (const Yaml& key : map.keys) {
    if (contains(keys, key.scalar) && !question.form.takes(key.scalar))
      key.fail(
          complaint("key-of-other-kind", {{"key", key.scalar}, {"kind", std::string(question.form.name())}}));
  }
}

const Names& demand_keys() {
  static const Names keys{"count", "calculation", "significant_figures", "decimals", "form",
                          "up_to", "complex",     "needs_constant",      "repeats",  "margin",
                          "forbid"};
  return keys;
}

void read_demands(const Yaml& map, AmountForm& form) {
  for (const auto& [key, flag] : {std::pair{"count", &form.count},
                                  {"calculation", &form.calculation},
                                  {"complex", &form.complex},
                                  {"needs_constant", &form.needs_constant},
                                  {"repeats", &form.repeats},
                                  {"margin", &form.margin}}) {
    if (const Yaml* value = map.find(key)) *flag = value->flag();
  }
  if (const Yaml* value = map.find("form")) form.written_as = read_named(*value, written_as_names);
  if (map.find("forbid") != nullptr)
    form.forbidden = read_known_list(map.list("forbid"), forbiddable(), "no-such-value");
  if (contains(form.forbidden, forbidden_decimals) && form.written_as == WrittenAs::Anything)
    form.written_as = WrittenAs::Exact;
  if (const Yaml* value = map.find("up_to")) form.up_to = read_named(*value, up_to_names);
  if (const Yaml* value = map.find("significant_figures"))
    form.significant_figures = value->whole_number(1, 15);
  if (const Yaml* value = map.find("decimals")) form.decimals = value->whole_number(0, 15);
  if (form.significant_figures && form.decimals) map.fail(complaint("two-roundings"));
  if (form.needs_constant && form.up_to != UpTo::Constant) map.fail(complaint("constant-without-up-to"));
}

Question read_written(const std::string& id, const Yaml& map, const Problem& problem) {
  map.allow_keys({"ask", "kind", "answer", "solution", "points"});
  TextKind words;
  words.options = {{"model", {}}};
  Question part{.id = id,
                .ask = read_text(map.at("ask"), problem),
                .form = {words},
                .answer = {literal(1)},
                .options = {{"model", read_optional_text(map, "answer", problem)}},
                .marking = {.points = problem.default_marking.points},
                .solution = read_optional_text(map, "solution", problem),
                .by_hand = true};
  read_marking(map, part);
  return part;
}

}  // namespace

const Names& marking_keys() {
  static const Names keys = [] {
    Names all{"tolerance", "near", "points", "follow_through", "log", "working", "method_credit"};
    all.insert(all.end(), demand_keys().begin(), demand_keys().end());
    return all;
  }();
  return keys;
}

void read_marking(const Yaml& map, Question& question) {
  Marking& marking = question.marking;
  refuse_foreign(demand_keys(), map, question);
  if (const Yaml* value = map.find("log"))
    marking.common_log = read_known(*value, {"10", "e"}, "no-such-value") == "10";
  if (const Yaml* value = map.find("tolerance")) marking.tolerance = read_tolerance(*value);
  if (const Yaml* value = map.find("working"))
    marking.needs_working = read_known(*value, {"required", "optional"}, "no-such-value") == "required";
  if (const Yaml* value = map.find("method_credit")) marking.method_credit = read_share(*value);
  if (const Yaml* value = map.find("near")) marking.near = read_tolerance(*value);
  if (const Yaml* value = map.find("follow_through")) marking.follow_through = read_share(*value);
  if (const Yaml* value = map.find("points")) {
    marking.points = value->number();
    if (marking.points < 0) value->fail(complaint("negative-points"));
  }
  if (question.form.amounts() == nullptr) return;
  AmountForm& form = *question.form.amounts();
  form.common_log = marking.common_log;
  read_demands(map, form);
  if (form.up_to == UpTo::Constant && !question.form.takes("needs_constant"))
    map.fail(complaint("constant-of-other-kind"));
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
  static const Names own_keys{"unit",       "variables", "options",       "shuffle",
                              "conditions", "match",     "all_or_nothing"};
  Names keys{"ask", "kind", "answer", "difference", "solution", "if_wrong"};
  keys.insert(keys.end(), own_keys.begin(), own_keys.end());
  keys.insert(keys.end(), marking_keys().begin(), marking_keys().end());
  keys.insert(keys.end(), more_keys.begin(), more_keys.end());
  if (const Yaml* kind = map.find("kind");
      kind != nullptr && kind->scalar == working_kind && contains(more_keys, "walk"))
    return read_derivation(id, map, problem);
  if (const Yaml* kind = map.find("kind");
      kind != nullptr && kind->scalar == written_kind && contains(more_keys, "walk"))
    return read_written(id, map, problem);
  map.allow_keys(keys);
  Question question{.id = id, .marking = problem.default_marking, .place = map.place()};
  if (const Yaml* kind = map.find("kind"))
    question.form = Form::named(read_known(*kind, Form::kind_names(), "no-kind"));
  refuse_foreign(own_keys, map, question);
  question.ask = read_text(map.at("ask"), problem);
  question.solution = read_optional_text(map, "solution", problem);
  question.if_wrong = read_optional_text(map, "if_wrong", problem);
  read_unit(map, question);
  read_marking(map, question);
  read_key(map, problem, question);
  return question;
}

}  // namespace misstep::loading
