#include "importing/stack/trees.hpp"

#include <cmath>

#include "answer/written_form.hpp"
#include "importing/moodle_text.hpp"
#include "importing/skip.hpp"
#include "importing/stack/display.hpp"
#include "math/budget.hpp"

namespace misstep::importing {
namespace {

bool mentions(std::string_view code, std::string_view name) {
  const auto is_in_a_name = [&](std::size_t at) {
    return at < code.size() && (is_letter(code[at]) || is_digit(code[at]) || code[at] == '_');
  };
  for (std::size_t at = code.find(name); at != std::string_view::npos && !name.empty();
       at = code.find(name, at + 1)) {
    if (!is_in_a_name(at - 1) && !is_in_a_name(at + name.size())) return true;
  }
  return false;
}

/// "Written as the teacher wrote it", for the keys where that is a form of Misstep's.
Demand same_writing(const Value& key, const Maxima& maxima) {
  Workings& workings = *maxima.workings;
  if (key.type == Value::Text || key.type == Value::Truth ||
      (key.type == Value::Formula && key.formula.op == Op::Local))
    return {};
  std::vector<Expr> shapes;
  entry_by_entry(key, [&](const Value& entry) {
    std::ranges::move(workings.appearances(entry.formula), std::back_inserter(shapes));
    return entry;
  });
  const auto all = [&](const auto& holds) {
    return !key.is_relation() && std::ranges::all_of(shapes, holds);
  };
  const auto is_in_form = [](const Expr& shape, WrittenAs form) { return !fault_of_form(shape, form, {}); };
  const auto is_numeral = [](const Expr& shape) {
    return !any_node(
        shape, [](const Expr& part) { return !is_one_of(part.op, {Op::Number, Op::Negate, Op::Divide}); });
  };
  const auto is_polynomial = [](const Expr& shape) {
    return !any_node(shape, [](const Expr& part) {
      return part.op == Op::Divide ? part.args[1].op != Op::Number
             : part.op == Op::Power
                 ? part.args[1].op != Op::Number || has_decimal(part.args[1])
                 : !is_sum(part) &&
                       !is_one_of(part.op, {Op::Number, Op::Local, Op::I, Op::Negate, Op::Multiply});
    });
  };
  const bool is_held = workings.has_behind(formula_of(key), [&](const Expr& part) {
    return part.op == Op::Step && workings.is_held(part.slot);
  }) && !all([](const Expr& shape) { return shape.op == Op::Number; });
  if (all(is_numeral) && key.inexact) return {{{"calculation", "false"}}};
  const bool is_left_as_a_sum =
      !maxima.simplifies && any_node(with_held_steps(formula_of(key), workings), [](const Expr& part) {
        return is_sum(part) || is_one_of(part.op, {Op::Multiply, Op::Power});
      });
  if (all(is_numeral) && !is_held && !is_left_as_a_sum)
    return {.keys = {{"form", "lowest-terms"}}, .is_one_fraction = true};
  const bool has_sum = std::ranges::any_of(shapes, [](const Expr& shape) { return any_node(shape, is_sum); });
  for (const WrittenAs form : {WrittenAs::Expanded, WrittenAs::Factored}) {
    const auto fits = [&](const Expr& shape) {
      return is_in_form(shape, form) && (form == WrittenAs::Expanded || !is_sum(shape));
    };
    if (has_sum && all(is_polynomial) && all(fits))
      return {{{"form", std::string(written_as_names.of(form))}}};
  }
  throw Skip("own-form");
}

Demand demand_of(const std::string& test, const std::string& options, const Value& expected, Maxima& maxima) {
  static const std::map<std::string, std::string> forms{
      {"FacForm", "factored"},           {"Expanded", "expanded"},
      {"LowestTerms", "lowest-terms"},   {"SingleFrac", "single-fraction"},
      {"PartFrac", "partial-fractions"}, {"CompSquare", "completed-square"}};
  if (test == "AlgEquiv" || test == "Diff" || test == "Sets") return {};
  if (forms.contains(test)) return {{{"form", forms.at(test)}}};
  if (test == "String" && expected.type == Value::Text) return {};
  if (test == "EqualComAss" || test == "CasEqual") return same_writing(expected, maxima);
  if (test == "Int") {
    Demand demand{{{"up_to", "constant"}}};
    if (!mentions(options, "NOCONST")) demand.keys["needs_constant"] = "true";
    return demand;
  }
  if (test == "NumAbsolute" || test == "NumRelative")
    return {
        {},
        std::abs(options.empty() ? 0.05 : round_to_digits(maxima.fixed_number(maxima.evaluate(options)), 12)),
        test == "NumRelative"};
  if (test != "NumDecPlaces" && test != "NumSigFigs") throw Skip("other-test", {{"name", test}});
  const Value digits = maxima.evaluate(options.empty() ? "3" : options);
  if (digits.has_items() &&
      (digits.items.size() != 2 || agreement(digits.items[0], digits.items[1], *maxima.workings) < 1))
    throw Skip("other-test", {{"name", test + ' ' + options}});
  return {{{test == "NumSigFigs" ? "significant_figures" : "decimals",
            std::to_string(maxima.fixed_count(digits.has_items() ? digits.items[0] : digits))}}};
}

Check check_of(Element node, Maxima& maxima, const std::vector<std::string>& boxes) {
  const std::string test = field_of(node, "answertest");
  const std::string options = field_of(node, "testoptions");
  const bool of_form_alone = test == "Expanded" || test == "LowestTerms";
  Value response = maxima.evaluate(field_of(node, "sans"));
  Value expected = of_form_alone ? Value{} : maxima.evaluate(field_of(node, "tans"));
  if (expected.type == Value::Response && test == "AlgEquiv") std::swap(response, expected);
  if (response.items.size() == 1 && expected.items.size() == 1 && response.type == expected.type) {
    response = Value(response.items[0]);
    expected = Value(expected.items[0]);
  }
  if (response.type != Value::Response || expected.type == Value::Response) throw Skip("own-marking");
  expected = maxima.reevaluated(expected);
  entry_by_entry(expected, [&](const Value& entry) {
    if (std::ranges::all_of(maxima.workings->samples(entry.formula),
                            [](std::complex<double> sample) { return std::isnan(sample.real()); }))
      throw Skip("no-value");
    return entry;
  });
  Check check{static_cast<std::size_t>(std::ranges::find(boxes, response.text) - boxes.begin()), expected,
              demand_of(test, options, expected, maxima)};
  check.as_set = response.unordered;
  if (!check.demand.keys.empty() && trim(field_of(node, "sans")) != response.text) throw Skip("own-marking");
  if (of_form_alone) check.expected.reset();
  if (test == "Int") {
    const Value by = maxima.evaluate(options);
    check.letter = scalar_of(by.has_items() && !by.items.empty() ? by.items[0] : by).name;
  }
  if (response.formula.op == Op::Local) {
    if (check.demand != Demand{}) throw Skip("own-marking");
    check.letter = response.formula.name;
    check.demand.keys["up_to"] = "constant";
    check.expected = maxima.call(formula_value(letter("int")), {expected, formula_value(response.formula)});
  }
  return check;
}

std::string branch_field(Element node, bool passed, const char* field) {
  return field_of(node, (std::string(passed ? "true" : "false") + field).c_str());
}

}  // namespace

Tree::Tree(Element element, Maxima question, const std::vector<std::string>& names)
    : name(field_of(element, "name")),
      weight(field_of(element, "feedbackstyle") == "0" ? 0 : number_field(element, "value", 1)),
      maxima(std::move(question)) {
  std::string code = field_of(element, "feedbackvariables");
  for (const std::string& box : names) maxima.set(box, {.type = Value::Response, .text = box});
  maxima.simplifies = flag_field(element, "autosimplify", true);
  maxima.run(code);
  std::set<std::string> reached;
  for (const Element each : element.children("node")) {
    Node& node = nodes_.insert_or_assign(field_of(each, "name"), Node{each}).first->second;
    for (const bool passed : {false, true}) {
      const std::string score = branch_field(each, passed, "score");
      node.scores.at(passed ? 1 : 0) = score.empty() ? 0 : maxima.fixed_number(maxima.evaluate(score));
      reached.insert(branch_field(each, passed, "nextnode"));
    }
    code += ' ' + field_of(each, "sans") + ' ' + field_of(each, "tans");
    try {
      node.check = check_of(each, maxima, names);
    } catch (const Skip& skip) {
      node.why = skip.why;
    }
  }
  const auto root =
      std::ranges::find_if(nodes_, [&](const auto& node) { return !reached.contains(node.first); });
  if (root == nodes_.end()) throw Skip("own-marking");
  root_ = root->first;
  for (std::size_t box = 0; box < names.size(); ++box) {
    if (mentions(code, names[box])) boxes.insert(box);
  }
}

std::vector<const Check*> Tree::checks() const {
  std::vector<const Check*> all;
  for (const auto& [node_name, node] : nodes_) {
    if (node.check) all.insert(node_name == root_ ? all.begin() : all.end(), &*node.check);
  }
  return all;
}

Tree::Outcome Tree::outcome_from(const std::string& node_name, Outcome so_far, const Passes& passes,
                                 std::size_t depth) const {
  constexpr std::size_t deepest = 100;
  Budget::spend(50 * copying_effort);
  const auto found = nodes_.find(node_name);
  if (found == nodes_.end()) return so_far;
  if (depth > deepest) throw Skip("own-marking");
  const Node& node = found->second;
  const auto follow = [&](bool passed) {
    Outcome next = so_far;
    const std::string mode = branch_field(node.element, passed, "scoremode");
    const double score = node.scores.at(passed ? 1 : 0);
    next.score = mode == "+" ? next.score + score : mode == "-" ? next.score - score : score;
    if (!branch_field(node.element, passed, "feedback").empty())
      next.feedback.push_back(node.element.child(passed ? "truefeedback" : "falsefeedback"));
    next = outcome_from(branch_field(node.element, passed, "nextnode"), std::move(next), passes, depth + 1);
    next.score = std::clamp(next.score, 0.0, 1.0);
    return next;
  };
  if (const std::optional<bool> passed = node.check ? passes(*node.check) : std::nullopt)
    return follow(*passed);
  const Outcome if_passed = follow(true);
  Outcome outcome = follow(false);
  if (std::abs(if_passed.score - outcome.score) > 1e-9)
    throw node.check ? Skip("own-marking") : Skip(node.why);
  outcome.loses_feedback =
      outcome.loses_feedback || if_passed.loses_feedback || if_passed.feedback != outcome.feedback;
  std::erase_if(outcome.feedback, [&](Element each) { return !contains(if_passed.feedback, each); });
  return outcome;
}

Tree::Outcome Tree::outcome(const Passes& passes) const { return outcome_from(root_, {}, passes, 0); }

}  // namespace misstep::importing
