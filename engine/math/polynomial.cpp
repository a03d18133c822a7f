#include "math/polynomial.hpp"

#include <arb_fmpz_poly.h>
#include <flint/fmpq_mpoly_factor.h>

#include <boost/core/noncopyable.hpp>
#include <memory>

#include "math/doubles.hpp"
#include "math/near.hpp"

namespace misstep {
namespace {

const fmpq_mpoly_ctx_struct* context() {
  static const fmpq_mpoly_ctx_struct shared = [] {
    fmpq_mpoly_ctx_struct made;
    fmpq_mpoly_ctx_init(&made, Polynomial::max_kernels, ORD_DEGLEX);
    return made;
  }();
  return &shared;
}

/// One of FLINT's values, which is cleared at the end of its scope.
template <class Value, void (*init)(Value*), void (*clear)(Value*)>
class Owned : boost::noncopyable {
 public:
  Owned() { init(&value_); }
  ~Owned() { clear(&value_); }
  Value* get() { return &value_; }
  Value* operator->() { return &value_; }

 private:
  Value value_{};
};

void init_factors(fmpq_mpoly_factor_struct* factors) { fmpq_mpoly_factor_init(factors, context()); }
void clear_factors(fmpq_mpoly_factor_struct* factors) { fmpq_mpoly_factor_clear(factors, context()); }

using Rational = Owned<fmpq, fmpq_init, fmpq_clear>;
using WholePolynomial = Owned<fmpz_poly_struct, fmpz_poly_init, fmpz_poly_clear>;
using Factorisation = Owned<fmpq_mpoly_factor_struct, init_factors, clear_factors>;

Expr size_of(const fmpz* whole) {
  const std::unique_ptr<char, void (*)(void*)> digits(fmpz_get_str(nullptr, 10, whole), flint_free);
  return literal(make_decimal(digits.get() + (fmpz_sgn(whole) < 0 ? 1 : 0), 0));
}

/// Terms, times the words of each.
Effort bulk_of(const fmpq_mpoly_struct& terms) {
  const Effort bits =
      std::abs(fmpz_mpoly_max_bits(terms.zpoly)) + static_cast<Effort>(fmpq_height_bits(terms.content));
  return (1 + terms.zpoly->length) * (1 + bits / 64);
}

}  // namespace

Polynomial::Polynomial() { fmpq_mpoly_init(&terms_, context()); }
Polynomial::Polynomial(const Polynomial& other) : Polynomial() {
  fmpq_mpoly_set(&terms_, &other.terms_, context());
}
Polynomial::~Polynomial() { fmpq_mpoly_clear(&terms_, context()); }

Polynomial::Polynomial(const Decimal& number) : Polynomial() {
  Budget::spend(20 + 10L * std::abs(number.exponent));
  const std::string zeros(std::abs(number.exponent), '0');
  Rational value;
  fmpq_set_str(value.get(), (number.digits + (number.exponent < 0 ? "/1" : "") + zeros).c_str(), 10);
  fmpq_canonicalise(value.get());
  fmpq_mpoly_set_fmpq(&terms_, value.get(), context());
}

Polynomial Polynomial::whole(long number) {
  Polynomial constant;
  fmpq_mpoly_set_si(&constant.terms_, number, context());
  return constant;
}

Polynomial Polynomial::kernel(int index) {
  Polynomial generator;
  fmpq_mpoly_gen(&generator.terms_, index, context());
  return generator;
}

bool Polynomial::operator==(const Polynomial& other) const {
  return fmpq_mpoly_equal(&terms_, &other.terms_, context()) != 0;
}

Polynomial Polynomial::operator+(const Polynomial& other) const {
  Budget::spend(10 * (bulk_of(terms_) + bulk_of(other.terms_)));
  Polynomial sum;
  fmpq_mpoly_add(&sum.terms_, &terms_, &other.terms_, context());
  return sum;
}

Polynomial Polynomial::operator-(const Polynomial& other) const { return *this + other * whole(-1); }

Polynomial Polynomial::operator*(const Polynomial& other) const {
  if (degree() + other.degree() > max_degree) throw OverBudget();
  Budget::spend(10 * bulk_of(terms_) * bulk_of(other.terms_));
  Polynomial product;
  fmpq_mpoly_mul(&product.terms_, &terms_, &other.terms_, context());
  return product;
}

Polynomial Polynomial::operator/(const Polynomial& divisor) const {
  Budget::spend(10 * bulk_of(terms_) * bulk_of(divisor.terms_));
  Polynomial quotient;
  if (!divisor.is_zero()) fmpq_mpoly_divides(&quotient.terms_, &terms_, &divisor.terms_, context());
  return quotient;
}

Polynomial Polynomial::power(long exponent) const {
  Polynomial product = whole(1);
  for (long i = 0; i < exponent; ++i) product = product * *this;
  return product;
}

long Polynomial::size() const { return fmpq_mpoly_length(&terms_, context()); }
long Polynomial::degree() const { return fmpq_mpoly_total_degree_si(&terms_, context()); }
long Polynomial::degree(int kernel) const { return fmpq_mpoly_degree_si(&terms_, kernel, context()); }

Polynomial Polynomial::coefficient(int kernel, long power) const {
  Polynomial part;
  const slong variable = kernel;
  const auto exponent = static_cast<ulong>(power);
  fmpq_mpoly_get_coeff_vars_ui(&part.terms_, &terms_, &variable, &exponent, 1, context());
  return part;
}

Polynomial Polynomial::content() const {
  Polynomial constant;
  fmpq_mpoly_set_fmpq(&constant.terms_, terms_.content, context());
  return constant;
}

bool Polynomial::has_whole_coefficients() const { return fmpz_is_one(fmpq_denref(terms_.content)) != 0; }

double Polynomial::leading() const {
  return is_zero() ? 0 : fmpq_get_d(terms_.content) * fmpz_get_d(terms_.zpoly->coeffs);
}

std::vector<std::pair<Polynomial, long>> Polynomial::factors() const {
  if (degree() <= 1) return is_constant() ? decltype(factors()){} : decltype(factors()){{primitive(), 1}};
  Budget::spend(2000 + 100 * bulk_of(terms_) * degree() * degree());
  Factorisation found;
  if (fmpq_mpoly_factor(found.get(), &terms_, context()) == 0) throw OverBudget();
  std::vector<std::pair<Polynomial, long>> all;
  for (long i = 0; i < found->num; ++i) {
    Polynomial factor;
    fmpq_mpoly_swap(&factor.terms_, found->poly + i, context());
    all.emplace_back(factor.primitive(), fmpz_get_si(found->exp + i));
  }
  std::ranges::stable_sort(
      all, {}, [](const auto& each) { return std::pair(each.first.size() > 1, each.first.degree()); });
  return all;
}

Polynomial Polynomial::common_factor(const Polynomial& other) const {
  Budget::spend(500 + 50 * bulk_of(terms_) * bulk_of(other.terms_));
  Polynomial divisor;
  if (fmpq_mpoly_gcd(&divisor.terms_, &terms_, &other.terms_, context()) == 0) throw OverBudget();
  return divisor.primitive();
}

Polynomial Polynomial::resultant(const Polynomial& other, int kernel) const {
  if (degree() * other.degree() > max_degree) throw OverBudget();
  const Effort rows = degree(kernel) + other.degree(kernel);
  Budget::spend(500 + 10 * bulk_of(terms_) * bulk_of(other.terms_) * rows * rows * rows);
  Polynomial result;
  if (fmpq_mpoly_resultant(&result.terms_, &terms_, &other.terms_, kernel, context()) == 0)
    throw OverBudget();
  return result;
}

Polynomial Polynomial::derivative(int kernel) const {
  Polynomial rate;
  fmpq_mpoly_derivative(&rate.terms_, &terms_, kernel, context());
  return rate;
}

std::vector<Expr> Polynomial::real_roots(int kernel) const {
  const long count = degree(kernel);
  Budget::spend(2000 * count * count + 200 * bulk_of(terms_) * bulk_of(terms_));
  WholePolynomial dense;
  fmpz_mpoly_get_fmpz_poly(dense.get(), terms_.zpoly, kernel, context()->zctx);
  const auto clear = [count](acb_ptr vector) { _acb_vec_clear(vector, count); };
  const std::unique_ptr<acb_struct, decltype(clear)> roots(_acb_vec_init(count), clear);
  arb_fmpz_poly_complex_roots(roots.get(), dense.get(), 0, solving_bits);
  std::vector<Expr> real;
  for (acb_struct& root : std::span(roots.get(), count)) {
    if (acb_is_real(&root) == 0) continue;
    Ball ball;
    arb_swap(ball.get(), acb_realref(&root));
    real.push_back(near_formula(ball));
  }
  return real;
}

Expr Polynomial::to_formula(std::span<const Expr> kernels) const {
  Expr sum = literal(0);
  for (long term = 0; term < size(); ++term) {
    Budget::spend(10 * copying_effort);
    Rational scale;
    fmpq_mpoly_get_term_coeff_fmpq(scale.get(), &terms_, term, context());
    std::vector<Expr> parts;
    if (fmpz_is_pm1(&scale->num) == 0) parts.push_back(size_of(&scale->num));
    for (int i = 0; i < std::ssize(kernels); ++i) {
      const long power = fmpq_mpoly_get_term_var_exp_si(&terms_, term, i, context());
      if (power > 0)
        parts.push_back(power == 1 ? kernels[i]
                                   : node(Op::Power, kernels[i], literal(static_cast<double>(power))));
    }
    Expr size = joined(Op::Multiply, std::move(parts), 1);
    if (fmpz_is_one(&scale->den) == 0) size = node(Op::Divide, std::move(size), size_of(&scale->den));
    const bool negative = fmpq_sgn(scale.get()) < 0;
    sum = term > 0   ? node(negative ? Op::Subtract : Op::Add, std::move(sum), std::move(size))
          : negative ? node(Op::Negate, std::move(size))
                     : std::move(size);
  }
  return sum;
}

int Ring::index_of(const Expr& kernel) {
  const auto found = std::ranges::find_if(kernels_, [&](const Expr& known) {
    return kernel.op == Op::Local ? known.op == Op::Local && known.slot == kernel.slot
                                  : same_form(known, kernel);
  });
  if (found != kernels_.end()) return static_cast<int>(found - kernels_.begin());
  if (kernels_.size() == Polynomial::max_kernels) throw OverBudget();
  kernels_.push_back(kernel);
  return static_cast<int>(kernels_.size()) - 1;
}

Fraction Ring::read(const Expr& formula) {
  if (formula.op == Op::Number) return {Polynomial(formula.number)};
  if (formula.op == Op::Negate) {
    Fraction inner = read(formula.args[0]);
    return {Polynomial() - inner.top, std::move(inner.bottom)};
  }
  if (is_sum(formula) || is_product(formula)) {
    const Fraction a = read(formula.args[0]);
    const Fraction b = read(formula.args[1]);
    if (formula.op == Op::Multiply) return {a.top * b.top, a.bottom * b.bottom};
    if (formula.op == Op::Divide) {
      const Polynomial divisor = a.bottom * b.top;
      if (divisor.degree() == 0) return {a.top * b.bottom / divisor};
      return {a.top * b.bottom, divisor};
    }
    const bool alike = a.bottom == b.bottom;
    const Polynomial left = alike ? a.top : a.top * b.bottom;
    const Polynomial right = alike ? b.top : b.top * a.bottom;
    return {formula.op == Op::Add ? left + right : left - right, alike ? a.bottom : a.bottom * b.bottom};
  }
  const double exponent = formula.op == Op::Power ? evaluate(formula.args[1]) : NAN;
  if (exponent != std::round(exponent) || std::abs(exponent) > Polynomial::max_degree)
    return {Polynomial::kernel(index_of(formula))};
  Fraction base = read(formula.args[0]);
  if (exponent < 0) std::swap(base.top, base.bottom);
  const auto times = static_cast<long>(std::abs(exponent));
  if (base.bottom.degree() == 0) return {(base.top / base.bottom).power(times)};
  return {base.top.power(times), base.bottom.power(times)};
}

}  // namespace misstep
