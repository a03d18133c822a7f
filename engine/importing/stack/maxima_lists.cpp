#include "importing/skip.hpp"
#include "importing/stack/maxima.hpp"
#include "math/arrays.hpp"

namespace misstep::importing {
namespace {

using Items = std::vector<Value>;

const Value& item_at(const Value& list, std::size_t place) {
  if (place < 1 || place > items_of(list).size() || list.unordered || list.type == Value::Set)
    throw Skip("other-value");
  return list.items[place - 1];
}

const Value& square(const Value& matrix) {
  if (matrix.type != Value::Matrix || matrix.items.size() != matrix.items[0].items.size())
    skip_use_of(matrix);
  return matrix;
}

Value of_whole(const char* function, const Value& value) {
  return formula_value(called(function, {formula_of(value)}), value.inexact);
}

Value table_of(std::size_t rows, std::size_t columns,
               const std::function<Value(std::size_t, std::size_t)>& entry) {
  if (std::max(rows, columns) > max_matrix_side) throw Skip("too-long");
  Items all;
  for (std::size_t row = 1; row <= rows; ++row) {
    Items entries;
    for (std::size_t column = 1; column <= columns; ++column) entries.push_back(entry(row, column));
    all.push_back(list_value(std::move(entries)));
  }
  return matrix_value(std::move(all));
}

Value transposed(const Value& value) {
  const Value matrix = value.type == Value::List ? matrix_value({value}) : value;
  Value result =
      table_of(items_of(item_at(matrix, 1)).size(), matrix.items.size(),
               [&](std::size_t row, std::size_t column) { return matrix.items[column - 1].items[row - 1]; });
  if (matrix.formula.op == Op::Step) result.formula = called("transpose", {matrix.formula});
  return result;
}

Value without(const Value& matrix, std::size_t gone_row, std::size_t gone_column) {
  return table_of(items_of(matrix).size() - 1, item_at(matrix, 1).items.size() - 1,
                  [&](std::size_t row, std::size_t column) {
                    return item_at(item_at(matrix, row < gone_row ? row : row + 1),
                                   column < gone_column ? column : column + 1);
                  });
}

Value adjoint(In in) {
  const std::size_t size = square(in[0]).items.size();
  return table_of(size, size, [&](std::size_t row, std::size_t column) {
    const Value minor = size == 2 ? without(in[0], column, row).items[0].items[0]
                                  : of_whole("det", without(in[0], column, row));
    return (row + column) % 2 == 0 ? minor : formula_value(node(Op::Negate, minor.formula), minor.inexact);
  });
}

Value appended(In in) {
  Items all;
  for (const Value& list : in.all) all.insert(all.end(), items_of(list).begin(), items_of(list).end());
  Value list = list_value(std::move(all));
  list.unordered = std::ranges::any_of(in.all, &Value::unordered);
  return list;
}

Value mapped(In in) {
  if (in.all.size() < 2) throw Skip("other-value");
  Items results;
  for (std::size_t i = 0; i < items_of(in[1]).size(); ++i) {
    Items args;
    for (const Value& list : std::span(in.all).subspan(1))
      args.push_back(list.items.size() > i ? list.items[i] : item_at(list, i + 1));
    results.push_back(in.maxima.call(in[0], std::move(args)));
  }
  Value list = list_value(std::move(results), in[1].type == Value::Set ? Value::Set : Value::List);
  list.unordered = in[1].unordered;
  return list;
}

/// The values of those options of a choice that are marked so.
Value options_marked(In in, bool right) {
  Items values;
  for (const Value& option : items_of(in[0])) {
    if ((in.maxima.fixed_number(in.maxima.truth_of(item_at(option, 2))) != 0) == right)
      values.push_back(item_at(option, 1));
  }
  return list_value(std::move(values));
}

Value joined_words(In in) {
  std::string text;
  for (const Value& piece : in.all)
    text += piece.type == Value::Text ? piece.text : numeral(in.maxima.fixed_number(piece));
  return text_value(std::move(text));
}

Value sorted(In in) {
  const Expr whole = in.workings.define(called("sort", {formula_of(in[0])}));
  if (has_op(whole, Op::Local)) throw Skip("other-value");
  Items items;
  for (std::size_t place = 1; place <= in[0].items.size(); ++place)
    items.push_back(formula_value(node(Op::Item, whole, number_value(place).formula), in[0].inexact));
  return list_value(std::move(items));
}

Value as_set(In in) {
  return in[0].type == Value::Response ? Value{.type = Value::Response, .text = in[0].text, .unordered = true}
                                       : list_value(items_of(in[0]), Value::Set);
}

Value copied(In in) {
  Value copy = in[0];
  copy.identity = 0;
  return copy;
}

}  // namespace

const BuiltIns& list_built_ins() {
  const auto at = [](std::size_t place) { return [place](In in) { return item_at(in[0], place); }; };
  const auto whole = [](const char* function) {
    return [function](In in) { return of_whole(function, in[0]); };
  };
  const auto count = [](In in, std::size_t which) { return in.maxima.fixed_count(in[which]); };
  static const BuiltIns all{
      {"first/1", at(1)},
      {"second/1", at(2)},
      {"third/1", at(3)},
      {"fourth/1", at(4)},
      {"fifth/1", at(5)},
      {"last/1", [](In in) { return item_at(in[0], in[0].items.size()); }},
      {"length/1",
       [](In in) {
         return in[0].type == Value::Set ? throw Skip("shape-varies") : number_value(items_of(in[0]).size());
       }},
      {"reverse/1", [](In in) { return list_value({items_of(in[0]).rbegin(), items_of(in[0]).rend()}); }},
      {"append/*", appended},
      {"map/*", mapped},
      {"maplist/*", mapped},
      {"zip_with/3", mapped},
      {"sort/1", sorted},
      {"apply/2", [](In in) { return in.maxima.call(in[0], items_of(in[1])); }},
      {"args/1",
       [](In in) {
         return in[0].type == Value::Set ? throw Skip("shape-varies") : list_value(items_of(in[0]));
       }},
      {"set/*", [](In in) { return list_value(in.all, Value::Set); }},
      {"setify/1", as_set},
      {"copy/1", copied},
      {"copymatrix/1", copied},
      {"copylist/1", copied},
      {"lmax/1", whole("max")},
      {"lmin/1", whole("min")},
      {"mean/1", whole("mean")},
      {"median/1", whole("median")},
      {"var/1", whole("population_variance")},
      {"std/1", whole("population_sd")},
      {"var1/1", whole("variance")},
      {"std1/1", whole("sd")},
      {"mcq_correct/1", [](In in) { return options_marked(in, true); }},
      {"mcq_incorrect/1", [](In in) { return options_marked(in, false); }},
      {"sconcat/*", joined_words},
      {"matrix/*", [](In in) { return matrix_value(in.all); }},
      {"transpose/1", [](In in) { return transposed(in[0]); }},
      {"determinant/1", [](In in) { return of_whole("det", square(in[0])); }},
      {"mat_trace/1", [](In in) { return of_whole("trace", square(in[0])); }},
      {"adjoint/1", adjoint},
      {"invert/1",
       [](In in) {
         return matrix_value(of_whole("inverse", square(in[0])).formula, in[0].items.size(),
                             in[0].items.size(), in[0].inexact);
       }},
      {"minor/3", [=](In in) { return without(in[0], count(in, 1), count(in, 2)); }},
      {"submatrix/3", [=](In in) { return without(in[1], count(in, 0), count(in, 2)); }},
      {"row/2", [=](In in) { return matrix_value({item_at(in[0], count(in, 1))}); }},
      {"col/2", [=](In in) { return transposed(item_at(transposed(in[0]), count(in, 1))); }},
      {"matrix_size/1",
       [](In in) {
         return list_value(
             {number_value(items_of(in[0]).size()), number_value(items_of(item_at(in[0], 1)).size())});
       }},
      {"dotproduct/2", [](In in) { return dot_product(transposed(in[0]), in[1]); }},
      {"ident/1",
       [=](In in) {
         return table_of(count(in, 0), count(in, 0), [](std::size_t row, std::size_t column) {
           return number_value(row == column ? 1 : 0);
         });
       }},
      {"zeromatrix/2",
       [=](In in) {
         return table_of(count(in, 0), count(in, 1),
                         [](std::size_t, std::size_t) { return number_value(0); });
       }},
      {"matrixmap/2",
       [](In in) {
         return entry_by_entry(in[1], [&](const Value& entry) { return in.maxima.call(in[0], {entry}); });
       }},
  };
  return all;
}

}  // namespace misstep::importing
