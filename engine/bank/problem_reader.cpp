#include <fmt/format.h>

#include <cmath>

#include "bank/loading.hpp"
#include "base/catalogue.hpp"
#include "base/strings.hpp"

namespace misstep::loading {
namespace {

constexpr std::size_t max_steps = 300;
constexpr std::size_t max_parts = 50;

Given read_given(const Yaml& value) {
  if (value.shape == Yaml::List) value.fail(complaint("given-is-list"));
  if (value.shape != Yaml::Map) return {value.number()};
  value.allow_keys({"value", "from", "to", "by", "choices"});
  Given given{value.at("value").number()};
  const bool has_range =
      value.find("from") != nullptr || value.find("to") != nullptr || value.find("by") != nullptr;
  if (const Yaml* choices = value.find("choices")) {
    if (has_range || choices->list().empty()) value.fail(complaint("choices-or-range"));
    for (const Yaml& choice : choices->list()) given.choices.push_back(choice.number());
    given.count = given.choices.size();
  } else if (has_range) {
    given.from = value.at("from").number();
    const double to = value.at("to").number();
    const bool whole = given.from == std::round(given.from) && to == std::round(to);
    given.by = whole && value.find("by") == nullptr ? 1 : value.at("by").number();
    const double strides = std::floor((to - given.from) / given.by + 1e-9);
    if (!(given.by > 0 && strides >= 0 && strides < 1e9)) {
      value.fail(complaint("bad-range"));
    }
    given.count = static_cast<std::uint64_t>(strides) + 1;
  }
  return given;
}

void declare(const Yaml& key, Problem& problem) {
  Step step = read_signature(key);
  if (std::ranges::find(problem.steps, step.name, &Step::name) != problem.steps.end()) {
    key.fail(complaint("name-taken", {{"name", step.name}}));
  }
  if (problem.steps.size() >= max_steps)
    key.fail(complaint("many-steps", {{"most", std::to_string(max_steps)}}));
  std::string spoken = step.name;
  std::ranges::replace(spoken, '_', ' ');
  problem.notes.push_back({.name = as_text(everywhere(spoken)), .place = key.place()});
  problem.steps.push_back(std::move(step));
}

/// "What is {step}?" with the step's name, blanks and all, in its place.
Text default_ask(const StepNote& note) {
  const Wording pattern = say({note.described ? "tutor.ask-step" : "tutor.ask-bare-step"});
  Text ask = note.name;
  for (std::size_t lang = 0; lang < languages.size(); ++lang) {
    const std::string& words = pattern.versions[lang];
    const std::size_t blank = words.find("{step}");
    ask.versions[lang].insert(ask.versions[lang].begin(), {Text::Piece::Words, words.substr(0, blank)});
    ask.versions[lang].push_back({Text::Piece::Words, words.substr(words.find('}', blank) + 1)});
  }
  return ask;
}

void read_step(int index, const Yaml& value, Problem& problem) {
  Step& step = problem.steps[index];
  StepNote& note = problem.notes[index];
  const bool annotated = value.shape == Yaml::Map;
  if (annotated) value.allow_keys({"formula", "name", "unit", "difference", "ask", "why"});
  step.formula = read_formula(annotated ? value.at("formula") : value, problem, step.parameters);
  if (const Yaml* name = value.find("name")) {
    note.name = read_text(*name, problem);
    note.described = true;
  }
  note.asked = note.described || value.find("ask") != nullptr;
  note.why = read_optional_text(value, "why", problem);
  if (!step.parameters.empty()) return;
  note.question = {.id = "step:" + step.name,
                   .ask = read_optional_text(value, "ask", problem),
                   .answer = {call_of(problem.steps, index)},
                   .place = note.place};
  // An absolute tolerance is in the unit of the parts, which a step need not share.
  if (problem.default_marking.tolerance.relative)
    note.question.marking.tolerance = problem.default_marking.tolerance;
  if (note.question.ask.empty()) note.question.ask = default_ask(note);
  read_unit(value, note.question);
}

void read_steps(const Yaml& file, Problem& problem) {
  Faults faults;
  for (const auto& [key, value] : file.entries("given")) {
    declare(key, problem);
    Step& step = problem.steps.back();
    if (!step.parameters.empty()) key.fail(complaint("given-with-arguments"));
    step.formula = named(Op::Given, step.name, static_cast<int>(problem.given.size()));
    faults.collect([&, &value = value] { problem.given.push_back(read_given(value)); });
  }
  faults.throw_if_any();
  const auto steps = file.entries("steps");
  for (const auto& step : steps) declare(step.key, problem);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    faults.collect([&] { read_step(static_cast<int>(problem.given.size() + i), steps[i].value, problem); });
  }
  faults.throw_if_any();
  if (!steps.empty()) refuse_cycle({problem.steps, {}, {}}, file.at("steps"));
}

/// A part's answer step is asked for by the part's own unit when the step gives none.
void read_part(const Yaml& key, const Yaml& value, Problem& problem) {
  Question part = read_question(read_id(key), value, problem, {"walk", "setup"});
  part.place = key.place();
  for (const Yaml& item : value.list("walk")) {
    part.walk.push_back(
        read_question(fmt::format("walk:{}:{}", part.id, part.walk.size()), item, problem, {}));
  }
  Names variables;
  for (const Variable& variable : part.form.variables()) variables.push_back(variable.name);
  for (const Yaml& item : value.list("setup")) part.setup.push_back(read_formula(item, problem, variables));
  if (part.answer.size() == 1 && part.answer[0].op == Op::Step && part.form.unit()) {
    Question& step = problem.notes[part.answer[0].slot].question;
    if (!step.form.unit()) {
      step.unit = part.unit;
      *step.form.unit_option() = part.form.unit();
    }
  }
  problem.parts.push_back(std::move(part));
}

}  // namespace

void read_problem(const Yaml& file, Problem& problem) {
  if (file.shape != Yaml::Map) file.fail(complaint("not-a-problem"));
  if (file.find("format") != nullptr) require_format(file);
  file.allow_keys({"format", "title", "source", "skills", "given", "require", "steps", "checks", "background",
                   "statement", "parts", "figures"});
  require_format(file);
  problem.given_place = (file.find("given") != nullptr ? file.at("given") : file).place();
  read_steps(file, problem);

  Faults faults;
  faults.collect([&] { problem.title = read_wording(file.at("title")); });
  faults.collect([&] { problem.statement = read_text(file.at("statement"), problem); });
  faults.collect([&] { problem.background = read_optional_text(file, "background", problem); });
  if (const Yaml* source = file.find("source"))
    faults.collect([&] { problem.source = read_wording(*source); });
  for (const Yaml& skill : file.list("skills"))
    faults.collect([&] { problem.skills.push_back(read_id(skill)); });
  for (const auto& [key, conditions] :
       {std::pair{"require", &problem.requirements}, {"checks", &problem.checks}}) {
    for (const Yaml& item : file.list(key)) {
      faults.collect([&, conditions = conditions] {
        Expr formula = read_formula(item, problem);
        if (!is_comparison(formula.op) && formula.op != Op::And && formula.op != Op::Or) {
          item.fail(complaint("not-a-condition"));
        }
        conditions->push_back({std::move(formula), item.place()});
      });
    }
  }
  const auto parts = file.at("parts").entries();
  if (parts.empty() || parts.size() > max_parts) {
    file.at("parts").fail(complaint("part-count", {{"most", std::to_string(max_parts)}}));
  }
  for (const auto& part : parts) faults.collect([&] { read_part(part.key, part.value, problem); });
  faults.throw_if_any();
  for (const auto& figure : file.entries("figures")) {
    faults.collect([&] { problem.figures.push_back(read_figure(figure.key, figure.value, problem)); });
  }
  faults.throw_if_any();
}

}  // namespace misstep::loading
