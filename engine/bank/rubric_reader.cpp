#include <fmt/format.h>

#include "bank/loading.hpp"
#include "base/data_files.hpp"
#include "base/strings.hpp"
#include "math/formula_parser.hpp"

namespace misstep::loading {
namespace {

constexpr std::size_t max_mistakes = 100;

Names step_names(const Problem& problem) {
  Names names;
  for (const Step& step : problem.steps) {
    if (is_formula_name(step.name)) names.push_back(step.name);
  }
  return names;
}

Names mistake_ids(const Problem& problem) {
  Names ids;
  for (const Mistake& mistake : problem.mistakes) ids.push_back(mistake.id);
  return ids;
}

std::pair<int, Expr> read_replacement(const Yaml& key, const Yaml& value, const Problem& problem) {
  // A part whose answer is a formula of its own goes by its id.
  const std::string own = ' ' + key.scalar;
  const bool names_a_part = problem.find_part(key.scalar) != nullptr &&
                            std::ranges::count(problem.steps, own, &Step::name) == 1 &&
                            !contains(step_names(problem), key.scalar);
  Step signature = names_a_part ? Step{own, {}, {}} : read_signature(key);
  const auto step = std::ranges::find(problem.steps, signature.name, &Step::name);
  if (step == problem.steps.end()) {
    key.fail(
        unknown_name("no-step", signature.name, step_names(problem), {{"file", problem.given_place.file}}));
  }
  if (signature.parameters.empty()) signature.parameters = step->parameters;
  if (signature.parameters.size() != step->parameters.size()) {
    key.fail(complaint(step->parameters.empty() ? "step-takes-none" : "step-takes-arguments",
                       {{"name", step->name},
                        {"arity", std::to_string(step->parameters.size())},
                        {"parameters", fmt::to_string(fmt::join(step->parameters, ", "))}}));
  }
  return {static_cast<int>(step - problem.steps.begin()), read_formula(value, problem, signature.parameters)};
}

/// Within a mistake, a step that it replaces means that step's former definition, kept as a step of its own.
void point_at_former_definitions(Expr& formula, std::map<int, std::optional<int>>& former, Problem& problem) {
  for (Expr& arg : formula.args) point_at_former_definitions(arg, former, problem);
  if (formula.op != Op::Step || !former.contains(formula.slot)) return;
  std::optional<int>& kept = former[formula.slot];
  if (!kept) {
    Step copy = problem.steps[formula.slot];
    point_at_former_definitions(copy.formula, former, problem);
    kept = add_hidden_step(problem, std::move(copy), {});
  }
  formula.slot = *kept;
}

void read_instead(const Yaml& map, Mistake& mistake, Problem& problem) {
  for (const auto& [key, value] : map.entries())
    mistake.instead.push_back(read_replacement(key, value, problem));
  if (mistake.instead.empty()) map.fail(complaint("empty-instead"));
  std::map<int, std::optional<int>> former;
  for (const auto& [step, formula] : mistake.instead) former[step] = std::nullopt;
  for (auto& [step, formula] : mistake.instead) point_at_former_definitions(formula, former, problem);
  std::vector<Replacement> replaced;
  for (const auto& [step, formula] : mistake.instead) replaced.push_back({step, &formula});
  refuse_cycle({problem.steps, {}, replaced}, map);
}

Hint read_hint(const Yaml& value, const std::string& id, Problem& problem) {
  Hint hint{.place = value.place()};
  if (value.find("ask") != nullptr || value.find("answer") != nullptr) {
    hint.question = read_question(id, value, problem, {"parts"});
  } else if (value.find("parts") != nullptr && value.find("say") == nullptr) {
    value.allow_keys({"en", "ko", "parts"});
    Yaml words = value;
    const auto parts = std::ranges::find(words.keys, "parts", &Yaml::scalar);
    words.items.erase(words.items.begin() + (parts - words.keys.begin()));
    words.keys.erase(parts);
    hint.text = read_text(words, problem);
  } else if (value.find("say") != nullptr) {
    value.allow_keys({"say", "parts"});
    hint.text = read_text(value.at("say"), problem);
  } else {
    hint.text = read_text(value, problem);
  }
  hint.parts = read_known_list(value.list("parts"), problem.part_ids(), "no-part");
  return hint;
}

bool named_by_part(const std::string& id, const Problem& problem) {
  return std::ranges::any_of(problem.parts, [&](const Question& part) { return part.names_mistake(id); });
}

/// `mistake` is blank, or a mistake of notation that the rubric adjusts.
void read_mistake(const Yaml& map, Mistake& mistake, Problem& problem) {
  map.allow_keys({"name", "misconception", "instead", "parts", "credit", "hints"});
  if (const Yaml* name = map.find("name")) mistake.name = read_wording(*name);
  if (const Yaml* misconception = map.find("misconception")) mistake.misconception = read_id(*misconception);
  if (const Yaml* credit = map.find("credit")) mistake.credit = read_share(*credit);
  mistake.parts = read_known_list(map.list("parts"), problem.part_ids(), "no-part");
  if (map.find("instead") != nullptr || !(mistake.notation || named_by_part(mistake.id, problem))) {
    mistake.notation = false;
    read_instead(map.at("instead"), mistake, problem);
  }
  if (map.find("hints") == nullptr && !mistake.hints.empty()) return;
  mistake.hints.clear();
  for (const Yaml& hint : map.at("hints").list()) {
    mistake.hints.push_back(
        read_hint(hint, fmt::format("hint:{}:{}", mistake.id, mistake.hints.size()), problem));
  }
  if (mistake.hints.empty()) map.at("hints").fail(complaint("needs-hint"));
}

Example read_example(const Yaml& map, const Problem& problem) {
  map.allow_keys({"part", "answer", "verdict", "mistakes", "given", "earlier"});
  Example example{read_known(map.at("part"), problem.part_ids(), "no-part"), map.at("answer").text(), ""};
  example.place = map.place();
  example.mistakes = read_known_list(map.list("mistakes"), mistake_ids(problem), "no-mistake");
  example.verdict = example.mistakes.empty() ? "correct" : "incorrect";
  if (const Yaml* verdict = map.find("verdict")) {
    example.verdict =
        read_known(*verdict, {"correct", "follow-through", "incorrect", "invalid"}, "no-verdict");
  }
  for (const auto& [name, value] : map.entries("given"))
    example.given[read_known(name, problem.given_names(), "no-given")] = value.number();
  for (const auto& [part, answer] : map.entries("earlier"))
    example.earlier[read_known(part, problem.part_ids(), "no-part")] = answer.text();
  return example;
}

void add_notation_mistakes(Problem& problem) {
  static const Yaml file = parse_yaml({"data/notation.yaml", std::string(data_files().at("notation.yaml"))});
  const bool can_miswrite = std::ranges::any_of(
      problem.parts, [](const Question& part) { return !part.form.miswritten(part.answer).empty(); });
  for (const auto& [key, value] : file.entries()) {
    Mistake mistake{
        .id = key.scalar, .notation = key.scalar != missing_constant, .place = problem.given_place};
    if (mistake.notation ? !can_miswrite : !named_by_part(mistake.id, problem)) continue;
    read_mistake(value, mistake, problem);
    problem.mistakes.push_back(std::move(mistake));
  }
}

void require_named_mistakes(const Question& question, const Problem& problem) {
  for (const Question& smaller : question.walk) require_named_mistakes(smaller, problem);
  for (const Option& option : question.conditions.empty() ? question.options : question.conditions) {
    if (option.mistake.empty() || problem.find_mistake(option.mistake) != nullptr) continue;
    throw BankError(
        {{option.place, unknown_name("mistake-not-in-rubric", option.mistake, mistake_ids(problem))}});
  }
}

}  // namespace

std::map<std::string, Misconception> read_misconception_list(const Yaml& file) {
  std::map<std::string, Misconception> list;
  for (const auto& [key, value] : file.entries("misconceptions")) {
    value.allow_keys({"name", "lesson"});
    list[read_id(key)] = {read_wording(value.at("name")), read_wording(value.at("lesson"))};
  }
  return list;
}

Marking read_default_marking(const Yaml& rubric) {
  if (rubric.shape == Yaml::Null) return {};
  if (rubric.find("format") != nullptr) require_format(rubric);
  rubric.allow_keys({"format", "tolerance", "near", "points", "follow_through", "log", "working",
                     "method_credit", "parts", "mistakes", "misconceptions", "examples"});
  require_format(rubric);
  Question defaults;
  read_marking(rubric, defaults);
  return defaults.marking;
}

void read_rubric(const Yaml& file, Problem& problem) {
  Faults faults;
  for (const auto& entry : file.entries("parts")) {
    faults.collect([&] {
      entry.value.allow_keys(marking_keys());
      const std::string& id = read_known(entry.key, problem.part_ids(), "no-part");
      read_marking(entry.value, *std::ranges::find(problem.parts, id, &Question::id));
    });
  }
  add_notation_mistakes(problem);
  const auto mistakes = file.entries("mistakes");
  if (mistakes.size() > max_mistakes)
    file.at("mistakes").fail(complaint("many-mistakes", {{"most", std::to_string(max_mistakes)}}));
  for (const auto& entry : mistakes) {
    faults.collect([&] {
      const Mistake* built_in = problem.find_mistake(read_id(entry.key));
      Mistake mistake =
          built_in != nullptr ? *built_in : Mistake{entry.key.scalar, everywhere(entry.key.scalar)};
      mistake.place = entry.key.place();
      read_mistake(entry.value, mistake, problem);
      std::erase_if(problem.mistakes, [&](const Mistake& other) { return other.id == mistake.id; });
      problem.mistakes.push_back(std::move(mistake));
    });
  }
  faults.throw_if_any();
  for (const auto& [id, misconception] : read_misconception_list(file)) {
    for (Mistake& mistake : problem.mistakes) {
      if (mistake.misconception == id) mistake.own_misconception = misconception;
    }
  }
  std::ranges::stable_sort(problem.mistakes, {}, &Mistake::notation);
  for (const Question& part : problem.parts) faults.collect([&] { require_named_mistakes(part, problem); });
  for (const Mistake& mistake : problem.mistakes) {
    for (const Hint& hint : mistake.hints) {
      if (hint.question) faults.collect([&] { require_named_mistakes(*hint.question, problem); });
    }
  }
  for (const Yaml& example : file.list("examples"))
    faults.collect([&] { problem.examples.push_back(read_example(example, problem)); });
  faults.throw_if_any();
}

}  // namespace misstep::loading
