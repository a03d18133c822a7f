#include "math/list_functions.hpp"

#include <map>
#include "math/arrays.hpp"
#include "math/doubles.hpp"

namespace misstep {
namespace {

using Items = std::vector<Expr>;

Expr shapeless() { return node(Op::Name); }
Expr count_of(const Items& items, double less = 0) {
  return literal(static_cast<double>(items.size()) - less);
}

/// A copy that is paid for, since products of matrices grow quickly.
Expr paid(const Expr& expr) {
  for_each_node(expr, [](const Expr& /*part*/) { Budget::spend(copying_effort); });
  return expr;
}

Expr dot_product(const Expr& a, const Expr& b) {
  if (!is_list(a) || !is_list(b) || a.args.size() != b.args.size()) return shapeless();
  Items terms;
  for (std::size_t i = 0; i < a.args.size(); ++i)
    terms.push_back(node(Op::Multiply, paid(a.args[i]), paid(b.args[i])));
  return joined(Op::Add, std::move(terms), 0);
}

Expr transposed(const Expr& matrix) {
  if (!is_matrix(matrix)) return matrix;
  Items columns(matrix.args[0].args.size(), node(Op::List));
  for (const Expr& row : matrix.args) {
    for (std::size_t j = 0; j < columns.size(); ++j) columns[j].args.push_back(paid(row.args[j]));
  }
  return list_of(std::move(columns));
}

bool is_square(const Expr& matrix) {
  return is_matrix(matrix) && matrix.args.size() == matrix.args[0].args.size() &&
         matrix.args.size() <= max_matrix_side;
}

Expr determinant(const Expr& matrix);

Expr minor_of(const Expr& matrix, int row, int column) {
  Expr rest = paid(matrix);
  rest.args.erase(rest.args.begin() + row);
  for (Expr& each : rest.args) each.args.erase(each.args.begin() + column);
  return rest.args.empty() ? literal(1) : determinant(rest);
}

Expr determinant(const Expr& matrix) {
  if (!is_square(matrix)) return shapeless();
  const Items& top = matrix.args[0].args;
  if (top.size() == 1) return top[0];
  Expr sum = node(Op::Multiply, top[0], minor_of(matrix, 0, 0));
  for (int j = 1; j < std::ssize(top); ++j)
    sum = node(j % 2 == 0 ? Op::Add : Op::Subtract, std::move(sum),
               node(Op::Multiply, top[j], minor_of(matrix, 0, j)));
  return sum;
}

template <class Entry>
Expr square_of(std::size_t side, const Entry& entry) {
  Items entries;
  for (std::size_t at = 0; at < side * side; ++at)
    entries.push_back(entry(static_cast<int>(at / side), static_cast<int>(at % side)));
  return array_of(std::move(entries), side);
}

Expr inverted(const Expr& matrix) {
  if (!is_square(matrix)) return shapeless();
  const Expr divisor = determinant(matrix);
  return square_of(matrix.args.size(), [&](int i, int j) {
    Expr cofactor = minor_of(matrix, j, i);
    return node(Op::Divide, (i + j) % 2 == 0 ? std::move(cofactor) : node(Op::Negate, std::move(cofactor)),
                paid(divisor));
  });
}

Expr identity(std::size_t side) {
  return square_of(side, [](int i, int j) { return literal(i == j ? 1 : 0); });
}

Expr trace_of(const Expr& matrix) {
  if (!is_square(matrix)) return shapeless();
  Items diagonal;
  for (const Expr& row : matrix.args) diagonal.push_back(row.args[diagonal.size()]);
  return joined(Op::Add, std::move(diagonal), 0);
}

Expr cross_product(const Items& a, const Items& b) {
  if (a.size() != 3 || b.size() != 3) return shapeless();
  const auto entry = [&](int i, int j) {
    return node(Op::Subtract, node(Op::Multiply, a[i], b[j]), node(Op::Multiply, a[j], b[i]));
  };
  return list_of({entry(1, 2), entry(2, 0), entry(0, 1)});
}

Expr mean_of(const Items& items) { return node(Op::Divide, joined(Op::Add, items, 0), count_of(items)); }

Expr sum_of_squares(Items items, const Expr* centre = nullptr) {
  for (Expr& item : items)
    item = node(Op::Power,
                centre != nullptr ? node(Op::Subtract, std::move(item), paid(*centre)) : std::move(item),
                literal(2));
  return joined(Op::Add, std::move(items), 0);
}

Expr variance_of(const Items& items, double lost_freedom) {
  const Expr mean = mean_of(items);
  return node(Op::Divide, sum_of_squares(items, &mean), count_of(items, lost_freedom));
}

Expr sorted(const Items& items, const Scope& scope) {
  std::multimap<double, const Expr*> by_value;
  Evaluator<Doubles> evaluator(scope);
  for (const Expr& item : items) {
    const double value = evaluator(item);
    if (std::isnan(value)) return shapeless();
    by_value.emplace(value, &item);
  }
  Expr list = node(Op::List);
  for (const auto& [value, item] : by_value) list.args.push_back(*item);
  return list;
}

Expr median_of(const Items& items) {
  if (items.empty()) return shapeless();
  const std::size_t middle = items.size() / 2;
  return items.size() % 2 == 1 ? items[middle] : mean_of({items[middle - 1], items[middle]});
}

struct ListCall {
  const Items& args;
  Items entries;  ///< of the first argument
  const Scope& scope;
};

struct ListFunction {
  std::string_view name;
  Expr (*apply)(const ListCall&);
  bool gives_list = false;
  int arity = 1;
};

using In = const ListCall&;
constexpr auto list_table = std::to_array<ListFunction>({
    {"sum", [](In in) { return joined(Op::Add, in.entries, 0); }},
    {"product", [](In in) { return joined(Op::Multiply, in.entries, 1); }},
    {"min", [](In in) { return in.entries.empty() ? shapeless() : joined(Op::Min, in.entries, 0); }},
    {"max", [](In in) { return in.entries.empty() ? shapeless() : joined(Op::Max, in.entries, 0); }},
    {"count", [](In in) { return count_of(in.entries); }},
    {"mean", [](In in) { return mean_of(in.entries); }},
    {"median", [](In in) { return median_of(sorted(in.entries, in.scope).args); }},
    {"variance", [](In in) { return variance_of(in.entries, 1); }},
    {"sd", [](In in) { return node(Op::Sqrt, variance_of(in.entries, 1)); }},
    {"population_variance", [](In in) { return variance_of(in.entries, 0); }},
    {"population_sd", [](In in) { return node(Op::Sqrt, variance_of(in.entries, 0)); }},
    {"norm", [](In in) { return node(Op::Sqrt, sum_of_squares(in.entries)); }},
    {"dot", [](In in) { return dot_product(in.args[0], in.args[1]); }, false, 2},
    {"det", [](In in) { return determinant(in.args[0]); }},
    {"trace", [](In in) { return trace_of(in.args[0]); }},
    {"sort", [](In in) { return sorted(in.entries, in.scope); }, true},
    {"cross", [](In in) { return cross_product(in.entries, entries_of(in.args[1])); }, true, 2},
    {"transpose", [](In in) { return transposed(in.args[0]); }, true},
    {"inverse", [](In in) { return inverted(in.args[0]); }, true},
    {"identity",
     [](In in) {
       const double side = evaluate(in.args[0], in.scope);
       return side >= 1 && side <= max_matrix_side ? identity(static_cast<std::size_t>(side)) : shapeless();
     },
     true},
});

const ListFunction& list_function(std::string_view name) {
  return *std::ranges::find(list_table, name, &ListFunction::name);
}

}  // namespace

std::vector<Function> list_functions() {
  std::vector<Function> all;
  for (const ListFunction& each : list_table) all.push_back({each.name, Op::OfList, each.arity});
  return all;
}

bool gives_list(std::string_view name) { return list_function(name).gives_list; }

Expr apply_to_lists(const Expr& call, const Scope& scope) {
  return list_function(call.name).apply({call.args, entries_of(paid(call.args[0])), scope});
}

Expr matrix_product(const Expr& left, const Expr& right) {
  if (!is_matrix(left)) return matrix_product(transposed(right), left);
  if (left.args[0].args.size() != right.args.size()) return shapeless();
  Expr product = node(Op::List);
  for (const Expr& row : left.args)
    product.args.push_back(is_matrix(right) ? matrix_product(row, right) : dot_product(row, right));
  return product;
}

Expr matrix_power(const Expr& matrix, double exponent) {
  constexpr double most = 12;
  if (!is_square(matrix) || exponent != std::round(exponent) || std::abs(exponent) > most) return shapeless();
  if (exponent == 0) return identity(matrix.args.size());
  if (exponent < 0) return matrix_power(inverted(matrix), -exponent);
  return exponent == 1 ? matrix : matrix_product(matrix_power(matrix, exponent - 1), matrix);
}

}  // namespace misstep
