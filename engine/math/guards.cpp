#include "math/guards.hpp"

namespace misstep {

void Guarded::start() {
  guards.clear();
  absorbed_ = spoiled_ = false;
}

void Guarded::note(double value) {
  if (spoiled_) value = 0;
  guards.push_back({value, std::isnan(value) ? 2.0 : value == 0 ? 0.0 : std::copysign(1.0, value)});
}

std::optional<int> Guarded::order(double a, double b) {
  note(a - b);
  return Doubles::order(a, b);
}

double Guarded::apply(Op op, double x) {
  const double result = Doubles::apply(op, x);
  switch (op) {
    case Op::Abs:
    case Op::Sqrt:
    case Op::Ln: note(x); break;
    case Op::Tan: note(std::cos(x)); break;
    case Op::Asin:
    case Op::Acos:
    case Op::Atanh: note(x + 1); [[fallthrough]];
    case Op::Acosh: note(x - 1); break;
    case Op::Floor: spoiled_ ? note(0) : guards.push_back({NAN, std::isnan(x) ? 0.5 : result + 0.0}); break;
    default: break;
  }
  return result;
}

double Guarded::apply(Op op, double a, double b) {
  const double result = Doubles::apply(op, a, b);
  switch (op) {
    case Op::Add:
    case Op::Subtract: {
      const double larger = std::max(std::abs(a), std::abs(b));
      const double smaller = std::min(std::abs(a), std::abs(b));
      spoiled_ = spoiled_ || (absorbed_ && std::abs(result) < 1e-12 * larger) ||
                 (std::isinf(smaller) && std::isnan(result));
      absorbed_ = absorbed_ || (smaller > 0 && smaller < 1e-12 * larger);
      break;
    }
    case Op::Divide: note(b); break;
    case Op::Min:
    case Op::Max: note(a - b); break;
    case Op::Power:
      // A whole power turns on no sign, but keeps its place so that 2^x has one law for all x.
      b < 0 || b != std::round(b) ? note(a) : guards.push_back({NAN, 1});
      break;
    default: break;
  }
  return result;
}

template class Evaluator<Guarded>;

}  // namespace misstep
