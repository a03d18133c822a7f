#pragma once

#include <flint/fmpq_mpoly.h>

#include "math/expr.hpp"

namespace misstep {

/// A polynomial with rational coefficients, in the kernels of a Ring. Whatever would make one too large to
/// handle throws OverBudget.
class Polynomial {
 public:
  static constexpr int max_kernels = 16;
  static constexpr long max_degree = 64;

  Polynomial();
  explicit Polynomial(const Decimal& number);
  static Polynomial whole(long number);
  static Polynomial kernel(int index);
  Polynomial(const Polynomial& other);
  Polynomial(Polynomial&& other) noexcept : Polynomial() { std::swap(terms_, other.terms_); }
  Polynomial& operator=(Polynomial other) noexcept {
    std::swap(terms_, other.terms_);
    return *this;
  }
  ~Polynomial();

  bool operator==(const Polynomial& other) const;
  Polynomial operator+(const Polynomial& other) const;
  Polynomial operator-(const Polynomial& other) const;
  Polynomial operator*(const Polynomial& other) const;
  /// For a divisor that leaves nothing over.
  Polynomial operator/(const Polynomial& divisor) const;
  [[nodiscard]] Polynomial power(long exponent) const;

  [[nodiscard]] bool is_zero() const { return size() == 0; }
  [[nodiscard]] bool is_constant() const { return degree() <= 0; }
  [[nodiscard]] long size() const;
  [[nodiscard]] long degree() const;
  [[nodiscard]] long degree(int kernel) const;
  [[nodiscard]] Polynomial coefficient(int kernel, long power) const;

  /// What leaves whole coefficients with no common divisor, and a positive first one.
  [[nodiscard]] Polynomial content() const;
  [[nodiscard]] Polynomial primitive() const { return is_zero() ? *this : *this / content(); }
  [[nodiscard]] bool has_whole_coefficients() const;
  /// Of the first coefficient.
  [[nodiscard]] double leading() const;

  /// The primitive irreducible ones, each with its power. A constant has none.
  [[nodiscard]] std::vector<std::pair<Polynomial, long>> factors() const;
  [[nodiscard]] Polynomial common_factor(const Polynomial& other) const;
  [[nodiscard]] Polynomial resultant(const Polynomial& other, int kernel) const;
  [[nodiscard]] Polynomial derivative(int kernel) const;

  /// Of an irreducible polynomial in this kernel alone, each as a Near.
  [[nodiscard]] std::vector<Expr> real_roots(int kernel) const;

  [[nodiscard]] Expr to_formula(std::span<const Expr> kernels) const;

 private:
  fmpq_mpoly_struct terms_{};
};

/// No common factor is cancelled, so that where a formula has no value still shows.
struct Fraction {
  Polynomial top;
  Polynomial bottom = Polynomial::whole(1);
};

/// Reads formulas as fractions of polynomials. Each variable is a kernel, and so is whatever is no sum,
/// product, quotient or whole power: π, √2, sin x.
class Ring {
 public:
  Fraction read(const Expr& formula);
  [[nodiscard]] Expr write(const Polynomial& polynomial) const { return polynomial.to_formula(kernels_); }

  [[nodiscard]] const std::vector<Expr>& kernels() const { return kernels_; }
  int index_of(const Expr& kernel);

 private:
  std::vector<Expr> kernels_;
};

}  // namespace misstep
