#include "answer/like_terms.hpp"

#include <valarray>

#include "math/doubles.hpp"

namespace misstep {
namespace {

using Column = std::valarray<double>;

void collect_terms(Expr& expr, std::vector<SampledTerm>& terms) {
  if (!is_sum(expr) && expr.op != Op::Negate) return terms.push_back({&expr});
  for (Expr& arg : expr.args) collect_terms(arg, terms);
}

double length_of(const Column& column) { return std::sqrt((column * column).sum()); }

/// By Gram and Schmidt.
bool last_is_spanned(std::vector<Column> columns) {
  constexpr double negligible = 1e-11;
  for (Column& column : columns) column /= std::max(length_of(column), 1e-300);
  for (std::size_t i = 0; i + 1 < columns.size(); ++i) {
    const double length = length_of(columns[i]);
    for (std::size_t j = i + 1; j < columns.size() && length > negligible; ++j)
      columns[j] -= columns[i] * ((columns[i] * columns[j]).sum() / (length * length));
  }
  return length_of(columns.back()) < negligible;
}

}  // namespace

std::vector<SampledTerm> terms_of(Expr& sum, std::span<const Point> points) {
  std::vector<SampledTerm> terms;
  collect_terms(sum, terms);
  Budget::spend(std::ssize(terms) * std::ssize(terms) * std::ssize(terms) * std::ssize(points));
  std::vector<Column> columns(terms.size(), Column(points.size()));
  for (std::size_t row = 0; row < points.size(); ++row) {
    double largest = 1e-300;
    for (std::size_t i = 0; i < terms.size(); ++i)
      largest = std::max(largest, std::abs(columns[i][row] = evaluate(*terms[i].formula, {}, points[row])));
    for (Column& column : columns) column[row] /= largest;
  }
  for (SampledTerm& term : terms) {
    std::ranges::rotate(columns, columns.begin() + 1);
    term.overlaps = last_is_spanned(columns);
  }
  return terms;
}

}  // namespace misstep
