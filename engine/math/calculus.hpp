#pragma once

#include <functional>

namespace misstep {

/// A numerical result. Its value is NaN when the method cannot vouch for it.
struct Estimate {
  double value = 0;
  double error = 0;
};

/// The limits may be infinite or in either order.
Estimate integrate(const std::function<double(double)>& f, double from, double to);

Estimate differentiate(const std::function<double(double)>& f, double at);

/// y(to), where dy/dt = rate(y, t) and y(from) = start. Time may run backward.
Estimate solve_ode(const std::function<double(double, double)>& rate, double start, double from, double to);

}  // namespace misstep
