#pragma once

#include <memory>

#include "base/catalogue.hpp"
#include "importing/stack/code.hpp"
#include "importing/stack/workings.hpp"

namespace misstep::importing {

/// What a Maxima expression comes to, for all draws at once. Its shape must be the same on each.
struct Value {
  enum Type : std::uint8_t {
    Formula,  ///< also an equation or an inequality
    Truth,    ///< true, false, or a condition on the draw
    Text,
    Words,  ///< a text that is drawn: the step in `formula` shows it
    List,
    Set,
    Matrix,  ///< `items` are its rows, and `formula` is the whole
    Function,
    Response,  ///< the student's answer in the box that `text` names; with a letter in `formula`, its
               ///< derivative
    Unknown,   ///< it stops the question only if something needs it
  };
  Type type = Formula;
  Expr formula{};
  std::vector<Value> items{};
  std::string text{};
  bool inexact = false;    ///< a float, which is shown in decimals
  bool fresh = false;      ///< a given that nothing else refers to yet
  bool unordered = false;  ///< a list of options that is shuffled, or of solutions in Maxima's own order
  int identity = 0;        ///< lists are shared, not copied
  std::optional<int> decimals{}, figures{};  ///< that it is shown with
  std::shared_ptr<const Code> function{};    ///< the list of its parameters, and then its statements
  Message why{};

  [[nodiscard]] bool has_items() const { return type == List || type == Set || type == Matrix; }
  [[nodiscard]] bool is_relation() const { return type == Formula && is_condition(formula.op); }
};

inline Value formula_value(Expr formula, bool inexact = false) {
  return {.formula = std::move(formula), .inexact = inexact};
}
inline Value number_value(std::size_t number) { return formula_value(literal(static_cast<double>(number))); }
inline Value truth_value(bool holds) { return {Value::Truth, literal(holds ? 1 : 0)}; }
inline Value text_value(std::string text) { return {.type = Value::Text, .text = std::move(text)}; }

// These throw Skip where Maxima would fail, or would do what has no formula here.

Value list_value(std::vector<Value> items, Value::Type type = Value::List);
Value matrix_value(std::vector<Value> rows);

/// Of a formula that the engine works out as a matrix of this size.
Value matrix_value(Expr whole, std::size_t rows, std::size_t columns, bool inexact);

[[noreturn]] void skip_use_of(const Value& value);

const Expr& scalar_of(const Value& value);
const std::vector<Value>& items_of(const Value& value);

/// Of a number, a list or a matrix.
Expr formula_of(const Value& value);

/// With `change` done to each formula, or to each side of an equation.
Value entry_by_entry(const Value& value, const std::function<Value(const Value&)>& change);
Value with_letters(const Value& value, const std::map<std::string, Value>& values);

/// One of + - * / ^, entry by entry.
Value combined(Op op, const Value& left, const Value& right);
Value dot_product(const Value& left, const Value& right);

/// The one of these whose place, from 1, depends on the draw.
Value picked(const Expr& place, const std::vector<Value>& among, Workings& workings);
Value either(const Expr& condition, const Value& then, const Value& otherwise);

/// The share of draws on which the two are the same answer.
double agreement(const Value& a, const Value& b, Workings& workings);

}  // namespace misstep::importing
