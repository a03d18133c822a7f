#include "importing/stack/parts.hpp"

#include <fmt/format.h>

#include "answer/forbidden.hpp"
#include "answer/kinds/expression.hpp"
#include "bank/yaml_writing.hpp"
#include "importing/answers.hpp"
#include "importing/skip.hpp"
#include "importing/stack/display.hpp"

namespace misstep::importing {
namespace {

using Keys = std::map<std::string, std::string>;

/// Words such as diff need no forbidding: no student can type them here.
std::set<std::string> forbidden_in(const Box& box) {
  static const std::map<std::string_view, std::string_view> others{
      {"binomial", "choose"},
      {"binom", "choose"},
      {"log", "ln"},
      {"lg", "log10"},
      {"ceiling", "ceil"},
      {"factorial", "!"},
      {"cosech", "csch"},
      {")", "("},
      {".", "decimals"},
      {"%pi", "pi"},
      {"%e", "e"},
      {"[[BASIC-TRIG]]", "sin cos tan sec csc cot asin acos atan sinh cosh tanh asinh acosh atanh"}};
  std::set<std::string> names;
  const std::string words = field_of(box.element, "forbidwords");
  for (const std::string_view word : split(words, ',')) {
    for (const std::string_view name : split(others.contains(word) ? others.at(word) : word, ' ')) {
      if (contains(forbiddable(), name)) names.emplace(name);
    }
    if (!word.empty() && is_digit(word[0])) throw Skip("own-form");
  }
  const std::string options = lower(field_of(box.element, "options"));
  const auto has = [&](const char* option) { return contains(split(options, ','), option); };
  if (has("rationalized")) throw Skip("own-form");
  if (flag_field(box.element, "forbidfloat", true) || has("rationalnum") || has("intnum"))
    names.insert(forbidden_decimals);
  if (has("rationalnum")) names.insert(forbidden_arithmetic);
  if (box.demand.is_one_fraction) names.insert("+");
  if (flag_field(box.element, "requirelowestterms", false)) names.insert(forbidden_unreduced);
  return names;
}

/// How an answer must be typed before STACK marks it.
Keys input_rules(const Box& box, Sketch& sketch) {
  Keys options;
  const std::string listed = lower(field_of(box.element, "options"));
  for (const std::string_view option : split(listed, ',')) {
    const std::vector<std::string_view> halves = split(option, ':');
    if (!halves.empty()) options[std::string(halves[0])] = halves.back();
  }
  Keys keys;
  for (const auto& [ending, key] :
       {std::pair<std::string, std::string>{"dp", "decimals"}, {"sf", "significant_figures"}}) {
    if (options["min" + ending] != options["max" + ending]) sketch.notes.insert("input-rule");
    if (options["min" + ending] == options["max" + ending] && !options["min" + ending].empty())
      keys[key] = numeral(number_in(options["min" + ending]));
  }
  if (options.contains("floatnum") || options.contains("intnum")) keys["calculation"] = "false";
  if (options.contains("validator")) throw Skip("own-marking");
  std::vector<std::string> forbidden;
  for (const std::string& name : forbidden_in(box)) forbidden.push_back(yaml_text(name));
  if (!forbidden.empty()) keys["forbid"] = fmt::format("[{}]", fmt::join(forbidden, ", "));
  return keys;
}

std::string kind_of(const Value& key, const Letters& letters) {
  if (key.type == Value::Formula)
    return key.is_relation() ? "equation" : letters.empty() ? "number" : "expression";
  if (key.type == Value::Matrix) return "matrix";
  const bool is_flat = std::ranges::all_of(
      items_of(key), [](const Value& item) { return item.type == Value::Formula && !item.is_relation(); });
  if (is_flat && key.type == Value::List && key.items.size() > 1 && !key.unordered) return "vector";
  if (is_flat && key.type == Value::Set && !key.items.empty() && letters.empty()) return "set";
  throw Skip("other-answer");
}

class PartMaker {
 public:
  PartMaker(CasText& texts, Maxima& maxima)
      : texts_(texts), maxima_(maxima), workings_(*maxima.workings), sketch_(*maxima.sketch) {}

  PartSketch& add(const Box& box) {
    if (box.type == "boolean") return add_true_or_false(box);
    if (box.is_choice() || box.type == "checkbox") return add_options(box);
    if (box.type == "string") return add_word(box);
    return add_formula(box);
  }

 private:
  PartSketch& add_true_or_false(const Box& box) {
    const Expr holds = maxima_.truth_of(box.answers[box.key].value).formula;
    std::vector<OptionSketch> both{{{say({"import.true"})}}, {{say({"import.false"})}}};
    for (const Box::Foreseen& answer :
         holds.op == Op::Number ? std::span(box.answers) : std::span(box.answers).first(0)) {
      OptionSketch& option = both[maxima_.fixed_number(maxima_.truth_of(answer.value)) != 0 ? 0 : 1];
      std::tie(option.credit, option.feedback) = std::tie(answer.credit, answer.feedback);
    }
    if (holds.op != Op::Number) {
      if (box.answers.size() > 1) throw Skip("choice-varies");
      both = {{both[0].texts, 1, {}, workings_.text_of(holds)},
              {both[1].texts, 0, {}, workings_.text_of(negation_of(holds))}};
    }
    return add_choice_part(std::move(both), false, false, sketch_);
  }

  PartSketch& add_options(const Box& box) {
    const bool ticks = box.type == "checkbox";
    const auto earns = [](const Box::Foreseen& answer) { return answer.credit > 0; };
    if (ticks && std::ranges::count_if(box.answers, earns) > 1) throw Skip("own-marking");
    std::vector<OptionSketch> options;
    for (const Value& option : options_of(box)) {
      OptionSketch made{{texts_.option(option.items[option.items.size() > 2 ? 2 : 0], maxima_)}};
      const auto is_it = [&](const Value& ticked) {
        return agreement(ticked, option.items[0], workings_) == 1;
      };
      if (ticks) made.credit = std::ranges::any_of(items_of(box.answers[box.key].value), is_it) ? 1 : 0;
      if (!ticks)
        std::tie(made.credit, made.feedback) =
            std::tie(box.answers[options.size()].credit, box.answers[options.size()].feedback);
      options.push_back(std::move(made));
    }
    for (const Value& option : box.model.items) {
      const auto is_it = [&](const Value& other) {
        return &other != &option && agreement(other.items[0], option.items[0], workings_) == 1;
      };
      if (std::ranges::any_of(box.model.items, is_it)) throw Skip("choice-varies");
    }
    PartSketch& part = add_choice_part(std::move(options), ticks, box.model.unordered, sketch_);
    if (ticks) part.keys["all_or_nothing"] = "true";
    return part;
  }

  PartSketch& add_word(const Box& box) {
    std::vector<OptionSketch> words;
    for (const Box::Foreseen& answer : box.answers) {
      if (answer.value.type != Value::Text) skip_use_of(answer.value);
      std::string spelling = answer.value.text;
      replace_all(spelling, "*", "\\*");
      words.push_back({{everywhere(spelling)}, answer.credit, answer.feedback});
    }
    return add_text_part(words, true, sketch_);
  }

  /// An antiderivative's constant is the student's to name.
  Expr formula_for(const Box& box, const Value& value) {
    if (box.letter.empty()) return formula_of(value);
    const auto is_added_letter = [&](const Expr& term) {
      return term.op == Op::Local && term.name != box.letter;
    };
    const Expr& whole = scalar_of(value);
    Expr formula = whole.op == Op::Add && is_added_letter(whole.args[1]) ? whole.args[0] : whole;
    for (const std::string& name : letters_of(formula)) {
      if (name != box.letter &&
          workings_.agreement(called("derivative", {formula, letter(name)}), literal(1)) == 1)
        formula = with_letters(std::move(formula), {{name, literal(0)}});
    }
    return formula;
  }

  PartSketch& add_formula(const Box& box) {
    const Value& key = box.answers[box.key].value;
    Expr formula = formula_for(box, key);
    const Letters letters = letters_of(formula);
    PartSketch& part = add_part(kind_of(key, letters), sketch_);
    const Expr step =
        workings_.name("right_answer", key.type == Value::Formula ? workings_.simplified(std::move(formula))
                                                                  : std::move(formula));
    part.answer = workings_.text_of(step);
    part.if_right = box.answers[box.key].feedback;
    part.keys = input_rules(box, sketch_);
    for (const auto& [name, value] : box.demand.keys) part.keys[name] = value;
    if (!letters.empty()) part.keys["variables"] = variables_for(step, letters);
    if (workings_.has_behind(step, [](const Expr& each) { return each.op == Op::I; }))
      part.keys["complex"] = "true";
    if (part.kind != "number" && part.kind != "vector" && part.kind != "matrix")
      part.keys.erase("calculation");
    if (part.keys.contains("needs_constant"))
      sketch_.mistakes.push_back(
          {.id = std::string(missing_constant), .part = part.id, .credit = box.without_constant});
    set_tolerance(box, part);
    for (const Box::Foreseen& answer : box.answers) {
      if (&answer != &box.answers[box.key]) add_other_answer(box, answer, step, part);
    }
    return part;
  }

  /// Only a range tells ln x from ln |x|, as STACK does.
  std::string variables_for(const Expr& key, const Letters& letters) {
    const auto has_log_of_size = [](const Expr& shape) {
      return any_node(shape, [](const Expr& part) { return part.op == Op::Ln && has_op(part, Op::Abs); });
    };
    if (std::ranges::none_of(workings_.appearances(key), has_log_of_size))
      return fmt::format("[{}]", fmt::join(letters, ", "));
    constexpr std::string_view range = ": {from: -50, to: 50}";
    return fmt::format("{{{}{}}}", fmt::join(letters, fmt::format("{}, ", range)), range);
  }

  static void set_tolerance(const Box& box, PartSketch& part) {
    const Demand& demand = box.demand;
    if (demand.tolerance == 0) return;
    part.tolerance = demand.relative ? numeral(round_to_digits(100 * demand.tolerance, 12)) + '%'
                                     : numeral(demand.tolerance);
    // These keys would each tighten a plain tolerance.
    if (!part.keys.contains("decimals") && !forbidden_in(box).contains(forbidden_decimals)) return;
    if (part.kind != "number") throw Skip("own-form");
    part.conditions = {{fmt::format("abs(yours - {}) <= {}{}", part.answer, numeral(demand.tolerance),
                                    demand.relative ? " * abs(" + part.answer + ')' : "")}};
  }

  void add_other_answer(const Box& box, const Box::Foreseen& answer, const Expr& key_step, PartSketch& part) {
    const Value& key = box.answers[box.key].value;
    if (answer.credit == 0 && (answer.feedback.empty() || answer.feedback == box.if_wrong)) return;
    const auto columns = [](const Value& value) {
      return value.items.empty() ? 0 : value.items[0].items.size();
    };
    const bool has_its_shape =
        answer.value.type == key.type && answer.value.is_relation() == key.is_relation() &&
        (key.type == Value::Set ||
         (answer.value.items.size() == key.items.size() && columns(answer.value) == columns(key)));
    const Expr wrong = has_its_shape ? formula_for(box, answer.value) : Expr();
    const bool fits = has_its_shape && std::ranges::includes(letters_of(key_step), letters_of(wrong));
    if (answer.credit == 1) {
      const bool is_plain = fits && box.demand == Demand{} && key.type != Value::Set && !key.is_relation() &&
                            box.answers.size() == 2;
      if (!is_plain) throw Skip("several-right");
      const std::string yours =
          key_step.args.empty() ? "yours" : fmt::format("yours({})", fmt::join(letters_of(key_step), ", "));
      part.conditions = {
          {fmt::format("{0} == {1} or {0} == {2}", yours, part.answer, workings_.text_of(wrong))}};
    } else if (fits && part.conditions.empty()) {
      // Within the mistake the key means its former self, but another step that uses it would not.
      const auto uses_key = [&](int step) {
        return step != key_step.slot &&
               workings_.has_behind(named(Op::Step, "", step), [&](const Expr& each) {
                 return each.op == Op::Step && each.slot == key_step.slot;
               });
      };
      sketch_.add_mistake(
          {"", part.id, part.answer, workings_.text_of(workings_.opened(wrong, uses_key)), {}, answer.credit},
          answer.feedback);
    } else if (answer.credit > 0) {
      throw Skip("credit-for-form");
    } else {
      sketch_.notes.insert("feedback");
    }
  }

  CasText& texts_;
  Maxima& maxima_;
  Workings& workings_;
  Sketch& sketch_;
};

/// One box for the vector of them all.
Box joined_box(const std::vector<const Box*>& boxes, Sketch& sketch) {
  Box whole = *boxes[0];
  std::vector<Value> keys;
  for (const Box* box : boxes) {
    const bool is_typed = box->type == "algebraic" || box->type == "numerical";
    if (!is_typed || box->demand != whole.demand || !box->letter.empty() ||
        input_rules(*box, sketch) != input_rules(whole, sketch))
      throw Skip("joint-marking");
    keys.push_back(box->answers[box->key].value);
    const auto is_told = [&](const Box::Foreseen& answer) {
      return !answer.feedback.empty() && answer.feedback != whole.if_wrong;
    };
    if (box->if_wrong != whole.if_wrong || std::ranges::any_of(box->answers, is_told))
      sketch.notes.insert("feedback");
  }
  if (!std::ranges::all_of(boxes, [&](const Box* box) { return box->if_wrong == boxes[0]->if_wrong; }))
    whole.if_wrong = {};
  whole.answers = {{list_value(std::move(keys)), 1}};
  whole.key = 0;
  return whole;
}

}  // namespace

void add_stack_part(const std::vector<const Box*>& boxes, double points, CasText& texts, Maxima& maxima) {
  const Box box = boxes.size() > 1 ? joined_box(boxes, *maxima.sketch) : *boxes[0];
  PartSketch& part = PartMaker(texts, maxima).add(box);
  part.points = points;
  part.if_wrong = box.if_wrong;
}

std::string response_to(const Box& box, const Value& value, Workings& workings, const Numbers& given) {
  if (box.type == "boolean") {
    if (value.type != Value::Truth) skip_use_of(value);
    return option_id(same_form(workings.written_for(value.formula, given), literal(0)) ? 1 : 0);
  }
  if (!box.is_choice() && box.type != "checkbox") return typed(value, workings, given);
  std::vector<std::string> ids;
  std::size_t place = 0;
  for (const Value& option : options_of(box)) {
    const auto is_it = [&](const Value& picked) { return agreement(picked, option.items[0], workings) == 1; };
    if (box.is_choice() ? is_it(value) : std::ranges::any_of(items_of(value), is_it))
      ids.push_back(option_id(place));
    const bool is_blank =
        option.items.size() > 2 && option.items[2].type == Value::Text && trim(option.items[2].text).empty();
    if (is_blank && is_it(value)) throw Skip("other-value");
    place += is_blank ? 0 : 1;
  }
  return fmt::to_string(fmt::join(ids, ", "));
}

}  // namespace misstep::importing
