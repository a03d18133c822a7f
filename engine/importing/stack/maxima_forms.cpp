#include "importing/skip.hpp"
#include "importing/stack/maxima.hpp"

namespace misstep::importing {

std::optional<Value> Maxima::special_form(const Code& code) {
  const std::string& name = code.text;
  if (functions_.contains(name) || code.args.empty()) return std::nullopt;
  if (name == "ev") return with_settings(code.args);
  if (name == "block") return in_block(code.args);
  if (name == "makelist" || name == "create_list") return made_list(code.args);
  if ((name == "sum" || name == "product") && code.args.size() == 4) return series(code);
  if (name == "lambda") return Value{.type = Value::Function, .function = std::make_shared<Code>(code)};
  if (name == "define" && code.args.size() == 2 && code.args[0].type == Code::Call) {
    // The body is evaluated now, and its letters are filled in at each call.
    const std::string body = code.args[0].text + " body";
    set(body, stored(code.args[0].text, evaluate(code.args[1])));
    return evaluate({Code::Operator, ":=", {code.args[0], {Code::Call, "ev", {{Code::Name, body}}}}});
  }
  // These change only the order in which terms are shown, or the look of a sign.
  if (contains(split("ordergreat orderless make_multsgn stack_reset_vars stack_seed", ' '), name))
    return truth_value(false);
  if (name != "texput" && name != "texboldatoms") return std::nullopt;
  sketch->notes.insert("notation");
  return name == "texput" ? truth_value(false) : evaluate(code.args[0]);
}

Value Maxima::with_settings(std::span<const Code> args) {
  const bool simplified_outside = simplifies;
  std::vector<std::string> afterwards;
  Variables values;
  Scoped scope(*this);
  for (const Code& setting : args.subspan(1)) {
    if (setting.type == Code::Name && setting.text == "simp") {
      scope.bind("simp", truth_value(true));
    } else if (setting.type == Code::Name &&
               contains(split("numer float expand factor ratsimp fullratsimp", ' '), setting.text)) {
      afterwards.push_back(setting.text == "numer" ? "float" : setting.text);
    } else if ((setting.is_operator("=") || setting.is_operator(":")) && setting.args[0].type == Code::Name) {
      values[setting.args[0].text] = evaluate(setting.args[1]);
    } else if (const Value equations = evaluate(setting); setting.text != "nouns") {
      for (const Value& each : equations.has_items() ? equations.items : std::vector{equations}) {
        if (each.formula.op != Op::Equal || each.formula.args[0].op != Op::Local)
          throw Skip("unknown-function", {{"name", "ev(…, " + setting.text + ')'}});
        values[each.formula.args[0].name] = formula_value(each.formula.args[1], each.inexact);
      }
    }
  }
  for (const auto& [name, value] : values) scope.bind(name, value);
  Value result = reevaluated(evaluate(args[0]));
  for (const std::string& function : afterwards) result = call_by_name(function, {result});
  if (simplified_outside || !simplifies || result.fresh) return result;
  return entry_by_entry(result, [](Value entry) {
    if (entry.formula.op != Op::Number && entry.formula.op != Op::Local && entry.formula.op != Op::Name)
      entry.formula = called("simplify", {entry.formula});
    return entry;
  });
}

Value Maxima::in_block(std::span<const Code> args) {
  if (args[0].type != Code::List) return last_of(args);
  Scoped scope(*this);
  for (const Code& local : args[0].args)
    local.is_operator(":") ? scope.bind(local.args[0].text, evaluate(local.args[1]))
                           : scope.bind(local.text, std::nullopt);
  return last_of(args.subspan(1));
}

Value Maxima::made_list(std::span<const Code> args) {
  const Code one{Code::Number, "1"};
  if (args.size() == 2) return list_value(repeated(args[0], " ", counted(std::array{one, args[1]})));
  if (args.size() < 3 || args.size() > 5) throw Skip("other-value");
  if (args.size() > 3) return list_value(repeated(args[0], args[1].text, counted(args.subspan(2))));
  const Value last = evaluate(args[2]);
  return list_value(
      repeated(args[0], args[1].text, last.has_items() ? last.items : counted(std::array{one, args[2]})));
}

Value Maxima::series(const Code& code) {
  const Value from = evaluate(code.args[2]);
  const Value to = evaluate(code.args[3]);
  if (workings->constant(scalar_of(from)) && workings->constant(scalar_of(to))) {
    const std::vector<Value> terms =
        repeated(code.args[0], code.args[1].text, counted(std::span(code.args).subspan(2)));
    return call(text_value(code.text == "sum" ? "+" : "*"), terms);
  }
  if (has_op(from.formula, Op::Local) || has_op(to.formula, Op::Local))
    throw Skip("unknown-function", {{"name", code.text}});
  const std::string& index = code.args[1].text;
  workings->reserve(index);
  Scoped scope(*this);
  scope.bind(index, formula_value(letter(index)));
  const Value term = evaluate(code.args[0]);
  return formula_value(
      workings->define(called(code.text, {scalar_of(term), letter(index), from.formula, to.formula}), index),
      term.inexact);
}

}  // namespace misstep::importing
