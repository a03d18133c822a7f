#include <fmt/format.h>

#include <cmath>

#include "bank/loading.hpp"
#include "base/catalogue.hpp"
#include "base/strings.hpp"

namespace misstep::loading {
namespace {

constexpr std::size_t max_steps = 300;
constexpr std::size_t max_parts = 50;

/// The letters of steps and parts, but for those that name something else.
Names letters_in(const Yaml& file, const Problem& problem) {
  Names letters;
  for (const Step& step : problem.steps)
    letters.insert(letters.end(), step.parameters.begin(), step.parameters.end());
  for (const auto& [id, part] : file.entries("parts")) {
    const Yaml* variables = part.find("variables");
    if (const Yaml* kind = part.find("kind");
        kind != nullptr && (kind->scalar == SetKind::name || kind->scalar == working_kind))
      letters.emplace_back("x");
    for (const Yaml& name : variables == nullptr            ? std::span<const Yaml>()
                            : variables->shape == Yaml::Map ? variables->keys
                                                            : variables->list())
      letters.push_back(name.scalar);
  }
  std::erase_if(letters, [&](const std::string& name) {
    return name == "e" || std::ranges::count(problem.steps, name, &Step::name) > 0;
  });
  return letters;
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
  const bool annotated = std::ranges::count(value.items, Yaml::Null, &Yaml::shape) < std::ssize(value.keys) ||
                         value.find("formula") != nullptr;
  if (annotated) value.allow_keys({"formula", "name", "unit", "difference", "ask", "why"});
  step.formula = read_formula(annotated ? value.at("formula") : value, problem, step.parameters);
  if (const Yaml* name = value.find("name")) {
    note.name = read_text(*name, problem);
    note.described = true;
  }
  note.asked = note.described || value.find("ask") != nullptr;
  note.why = read_optional_text(value, "why", problem);
  if (!step.parameters.empty() && (!note.asked || is_condition(step.formula.op))) return;
  note.question = {.id = "step:" + step.name,
                   .ask = read_optional_text(value, "ask", problem),
                   .answer = {call_of(problem.steps, index)},
                   .place = note.place};
  // An absolute tolerance is in the unit of the parts, which a step need not share.
  if (problem.default_marking.tolerance.relative)
    note.question.marking.tolerance = problem.default_marking.tolerance;
  if (!step.parameters.empty()) note.question.form.kind = ExpressionKind();
  for (const std::string& letter : step.parameters)
    note.question.form.amounts()->variables.push_back({letter});
  note.question.form.amounts()->common_log = problem.default_marking.common_log;
  if (note.question.ask.empty()) note.question.ask = default_ask(note);
  read_unit(value, note.question);
}

void read_steps(const Yaml& file, Problem& problem) {
  read_givens(file, problem);
  Faults faults;
  const auto steps = file.entries("steps");
  for (const auto& step : steps) declare(step.key, read_signature(step.key), problem);
  problem.letters = letters_in(file, problem);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    faults.collect([&] { read_step(static_cast<int>(problem.stated + i), steps[i].value, problem); });
  }
  faults.throw_if_any();
  if (!steps.empty()) refuse_cycle({problem.steps, {}, {}}, file.at("steps"));
  for (StepNote& note : problem.notes) fit_to_list(note.question, problem);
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
  const Yaml* setup = value.find("setup");
  for (const Yaml& item :
       setup != nullptr && part.whole_answer() != nullptr ? std::span(setup, 1) : value.list("setup"))
    part.setup.push_back(read_formula(item, problem, variables));
  if (const Expr* whole = part.whole_answer();
      whole != nullptr && whole->args.empty() && std::holds_alternative<SetKind>(part.form.kind)) {
    Question& step = problem.notes[whole->slot].question;
    if (!step.answer.empty()) std::tie(step.form, step.answer) = std::tie(part.form, part.answer);
  }
  if (part.answer.size() == 1 && part.answer[0].op == Op::Step && part.form.unit()) {
    Question& step = problem.notes[part.answer[0].slot].question;
    if (!step.form.unit() && step.form.takes("unit")) {
      step.unit = part.unit;
      *step.form.unit_option() = part.form.unit();
    }
  }
  problem.parts.push_back(std::move(part));
}

Reflection read_reflection(const Yaml& value, const Problem& problem) {
  value.allow_keys({"ask", "answer"});
  return {read_text(value.at("ask"), problem), read_text(value.at("answer"), problem)};
}

}  // namespace

void declare(const Yaml& key, Step step, Problem& problem) {
  if (std::ranges::count(problem.steps, step.name, &Step::name) > 0)
    key.fail(complaint("name-taken", {{"name", step.name}}));
  if (problem.steps.size() >= max_steps)
    key.fail(complaint("many-steps", {{"most", std::to_string(max_steps)}}));
  std::string spoken = step.name;
  std::ranges::replace(spoken, '_', ' ');
  problem.notes.push_back({.name = as_text(everywhere(spoken)), .place = key.place()});
  problem.steps.push_back(std::move(step));
}

void read_problem(const Yaml& file, Problem& problem) {
  if (file.shape != Yaml::Map) file.fail(complaint("not-a-problem"));
  if (file.find("format") != nullptr) require_format(file);
  file.allow_keys({"format", "title", "source", "private", "skills", "given", "require", "steps", "checks",
                   "background", "statement", "parts", "reflection", "figures", "imported"});
  require_format(file);
  problem.given_place = (file.find("given") != nullptr ? file.at("given") : file).place();
  read_steps(file, problem);
  for (StepNote& note : file.find("imported") != nullptr ? std::span(problem.notes) : std::span<StepNote>())
    note.hidden = !note.asked;

  Faults faults;
  faults.collect([&] { problem.title = read_wording(file.at("title")); });
  faults.collect([&] { problem.statement = read_optional_text(file, "statement", problem); });
  faults.collect([&] { problem.background = read_optional_text(file, "background", problem); });
  if (const Yaml* source = file.find("source"))
    faults.collect([&] { problem.source = read_wording(*source); });
  if (const Yaml* hidden = file.find("private")) faults.collect([&] { problem.is_private = hidden->flag(); });
  for (const Yaml& skill : file.list("skills"))
    faults.collect([&] { problem.skills.push_back(read_id(skill)); });
  for (const auto& [key, conditions] :
       {std::pair{"require", &problem.requirements}, {"checks", &problem.checks}}) {
    for (const Yaml& item : file.list(key)) {
      faults.collect([&, conditions = conditions] {
        Expr formula = read_formula(item, problem);
        if (!is_condition((formula.op == Op::Step ? problem.steps[formula.slot].formula : formula).op)) {
          item.fail(complaint("not-a-condition"));
        }
        conditions->push_back({std::move(formula), item.place()});
      });
    }
  }
  if (const Yaml* reflection = file.find("reflection"))
    faults.collect([&] { problem.reflection = read_reflection(*reflection, problem); });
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
