#include "math/calculus.hpp"

#include <boost/math/quadrature/gauss_kronrod.hpp>
#include <boost/math/quadrature/tanh_sinh.hpp>
#include <boost/numeric/odeint/stepper/generation/generation_controlled_runge_kutta.hpp>
#include <boost/numeric/odeint/stepper/generation/generation_runge_kutta_dopri5.hpp>

#include <cmath>

#include "math/budget.hpp"

namespace misstep {
namespace {

constexpr Estimate failed{NAN, NAN};
constexpr double accepted_error = 1e-7;  // relative to the size of what was summed

/// Both libraries return a number even when they fail, so each result must pass its own error estimate.
Estimate vouched(double value, double error, double size) {
  if (!std::isfinite(value) || !(error <= accepted_error * size)) return failed;
  return {value, std::max(error, 1e-11 * size)};
}

}  // namespace

Estimate integrate(const std::function<double(double)>& f, double from, double to) {
  namespace quadrature = boost::math::quadrature;
  if (std::isnan(from) || std::isnan(to)) return failed;
  if (from == to) return {};
  if (from > to) {
    const Estimate reversed = integrate(f, to, from);
    return {-reversed.value, reversed.error};
  }
  // Boost 1.74 reports the error on its own interval, so the integral is moved there first.
  const bool finite = std::isfinite(to - from);
  const double half = (to - from) / 2;
  const auto moved = [&](double u) { return finite ? half * f(from + half * (u + 1)) : f(u); };
  double error = 0;
  double size = 0;
  try {
    double value = quadrature::gauss_kronrod<double, 31>::integrate(moved, finite ? -1 : from,
                                                                    finite ? 1 : to, 12, 1e-9, &error, &size);
    if (const Estimate smooth = vouched(value, error, size); !std::isnan(smooth.value)) return smooth;
    // This rule copes with a singularity at an end, such as that of 1/sqrt(t).
    value = quadrature::tanh_sinh<double>(10).integrate(f, from, to, 1e-10, &error, &size);
    return vouched(value, finite ? error * half : error, size);
  } catch (const OverBudget&) {
    throw;
  } catch (const std::exception&) {
    return failed;
  }
}

Estimate differentiate(const std::function<double(double)>& f, double at) {
  // A formula may vary on the scale of `at` or of 1, so several steps are tried and the steadiest wins.
  const auto central = [&](double h) {
    return (45 * (f(at + h) - f(at - h)) - 9 * (f(at + 2 * h) - f(at - 2 * h)) + f(at + 3 * h) -
            f(at - 3 * h)) /
           (60 * h);
  };
  Estimate best{NAN, HUGE_VAL};
  double size = 0;
  for (const double scale : {std::abs(at), 1.0, 1e-3}) {
    if (scale == 0) continue;
    const double h = std::exp2(std::round(std::log2(scale)) - 8);
    const double slope = central(h / 2);
    const double height = std::abs(f(at + h)) + std::abs(f(at - h));
    const double error = std::abs(central(h) - slope) + 1e-15 * height / h;
    if (error < best.error) {
      best = {slope, error};
      size = std::abs(slope) + height / scale;
    }
  }
  return vouched(best.value, best.error, size);
}

Estimate solve_ode(const std::function<double(double, double)>& rate, double start, double from, double to) {
  namespace odeint = boost::numeric::odeint;
  constexpr int max_steps = 20'000;
  const double duration = to - from;
  const double scale = start != 0 ? std::abs(start) : std::abs(rate(start, from) * duration);
  auto stepper =
      odeint::make_controlled(1e-13 * (scale > 0 ? scale : 1), 1e-11, odeint::runge_kutta_dopri5<double>());
  // The progress u runs from 0 to 1 whichever way time runs.
  const auto system = [&](double y, double& slope, double u) {
    slope = duration * rate(y, from + u * duration);
  };
  double y = start;
  double u = 0;
  double stride = 1e-3;
  for (int step = 0; step < max_steps && std::isfinite(y); ++step) {
    if (u >= 1) return {y, 1e-8 * std::abs(y) + 1e-11 * scale};
    stride = std::min(stride, 1 - u);
    stepper.try_step(system, y, u, stride);
  }
  return failed;
}

}  // namespace misstep
