#include "bank/loading.hpp"
#include "base/strings.hpp"

namespace misstep::loading {
namespace {

using Goal = Derivation::Goal;

constexpr EnumNames<Goal, 4> goal_names{{{{Goal::Solve, "solve"},
                                          {Goal::Rearrange, "rearrange"},
                                          {Goal::Simplify, "simplify"},
                                          {Goal::Differentiate, "differentiate"}}}};

Yaml scalar_at(const Yaml& place, std::string text) {
  return {.shape = Yaml::Scalar, .scalar = std::move(text), .file = place.file, .offset = place.offset};
}

/// The part as one of the kind that its last line is.
Yaml as_plain_part(const Yaml& map, const Derivation& task, const Names& letters) {
  Yaml plain = map;
  const auto drop = [&](std::string_view key) {
    const auto found = std::ranges::find(plain.keys, key, &Yaml::scalar);
    if (found == plain.keys.end()) return;
    plain.items.erase(plain.items.begin() + (found - plain.keys.begin()));
    plain.keys.erase(found);
  };
  const auto set = [&](const char* key, Yaml value) {
    drop(key);
    plain.keys.push_back(scalar_at(map, key));
    plain.items.push_back(std::move(value));
  };
  for (const char* key : {"start", "goal", "for"}) drop(key);
  const Yaml& start = map.at("start");
  const bool is_system = task.goal == Goal::Solve && letters.size() > 1;
  set("kind", scalar_at(map, task.goal != Goal::Solve ? "expression" : is_system ? "vector" : "set"));
  if (map.find("variables") == nullptr || task.goal == Goal::Solve)
    set("variables", scalar_at(map, letters[0]));
  if (is_system) drop("variables");
  if (map.find("answer") != nullptr || is_system || task.goal == Goal::Rearrange) return plain;
  set("answer", task.goal == Goal::Differentiate
                    ? scalar_at(start, "derivative(" + start.text() + ", " + letters[task.unknown] + ')')
                    : start);
  return plain;
}

}  // namespace

Question read_derivation(const std::string& id, const Yaml& map, Problem& problem) {
  Names keys{"ask", "kind", "start", "goal", "for", "variables", "answer", "solution", "walk", "setup"};
  keys.insert(keys.end(), marking_keys().begin(), marking_keys().end());
  map.allow_keys(keys);
  Names goals;
  for (const auto& [goal, name] : goal_names.entries) goals.emplace_back(name);
  Derivation task{goal_names.find(read_known(map.at("goal"), goals, "no-such-value")).value_or(Goal::Solve),
                  {{"x"}}};
  if (const Yaml* variables = map.find("variables")) task.variables = read_variables(*variables);
  Names letters;
  for (const Variable& variable : task.variables) letters.push_back(variable.name);
  if (const Yaml* letter = task.goal == Goal::Rearrange ? &map.at("for") : map.find("for"))
    task.unknown = static_cast<int>(
        std::ranges::find(letters, read_known(*letter, letters, "no-such-value")) - letters.begin());
  task.start = read_formula(map.at("start"), problem, letters);
  const Expr& line = task.start.op == Op::Step ? problem.steps[task.start.slot].formula : task.start;
  if (is_condition(line.op) != (task.goal == Goal::Solve || task.goal == Goal::Rearrange))
    map.at("start").fail(complaint("start-and-goal"));
  if (task.goal == Goal::Simplify) static_cast<void>(map.at("form"));
  Question part = read_question(id, as_plain_part(map, task, letters), problem, {"walk", "setup"});
  if (map.find("setup") == nullptr && task.goal == Goal::Solve && letters.size() == 1)
    part.setup = {task.start};
  part.derivation = std::move(task);
  return part;
}

}  // namespace misstep::loading
