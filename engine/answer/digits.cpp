#include "answer/digits.hpp"

#include "answer/message.hpp"
#include "math/doubles.hpp"

namespace misstep {

std::optional<Decimal> written_number(const Expr& number) {
  if (number.op == Op::Number) return number.number;
  if (number.op == Op::Negate) return written_number(number.args[0]);
  if (number.op != Op::Multiply || number.args[0].op != Op::Number) return std::nullopt;
  const Expr& scale = number.args[1];
  if (scale.op != Op::Power || !same_form(scale.args[0], literal(10)) || !written_number(scale.args[1]))
    return std::nullopt;
  const double exponent = evaluate(scale.args[1]);
  if (exponent != std::round(exponent) || std::abs(exponent) > 1e6) return std::nullopt;
  return make_decimal(number.args[0].number.digits,
                      number.args[0].number.exponent + static_cast<int>(exponent));
}

Precision precision_of(const Expr& number, double unit_size) {
  const auto written = written_number(number);
  if (!written) return {};
  const std::string& digits = written->digits;
  const bool plain_whole = written->exponent == 0 && !has_op(number, Op::Power) && digits != "0";
  const auto zeros = plain_whole ? digits.size() - 1 - digits.find_last_not_of('0') : 0;
  return {std::pow(10.0, written->exponent) * unit_size, static_cast<int>(digits.size()),
          static_cast<int>(zeros), unit_size};
}

void require_digits(const std::optional<Expr>& number, const Precision& precision, const AmountForm& form) {
  const auto written = number ? written_number(*number) : std::nullopt;
  if (!written) {
    if (!form.calculation || form.significant_figures || form.decimals) refuse("no-calculation");
    return;
  }
  const auto figures = form.significant_figures;
  if (figures && written->digits != "0" &&
      (*figures > precision.digits || *figures < precision.digits - precision.doubtful_zeros)) {
    refuse("significant-figures",
           {{"wanted", std::to_string(*figures)}, {"typed", std::to_string(precision.digits)}});
  }
  if (!form.decimals) return;
  // Places count in the part's unit: 0.01 km is no length to the centimetre.
  const int typed = std::max(-written->exponent, 0);
  const int places = static_cast<int>(std::floor(1e-9 - std::log10(precision.last_place)));
  const bool converted = !nearly_equal(precision.unit_size, 1);
  if (converted ? places == *form.decimals || (places > *form.decimals && typed == *form.decimals)
                : typed == *form.decimals)
    return;
  refuse(converted && form.unit ? "decimals-in-unit" : "decimals",
         {{"wanted", std::to_string(*form.decimals)},
          {"typed", std::to_string(converted ? std::max(places, 0) : typed)},
          {"unit", form.unit ? form.unit->spellings.front() : ""}});
}

}  // namespace misstep
