#include "importing/stack/value.hpp"

#include "importing/dialect.hpp"
#include "importing/skip.hpp"
#include "math/arrays.hpp"
#include "math/budget.hpp"

namespace misstep::importing {
namespace {

bool is_inexact(const std::vector<Value>& values) { return std::ranges::any_of(values, &Value::inexact); }

std::size_t weight_of(const Value& value) {
  std::size_t weight = size_of(value.formula) + value.text.size() / 50;
  for (const Value& item : value.items) weight += weight_of(item);
  return weight;
}

Value with_items(const Value& shape, std::vector<Value> items) {
  if (shape.type == Value::Matrix) return matrix_value(std::move(items));
  Value list = list_value(std::move(items), shape.type);
  list.unordered = shape.unordered;
  return list;
}

bool same_shape(const Value& a, const Value& b) {
  return a.type == b.type && a.items.size() == b.items.size();
}

Value side_of(const Value& value, std::size_t side) {
  return value.is_relation() ? formula_value(value.formula.args[side], value.inexact) : value;
}

/// One value for several that differ from draw to draw. `choose` does it for their formulas.
Value merged(const std::vector<Value>& all, const std::function<Expr(std::vector<Expr>)>& choose,
             const std::function<Value(const std::vector<Value>&)>& choose_words) {
  const Value& first = all[0];
  if (!std::ranges::all_of(all, [&](const Value& each) { return same_shape(each, first); }))
    throw Skip("shape-varies");
  const auto across = [&](const std::function<Value(const Value&)>& piece) {
    std::vector<Value> pieces;
    for (const Value& each : all) pieces.push_back(piece(each));
    return merged(pieces, choose, choose_words);
  };
  if (first.has_items()) {
    std::vector<Value> items;
    for (std::size_t i = 0; i < first.items.size(); ++i)
      items.push_back(across([i](const Value& each) { return each.items[i]; }));
    return with_items(first, std::move(items));
  }
  if (first.type == Value::Text)
    return std::ranges::count(all, first.text, &Value::text) == std::ssize(all) ? first : choose_words(all);
  if (first.type != Value::Formula && first.type != Value::Truth) skip_use_of(first);
  if (std::ranges::any_of(all, &Value::is_relation)) {
    if (!std::ranges::all_of(all, [&](const Value& each) { return each.formula.op == first.formula.op; }))
      throw Skip("shape-varies");
    const auto side = [&](std::size_t which) {
      return across([which](const Value& each) { return side_of(each, which); }).formula;
    };
    return formula_value(node(first.formula.op, side(0), side(1)), is_inexact(all));
  }
  std::vector<Expr> formulas;
  for (const Value& each : all) formulas.push_back(each.formula);
  if (std::ranges::all_of(formulas, [&](const Expr& each) { return same_form(each, first.formula); }))
    return first;
  Value result{.type = first.type, .formula = choose(std::move(formulas)), .inexact = is_inexact(all)};
  if (size_of(result.formula) > max_nodes) throw Skip("too-long");
  return result;
}

}  // namespace

void skip_use_of(const Value& value) {
  throw value.type == Value::Unknown ? Skip(value.why)
                                     : Skip(value.type == Value::Response ? "own-marking" : "other-value");
}

Value list_value(std::vector<Value> items, Value::Type type) {
  for (Value& item : items) item.fresh = false;
  const bool inexact = is_inexact(items);
  Value list{.type = type, .items = std::move(items), .inexact = inexact};
  const std::size_t weight = weight_of(list);
  Budget::spend(static_cast<Effort>(weight) * copying_effort);
  if (weight > 20 * max_nodes) throw Skip("too-long");
  return list;
}

Value matrix_value(std::vector<Value> rows) {
  if (rows.empty() || rows[0].items.empty()) throw Skip("other-value");
  for (const Value& row : rows) {
    if (row.type != Value::List || row.items.size() != rows[0].items.size()) skip_use_of(row);
    std::ranges::for_each(row.items, scalar_of);
  }
  Value matrix = list_value(std::move(rows));
  matrix.formula = formula_of(matrix);
  matrix.type = Value::Matrix;
  return matrix;
}

Value matrix_value(Expr whole, std::size_t rows, std::size_t columns, bool inexact) {
  if (std::max(rows, columns) > max_matrix_side || size_of(whole) > max_nodes) throw Skip("too-long");
  Value matrix{.type = Value::Matrix, .formula = std::move(whole), .inexact = inexact};
  for (std::size_t row = 1; row <= rows; ++row) {
    std::vector<Value> entries;
    for (std::size_t column = 1; column <= columns; ++column)
      entries.push_back(
          formula_value(node(Op::Item, node(Op::Item, matrix.formula, number_value(row).formula),
                             number_value(column).formula),
                        inexact));
    matrix.items.push_back(list_value(std::move(entries)));
  }
  return matrix;
}

const Expr& scalar_of(const Value& value) {
  if (value.type != Value::Formula || value.is_relation()) skip_use_of(value);
  return value.formula;
}

const std::vector<Value>& items_of(const Value& value) {
  if (!value.has_items()) skip_use_of(value);
  return value.items;
}

Expr formula_of(const Value& value) {
  if (value.type == Value::Matrix || value.type == Value::Formula) return value.formula;
  std::vector<Expr> entries;
  for (const Value& item : items_of(value))
    entries.push_back(item.type == Value::List ? formula_of(item) : scalar_of(item));
  return list_of(std::move(entries));
}

Value entry_by_entry(const Value& value, const std::function<Value(const Value&)>& change) {
  if (value.is_relation()) {
    const auto side = [&](std::size_t which) {
      return entry_by_entry(side_of(value, which), change).formula;
    };
    return formula_value(node(value.formula.op, side(0), side(1)), value.inexact);
  }
  if (!value.has_items()) return value.type == Value::Formula ? change(value) : value;
  std::vector<Value> items;
  for (const Value& item : value.items) items.push_back(entry_by_entry(item, change));
  return with_items(value, std::move(items));
}

Value with_letters(const Value& value, const std::map<std::string, Value>& values) {
  std::map<std::string, Expr> formulas;
  const auto change = [&](const Value& entry) {
    Value changed = entry;
    for (const std::string& name : letters_of(entry.formula)) {
      if (!values.contains(name)) continue;
      formulas.emplace(name, scalar_of(values.at(name)));
      changed.inexact = changed.inexact || values.at(name).inexact;
    }
    changed.formula = with_letters(entry.formula, formulas);
    return changed;
  };
  Value result = entry_by_entry(value, change);
  if (value.type == Value::Matrix) result.formula = with_letters(value.formula, formulas);
  result.unordered = value.unordered;
  return result;
}

Value combined(Op op, const Value& left, const Value& right) {
  if (left.has_items() || right.has_items()) {
    const bool both = left.has_items() && right.has_items();
    const Value& shape = left.has_items() ? left : right;
    if (shape.type == Value::Set || (both && !same_shape(left, right))) throw Skip("other-value");
    std::vector<Value> items;
    for (std::size_t i = 0; i < shape.items.size(); ++i)
      items.push_back(
          combined(op, left.has_items() ? left.items[i] : left, right.has_items() ? right.items[i] : right));
    Value result = with_items(shape, std::move(items));
    const bool is_alike_here = both ? op == Op::Add || op == Op::Subtract : op != Op::Power;
    if (shape.type == Value::Matrix && is_alike_here) result.formula = node(op, left.formula, right.formula);
    return result;
  }
  const bool inexact = left.inexact || right.inexact;
  if (left.is_relation() || right.is_relation()) {
    if ((left.is_relation() && left.formula.op != Op::Equal) ||
        (right.is_relation() && right.formula.op != Op::Equal))
      throw Skip("other-value");
    const auto side = [&](std::size_t which) {
      return combined(op, side_of(left, which), side_of(right, which)).formula;
    };
    return formula_value(node(Op::Equal, side(0), side(1)), inexact);
  }
  Expr result = node(op, scalar_of(left), scalar_of(right));
  const std::size_t size = size_of(result);
  Budget::spend(static_cast<Effort>(size) * copying_effort);
  if (size > max_nodes) throw Skip("too-long");
  return formula_value(std::move(result), inexact);
}

Value dot_product(const Value& left, const Value& right) {
  if (!left.has_items() || !right.has_items()) return combined(Op::Multiply, left, right);
  const bool inexact = left.inexact || right.inexact;
  const auto is_vector = [](const Value& value) {
    return value.type == Value::List || value.items.size() == 1 || value.items[0].items.size() == 1;
  };
  const Value row = left.type == Value::List ? matrix_value({left}) : left;
  const Value column = right.type != Value::List
                           ? right
                           : matrix_value(called("transpose", {matrix_value({right}).formula}),
                                          right.items.size(), 1, inexact);
  if (row.type != Value::Matrix || column.type != Value::Matrix) throw Skip("other-value");
  if (row.items[0].items.size() != column.items.size()) {
    // Maxima takes two rows, or two columns, for a scalar product.
    if (!is_vector(row) || !is_vector(column) || !same_shape(row, column)) throw Skip("other-value");
    return formula_value(called("dot", {list_of(entries_of(formula_of(list_value(row.items)))),
                                        list_of(entries_of(formula_of(list_value(column.items))))}),
                         inexact);
  }
  Value product = matrix_value(node(Op::Multiply, row.formula, column.formula), row.items.size(),
                               column.items[0].items.size(), inexact);
  return product.items.size() == 1 && product.items[0].items.size() == 1 ? product.items[0].items[0]
                                                                         : product;
}

Value picked(const Expr& place, const std::vector<Value>& among, Workings& workings) {
  const auto choose_words = [&](const std::vector<Value>& all) {
    std::vector<std::string> words;
    for (const Value& each : all) {
      if (each.text.empty() || each.text.find_first_of("\\<&{$*") != std::string::npos)
        throw Skip("random-words");
      words.push_back(each.text);
    }
    return Value{Value::Words, workings.column_of(place, std::move(words))};
  };
  if (among.empty() || among.size() > max_list_items) throw Skip("too-long");
  return merged(
      among, [&](std::vector<Expr> formulas) { return node(Op::Item, list_of(std::move(formulas)), place); },
      choose_words);
}

Value either(const Expr& condition, const Value& then, const Value& otherwise) {
  return merged(
      {then, otherwise}, [&](const std::vector<Expr>& two) { return either(condition, two[0], two[1]); },
      [](const std::vector<Value>&) -> Value { throw Skip("random-words"); });
}

double agreement(const Value& a, const Value& b, Workings& workings) {
  if (a.type != b.type || a.is_relation() != b.is_relation()) return 0;
  if (a.type == Value::Text) return a.text == b.text ? 1 : 0;
  if (a.type == Value::Set) {
    const auto covers = [&](const Value& one, const Value& other) {
      return std::ranges::all_of(one.items, [&](const Value& item) {
        return std::ranges::any_of(other.items,
                                   [&](const Value& each) { return agreement(item, each, workings) == 1; });
      });
    };
    return covers(a, b) && covers(b, a) ? 1 : 0;
  }
  if (a.is_relation()) {
    return a.formula.op != b.formula.op ? 0
                                        : std::min(agreement(side_of(a, 0), side_of(b, 0), workings),
                                                   agreement(side_of(a, 1), side_of(b, 1), workings));
  }
  if (!a.has_items()) return workings.agreement(a.formula, b.formula);
  double least = same_shape(a, b) ? 1 : 0;
  for (std::size_t i = 0; i < a.items.size() && least > 0; ++i)
    least = std::min(least, agreement(a.items[i], b.items[i], workings));
  return least;
}

}  // namespace misstep::importing
