#include "importing/stack/maxima.hpp"

#include <fmt/format.h>

#include <cmath>

#include "importing/dialect.hpp"
#include "importing/skip.hpp"
#include "math/arrays.hpp"
#include "math/budget.hpp"
#include "math/formula_parser.hpp"

namespace misstep::importing {
namespace {

const std::map<std::string, Op>& operators() {
  using enum Op;
  static const std::map<std::string, Op> signs{
      {"+", Add},   {"-", Subtract},   {"*", Multiply}, {"/", Divide},
      {"^", Power}, {"**", Power},     {"=", Equal},    {"#", NotEqual},
      {"<", Less},  {"<=", LessEqual}, {">", Greater},  {">=", GreaterEqual},
      {"and", And}, {"nounand", And},  {"or", Or},      {"nounor", Or}};
  return signs;
}

Value unknown(Message why) { return {.type = Value::Unknown, .why = std::move(why)}; }

Value function_of(std::vector<Code> parameters, const Code& body) {
  return {.type = Value::Function,
          .function = std::make_shared<Code>(
              Code{Code::Sequence, "", {{Code::List, "", std::move(parameters)}, body}})};
}

Value negated(const Value& value) {
  Value result = entry_by_entry(value, [](const Value& entry) {
    return formula_value(node(Op::Negate, entry.formula), entry.inexact);
  });
  if (value.is_relation() ? value.formula.op != Op::Equal
                          : value.type != Value::Formula && !value.has_items())
    skip_use_of(value);
  if (value.type == Value::Matrix) result.formula = node(Op::Negate, value.formula);
  return result;
}

bool is_alike(const Value& a, const Value& b) {
  return a.type == b.type && a.text == b.text && a.function == b.function &&
         same_form(a.formula, b.formula) && std::ranges::equal(a.items, b.items, is_alike);
}

}  // namespace

Maxima::Scoped::~Scoped() {
  for (auto& [name, value] : former_) {
    if (name == "simp") maxima_.simplifies = simplified_;
    value ? maxima_.set(name, std::move(*value)) : void(maxima_.variables_.erase(name));
  }
  --maxima_.scopes_;
}

void Maxima::Scoped::bind(const std::string& name, std::optional<Value> value) {
  const auto now = maxima_.variables_.find(name);
  former_.emplace(name, now != maxima_.variables_.end() ? std::optional(now->second) : std::nullopt);
  value ? void(maxima_.assign({Code::Name, name}, std::move(*value))) : void(maxima_.variables_.erase(name));
}

void Maxima::run(std::string_view program) {
  const Program parsed = parse_maxima(program);
  sketch->take_credits(parsed.comments);
  for (const Code& statement : parsed.statements) run_statement(statement);
}

void Maxima::run_statement(const Code& statement) {
  try {
    evaluate(statement);
  } catch (const Skip& skip) {
    // A call for its effect alone, such as assume, could change anything.
    if (statement.type == Code::Call && !functions_.contains(statement.text) && statement.text != "block")
      throw;
    std::set<std::string> seen;
    forget_what_is_set_in(statement, skip.why, seen);
  }
}

void Maxima::forget_what_is_set_in(const Code& code, const Message& why, std::set<std::string>& seen) {
  if (code.is_operator(":")) {
    const Code& target = code.args[0];
    for (const Code* each = &target; each->type == Code::Index; each = each->args.data())
      set(each->args[0].text, unknown(why));
    for (const Code& each : target.type == Code::List ? std::span(target.args) : std::span(&target, 1))
      set(each.text, unknown(why));
  }
  if (functions_.contains(code.text) && seen.insert(code.text).second) {
    // What a function declares for itself is not the question's.
    const Code& whole = *functions_.at(code.text).function;
    const Code& body = whole.args[1];
    const bool declares = body.text == "block" && !body.args.empty() && body.args[0].type == Code::List;
    Scoped own(*this);
    for (const Code& name : whole.args[0].args) own.bind(name.text, std::nullopt);
    for (const Code& name : declares ? std::span(body.args[0].args) : std::span<const Code>())
      own.bind((name.is_operator(":") ? name.args[0] : name).text, std::nullopt);
    forget_what_is_set_in(body, why, seen);
  }
  for (const Code& arg : code.args) forget_what_is_set_in(arg, why, seen);
}

Value Maxima::evaluate(const Code& code) {
  constexpr int deepest = 120;
  Budget::spend(10 * copying_effort);
  if (depth_ >= deepest) throw Skip("nested-too-deeply");
  const std::unique_ptr<int, void (*)(int*)> deeper(&++depth_, [](int* depth) { --*depth; });
  switch (code.type) {
    case Code::Number:
      return formula_value(literal(number_in(code.text)), !std::ranges::all_of(code.text, is_digit));
    case Code::Name: return variable(code.text);
    case Code::String: return text_value(code.text);
    case Code::List: return list_value(each_of(code.args));
    case Code::Set: return list_value(each_of(code.args), Value::Set);
    case Code::Index: return indexed(code);
    case Code::Operator: return operation(code);
    case Code::Sequence: return last_of(code.args);
    case Code::If: return conditional(code);
    case Code::For:
      repeated(code.args[0], code.text, counted(std::span(code.args).subspan(1)));
      return truth_value(false);
    case Code::Call: break;
  }
  std::optional<Value> result = special_form(code);
  return result ? std::move(*result) : call_by_name(code.text, each_of(code.args));
}

std::vector<Value> Maxima::each_of(std::span<const Code> codes) {
  std::vector<Value> values;
  for (const Code& code : codes) values.push_back(evaluate(code));
  return values;
}

Value Maxima::last_of(std::span<const Code> statements) {
  Value last = truth_value(false);
  for (const Code& statement : statements) {
    const bool returns = statement.type == Code::Call && statement.text == "return" &&
                         statement.args.size() == 1 && &statement == &statements.back();
    last = evaluate(returns ? statement.args[0] : statement);
  }
  return last;
}

Value Maxima::variable(const std::string& name) {
  static const std::map<std::string, Op> constants{{"%pi", Op::Pi}, {"pi", Op::Pi}, {"Pi", Op::Pi},
                                                   {"PI", Op::Pi},  {"%e", Op::E},  {"e", Op::E},
                                                   {"%i", Op::I},   {"i", Op::I},   {"inf", Op::Infinity}};
  if (const auto found = variables_.find(name); found != variables_.end()) {
    if (found->second.type == Value::Unknown) skip_use_of(found->second);
    return found->second;
  }
  if (name == "true" || name == "false") return truth_value(name == "true");
  if (name == "minf") return formula_value(node(Op::Negate, node(Op::Infinity)));
  if (constants.contains(name)) return formula_value(node(constants.at(name)));
  if (!is_formula_name(name) || name == "und" || name == "infinity")
    throw Skip("unknown-function", {{"name", name}});
  workings->reserve(name);
  return formula_value(letter(name));
}

Value Maxima::arithmetic(Op op, const Value& left, const Value& right) {
  Value result = combined(op, left, right);
  const Value& drawn = left.fresh ? left : right;
  const Value& other = left.fresh ? right : left;
  if (!drawn.fresh || other.type != Value::Formula || other.is_relation() ||
      !workings->constant(other.formula) ||
      !workings->fold_into(drawn.formula, result.formula, result.inexact))
    return result;
  return {.formula = drawn.formula, .inexact = result.inexact, .fresh = true};
}

Value Maxima::operation(const Code& code) {
  const std::string& sign = code.text;
  if (sign == ":") return assign(code.args[0], evaluate(code.args[1]));
  if (sign == ":=") {
    if (code.args[0].type != Code::Call) throw Skip("other-value");
    return functions_[code.args[0].text] = function_of(code.args[0].args, code.args[1]);
  }
  if (sign == "'") throw Skip("unknown-function", {{"name", '\'' + code.args[0].text}});
  const Value left = evaluate(code.args[0]);
  if (sign == "not") return {Value::Truth, negation_of(truth_of(left).formula)};
  if (code.args.size() == 1)
    return left.fresh ? arithmetic(Op::Multiply, formula_value(literal(-1)), left) : negated(left);
  const Value right = evaluate(code.args[1]);
  if (sign == ".") return dot_product(left, right);
  if (sign == "^^") {
    if (left.type != Value::Matrix) return combined(Op::Power, left, right);
    return matrix_value(node(Op::Power, left.formula, scalar_of(right)), left.items.size(), left.items.size(),
                        left.inexact);
  }
  const Op op = operators().at(sign);
  if (!is_condition(op)) return arithmetic(op, left, right);
  if (!is_comparison(op)) {
    const bool has_letters = left.is_relation() && right.is_relation() && has_op(left.formula, Op::Local);
    return has_letters ? formula_value(node(op, left.formula, right.formula))
                       : Value{Value::Truth, node(op, truth_of(left).formula, truth_of(right).formula)};
  }
  if (left.type == Value::Text && right.type == Value::Text)
    return truth_value((left.text == right.text) == (op == Op::Equal));
  if (left.type == Value::Truth && right.type == Value::Truth)
    return {Value::Truth, node(op, left.formula, right.formula)};
  return formula_value(node(op, scalar_of(left), scalar_of(right)), left.inexact || right.inexact);
}

Value Maxima::truth_of(const Value& value) {
  if ((value.type != Value::Truth && !value.is_relation()) || has_op(value.formula, Op::Local))
    skip_use_of(value);
  const std::optional<double> fixed = workings->constant(value.formula);
  return fixed ? truth_value(*fixed != 0) : Value{Value::Truth, value.formula};
}

Value Maxima::stored(const std::string& name, Value value) {
  constexpr std::size_t worth_a_step = 15;
  value.fresh = false;
  if (value.has_items() && value.identity == 0) value.identity = ++identities_;
  const bool is_named = scopes_ == 0 || size_of(value.formula) > worth_a_step;
  if (value.type == Value::Matrix && is_named) {
    const Value whole = matrix_value(workings->name(name, value.formula), value.items.size(),
                                     value.items[0].items.size(), value.inexact);
    value.formula = whole.formula;
    for (std::size_t row = 0; row < value.items.size(); ++row) {
      for (std::size_t column = 0; column < value.items[row].items.size(); ++column) {
        if (Expr& entry = value.items[row].items[column].formula; size_of(entry) > 2)
          entry = whole.items[row].items[column].formula;
      }
    }
  } else if (value.type == Value::List || value.type == Value::Set) {
    for (std::size_t i = 0; i < value.items.size(); ++i) {
      Value& item = value.items[i];
      if (item.has_items() || has_op(item.formula, Op::Step))
        item = stored(fmt::format("{}_{}", name, i + 1), std::move(item));
    }
  } else if (value.type == Value::Formula && is_named && !value.is_relation() &&
             value.formula.op != Op::Local) {
    value.formula =
        workings->name(name, simplifies ? workings->simplified(value.formula) : value.formula, !simplifies);
  }
  return value;
}

Value Maxima::assign(const Code& target, Value value) {
  if (target.type == Code::Name && target.text == "simp") {
    simplifies = fixed_number(truth_of(value)) != 0;
  } else if (target.type == Code::Name) {
    return variables_[target.text] = stored(target.text, std::move(value));
  } else if (target.type == Code::List && value.type == Value::List &&
             target.args.size() == value.items.size() && !value.unordered) {
    for (std::size_t i = 0; i < target.args.size(); ++i) assign(target.args[i], value.items[i]);
  } else if (target.type == Code::Index) {
    assign_entry(target, value);
  } else {
    throw Skip("other-value");
  }
  value.fresh = false;
  return value;
}

std::string Maxima::cell_name(const Code& code) {
  std::string name = code.args[0].text;
  for (const Code& index : std::span(code.args).subspan(1))
    name += '_' + numeral(fixed_number(evaluate(index)));
  return name + ' ';
}

void Maxima::assign_entry(const Code& target, const Value& value) {
  std::vector<std::size_t> places;
  const Code* whole = &target;
  for (; whole->type == Code::Index; whole = whole->args.data()) {
    if (whole->args[0].type == Code::Name && !variables_.contains(whole->args[0].text) && whole == &target) {
      const std::string cell = cell_name(target);
      return set(cell, stored(std::string(trim(cell)), value));
    }
    for (std::size_t i = whole->args.size() - 1; i > 0; --i)
      places.insert(places.begin(), fixed_count(evaluate(whole->args[i])));
  }
  Value changed = evaluate(*whole);
  Value* entry = &changed;
  for (const std::size_t place : places) {
    if (place < 1 || place > items_of(*entry).size() || entry->unordered) throw Skip("other-value");
    entry = &entry->items[place - 1];
  }
  *entry = value;
  const int identity = changed.identity;
  changed = changed.type == Value::Matrix ? matrix_value(changed.items) : list_value(changed.items);
  changed.identity = identity;
  for (auto& [name, each] : variables_) {
    if (each.identity == identity && identity != 0) each = changed;
  }
}

Value Maxima::indexed(const Code& code) {
  if (code.args[0].type == Code::Name && !variables_.contains(code.args[0].text)) {
    const auto cell = variables_.find(cell_name(code));
    if (cell == variables_.end()) throw Skip("other-value");
    return cell->second;
  }
  Value value = evaluate(code.args[0]);
  for (const Code& index : std::span(code.args).subspan(1)) {
    const Expr place = scalar_of(evaluate(index));
    const std::optional<double> fixed = workings->constant(place);
    if (value.unordered || has_op(place, Op::Local)) throw Skip("other-value");
    if (fixed && !(*fixed >= 1 && *fixed <= static_cast<double>(items_of(value).size())))
      throw Skip("other-value");
    value = fixed ? Value(value.items[static_cast<std::size_t>(*fixed) - 1])
                  : picked(place, items_of(value), *workings);
  }
  return value;
}

Value Maxima::conditional(const Code& code) {
  const Expr condition = truth_of(evaluate(code.args[0])).formula;
  const auto branch = [&](bool holds) {
    return holds || code.args.size() > 2 ? evaluate(code.args[holds ? 1 : 2]) : truth_value(false);
  };
  if (condition.op == Op::Number) return branch(condition.number.value != 0);
  Budget::spend(static_cast<Effort>(variables_.size()) * 20 * copying_effort);
  const auto either_or_unknown = [&](const Value& then, const Value& otherwise) {
    try {
      return either(condition, then, otherwise);
    } catch (const Skip& skip) {
      return unknown(skip.why);
    }
  };
  // Both branches are run, and each variable becomes one or the other. A step of either must have a value on
  // every draw, so neither makes any.
  Variables after_then = variables_;
  std::optional<Scoped> unnamed(std::in_place, *this);
  const Value then = branch(true);
  std::swap(after_then, variables_);
  const Value otherwise = branch(false);
  unnamed.reset();
  for (auto& [name, value] : variables_) after_then.try_emplace(name, unknown(Skip("shape-varies").why));
  for (const auto& [name, value] : after_then) {
    Value& other = variables_.try_emplace(name, unknown(Skip("shape-varies").why)).first->second;
    if (!is_alike(value, other)) other = stored(name, either_or_unknown(value, other));
  }
  return either_or_unknown(then, otherwise);
}

std::vector<Value> Maxima::counted(std::span<const Code> range) {
  if (range.size() == 1) return items_of(evaluate(range[0]));
  const std::vector<Value> bounds = each_of(range);
  const double from = fixed_number(bounds[0]);
  const double stride = bounds.size() > 2 ? fixed_number(bounds[2]) : 1;
  const double count = std::floor((fixed_number(bounds[1]) - from) / stride + 1e-9) + 1;
  if (!(count <= max_list_items)) throw Skip("too-long");
  std::vector<Value> values;
  for (int i = 0; i < count; ++i)
    values.push_back(formula_value(literal(round_to_digits(from + i * stride, 12)),
                                   bounds[0].inexact || bounds.back().inexact));
  return values;
}

std::vector<Value> Maxima::repeated(const Code& body, const std::string& name,
                                    const std::vector<Value>& values) {
  Scoped scope(*this);
  std::vector<Value> results;
  for (const Value& value : values) {
    scope.bind(name, value);
    results.push_back(evaluate(body));
  }
  return results;
}

double Maxima::fixed_number(const Value& value) {
  const std::optional<double> number =
      workings->constant(value.type == Value::Truth ? value.formula : scalar_of(value));
  if (!number || !std::isfinite(*number)) throw Skip("shape-varies");
  return *number;
}

std::size_t Maxima::fixed_count(const Value& value) {
  const double count = fixed_number(value);
  if (count < 0 || count > max_list_items || count != std::round(count)) throw Skip("too-long");
  return static_cast<std::size_t>(count);
}

Value Maxima::reevaluated(const Value& value) {
  Variables since;
  entry_by_entry(value, [&](const Value& entry) {
    for (const std::string& name : letters_of(entry.formula)) {
      if (variables_.contains(name)) since.emplace(name, variables_.at(name));
    }
    return entry;
  });
  return since.empty() ? value : with_letters(value, since);
}

Value Maxima::call(const Value& function, std::vector<Value> args) {
  if (function.type == Value::Text && operators().contains(function.text) && !args.empty() &&
      !is_condition(operators().at(function.text))) {
    Value all = args[0];
    for (const Value& next : std::span(args).subspan(1))
      all = combined(operators().at(function.text), all, next);
    return all;
  }
  if (function.type == Value::Formula && function.formula.op == Op::Local)
    return call_by_name(function.formula.name, std::move(args));
  if (function.type != Value::Function || function.function->args[0].args.size() != args.size())
    skip_use_of(function);
  const std::shared_ptr<const Code> code = function.function;
  Scoped scope(*this);
  for (std::size_t i = 0; i < args.size(); ++i) scope.bind(code->args[0].args[i].text, std::move(args[i]));
  return last_of(std::span(code->args).subspan(1));
}

Value Maxima::call_by_name(const std::string& name, std::vector<Value> args) {
  if (functions_.contains(name)) return call(functions_.at(name), std::move(args));
  if (variables_.contains(name) && variables_.at(name).type == Value::Function)
    return call(variables_.at(name), std::move(args));
  for (Value& arg : args) arg.fresh = false;
  const Arguments arguments{*this, *workings, std::move(args)};
  for (const BuiltIns* table : {&algebra_built_ins(), &list_built_ins(), &random_built_ins()}) {
    for (const std::string& key : {fmt::format("{}/{}", name, arguments.all.size()), name + "/*"}) {
      if (table->contains(key)) return table->at(key)(arguments);
    }
  }
  if (std::optional<Value> value = elementary(name, arguments)) return std::move(*value);
  throw Skip("unknown-function", {{"name", name}});
}

}  // namespace misstep::importing
