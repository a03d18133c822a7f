#include "math/boundaries.hpp"

#include "base/strings.hpp"
#include "math/doubles.hpp"
#include "math/near.hpp"

namespace misstep {
namespace {

/// An equation in the kernel's argument that holds where the kernel has this value, if the function can be
/// undone.
std::optional<Expr> undone(const Expr& kernel, const Expr& value) {
  using enum Op;
  const Expr& inner = kernel.args[0];
  const auto gap = [](const Expr& a, Expr b) { return node(Subtract, a, std::move(b)); };
  switch (kernel.op) {
    case Exp: return gap(inner, node(Ln, value));
    case Ln: return gap(inner, node(Exp, value));
    case Log10: return gap(inner, node(Power, literal(10), value));
    case Log2: return gap(inner, node(Power, literal(2), value));
    case Atan: return gap(inner, node(Tan, value));
    case Power:
      if (has_op(inner, Local)) return std::nullopt;
      return gap(kernel.args[1],
                 inner.op == E ? node(Ln, value) : node(Divide, node(Ln, value), node(Ln, inner)));
    default: return std::nullopt;
  }
}

}  // namespace

void Boundaries::add_condition(const Expr& condition) {
  if (is_comparison(condition.op)) return add_zeros(node(Op::Subtract, condition.args[0], condition.args[1]));
  if (!is_condition(condition.op) && has_op(condition, Op::Local)) throw Undecided{};
  for (const Expr& part : condition.args) add_condition(part);
}

void Boundaries::add_zeros(const Expr& formula) {
  if (!has_op(formula, Op::Local)) return;
  const Fraction fraction = ring_.read(formula);
  add_surface(fraction.top);
  add_surface(fraction.bottom);
  while (kernels_done_ < ring_.kernels().size()) add_edges_of(Expr(ring_.kernels()[kernels_done_++]));
}

void Boundaries::add_edges_of(const Expr& kernel) {
  using enum Op;
  if (kernel.op == Local || !has_op(kernel, Local)) return;
  const Expr& inner = kernel.args[0];
  if (is_one_of(kernel.op, {Floor, Ceil, Round, Mod, Factorial, Choose, If, Computed}) ||
      binds_variable(kernel.op))
    throw Undecided{};
  for (const Expr& arg : kernel.args) add_zeros(arg);
  if (is_one_of(kernel.op, {Tan, Sec})) add_zeros(node(Cos, inner));
  if (is_one_of(kernel.op, {Cot, Csc})) add_zeros(node(Sin, inner));
  if (is_one_of(kernel.op, {Asin, Acos, Asec, Acsc, Acosh, Atanh, Asech, Acoth}))
    add_zeros(node(Subtract, node(Power, inner, literal(2)), literal(1)));
}

/// The polynomial that ties a root, an absolute value, a minimum or a sign to its arguments.
std::optional<Polynomial> Boundaries::law_of_root(int kernel) {
  using enum Op;
  constexpr int most_degree = 6;
  const Expr root = ring_.kernels()[kernel];
  if (root.op == Local || !has_op(root, Local)) return std::nullopt;
  const Expr& inner = root.args[0];
  const auto law = [&](double degree, const Expr& radicand) {
    const Fraction value = ring_.read(radicand);
    return Polynomial::kernel(kernel).power(static_cast<long>(degree)) * value.bottom - value.top;
  };
  if (root.op == Sqrt || root.op == Cbrt) return law(root.op == Sqrt ? 2 : 3, inner);
  if (root.op == Abs) return law(2, node(Power, inner, literal(2)));
  if (root.op == Sign) return law(2, literal(1));
  if (root.op == Min || root.op == Max) {
    add_zeros(node(Subtract, inner, root.args[1]));
    return law(1, inner) * law(1, root.args[1]);
  }
  const double exponent = root.op == Power ? evaluate(root.args[1]) : NAN;
  for (int degree = 2; degree <= most_degree; ++degree) {
    const double power = std::round(exponent * degree);
    if (nearly_equal(exponent * degree, power, 1e-14) && std::abs(power) < 20)
      return law(degree, node(Power, inner, literal(power)));
  }
  return std::nullopt;
}

void Boundaries::add_surface(const Polynomial& polynomial) {
  for (const auto& [factor, power] : polynomial.factors()) {
    if (contains(seen_, factor)) continue;
    seen_.push_back(factor);
    std::optional<Polynomial> law;
    int kernel = static_cast<int>(ring_.kernels().size());
    while (!law && kernel-- > 0) law = factor.degree(kernel) > 0 ? law_of_root(kernel) : std::nullopt;
    if (!law) {
      surfaces_.push_back(factor);
      continue;
    }
    for (const auto& [branch, times] : law->factors()) {
      if (branch.degree(kernel) > 0) add_surface(factor.resultant(branch, kernel));
    }
  }
}

std::vector<int> Boundaries::kernels_using(const Polynomial& surface, int slot) const {
  std::vector<int> found;
  for (int i = 0; i < std::ssize(ring_.kernels()); ++i) {
    if (surface.degree(i) > 0 && uses(ring_.kernels()[i], slot)) found.push_back(i);
  }
  return found;
}

void Boundaries::project_away(int slot) {
  const int kernel = ring_.index_of(named(Op::Local, "", slot));
  std::vector<Polynomial> crossing;
  for (Polynomial& surface : std::exchange(surfaces_, {})) {
    const std::vector<int> kernels = kernels_using(surface, slot);
    if (kernels.empty()) {
      surfaces_.push_back(std::move(surface));
    } else if (kernels == std::vector{kernel} && std::ranges::all_of(ring_.kernels(), [&](const Expr& other) {
                 return other.op == Op::Local || !has_op(other, Op::Local) ||
                        surface.degree(ring_.index_of(other)) <= 0;
               })) {
      crossing.push_back(std::move(surface));
    } else {
      complete_ = false;
    }
  }
  for (std::size_t i = 0; i < crossing.size(); ++i) {
    const Polynomial& surface = crossing[i];
    for (long power = surface.degree(kernel); power >= 0; --power) {
      const Polynomial coefficient = surface.coefficient(kernel, power);
      add_surface(coefficient);
      if (coefficient.degree() == 0) break;
    }
    if (surface.degree(kernel) > 1) add_surface(surface.resultant(surface.derivative(kernel), kernel));
    for (const Polynomial& other : std::span(crossing).first(i))
      add_surface(surface.resultant(other, kernel));
  }
}

std::optional<std::vector<Expr>> Boundaries::values_of(int kernel, const Polynomial& surface) const {
  using enum Op;
  const long degree = surface.degree(kernel);
  if (degree > 2) {
    for (long power = 0; power <= degree; ++power) {
      if (!surface.coefficient(kernel, power).is_constant()) return std::nullopt;
    }
    return surface.real_roots(kernel);
  }
  const Polynomial a = surface.coefficient(kernel, 2);
  const Polynomial b = surface.coefficient(kernel, 1);
  const Polynomial c = surface.coefficient(kernel, 0);
  std::vector<Expr> values;
  // A leading coefficient such as √2·√2 - 2 may be zero after all.
  if (b.degree() == 0 && a.degree() != 0) values.push_back(ring_.write((Polynomial() - c) / b));
  if (b.degree() > 0 && a.degree() != 0)
    values.push_back(node(Divide, ring_.write(Polynomial() - c), ring_.write(b)));
  if (degree == 1) return values;
  const Expr middle = node(Divide, ring_.write(Polynomial() - b), ring_.write(a + a));
  const Expr reach =
      node(Divide, node(Sqrt, ring_.write(b * b - Polynomial::whole(4) * a * c)), ring_.write(a + a));
  for (const Op op : {Subtract, Add}) values.push_back(node(op, middle, reach));
  return values;
}

std::vector<Expr> Boundaries::places(int slot) {
  std::vector<Expr> found;
  const auto add = [&](std::vector<Expr> more) { std::ranges::move(more, std::back_inserter(found)); };
  for (const Polynomial& surface : surfaces_) {
    const std::vector<int> kernels = kernels_using(surface, slot);
    if (kernels.empty()) continue;
    const Expr& kernel = ring_.kernels()[kernels[0]];
    std::optional<std::vector<Expr>> values =
        kernels.size() == 1 ? values_of(kernels[0], surface) : std::nullopt;
    if (values && kernel.op == Op::Local) {
      add(std::move(*values));
    } else if (values && undone(kernel, {})) {
      for (const Expr& value : *values) {
        Boundaries inner;
        if (std::optional<Expr> equation = undone(kernel, value); equation && std::isfinite(evaluate(value)))
          inner.add_zeros(*equation);
        add(inner.places(slot));
      }
    } else {
      add(scan_for_zeros(ring_.write(surface), slot));
    }
  }
  return found;
}

}  // namespace misstep
