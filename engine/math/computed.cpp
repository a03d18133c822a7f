#include "math/computed.hpp"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/poisson.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <numeric>

#include "base/strings.hpp"
#include "math/budget.hpp"

namespace misstep {
namespace {

namespace statistics = boost::math;
using Arguments = std::span<const double>;

/// A quantile of counts is the least count that reaches the probability.
using Rules = statistics::policies::policy<
    statistics::policies::discrete_quantile<statistics::policies::integer_round_up>,
    statistics::policies::promote_double<false>>;

auto normal(Arguments a) { return statistics::normal_distribution<double, Rules>(a[1], a[2]); }
auto student(Arguments a) { return statistics::students_t_distribution<double, Rules>(a[1]); }
auto chi_squared(Arguments a) { return statistics::chi_squared_distribution<double, Rules>(a[1]); }
auto fisher(Arguments a) { return statistics::fisher_f_distribution<double, Rules>(a[1], a[2]); }
auto binomial(Arguments a) { return statistics::binomial_distribution<double, Rules>(a[1], a[2]); }
auto poisson(Arguments a) { return statistics::poisson_distribution<double, Rules>(a[1]); }

template <auto law>
double density(Arguments a) {
  const auto [least, most] = range(law(a));
  return a[0] < least || a[0] > most ? 0 : pdf(law(a), a[0]);
}

template <auto law>
double below(Arguments a) {
  const auto [least, most] = range(law(a));
  return a[0] < least ? 0 : a[0] > most ? 1 : cdf(law(a), a[0]);
}

template <auto law>
double inverse(Arguments a) {
  return quantile(law(a), a[0]);
}

template <auto law>
double of_count(Arguments a) {
  return a[0] == std::floor(a[0]) ? density<law>(a) : 0;
}

template <auto law>
double up_to_count(Arguments a) {
  std::vector<double> floored(a.begin(), a.end());
  floored[0] = std::floor(a[0]);
  return below<law>(floored);
}

double common_divisor(Arguments a) {
  const auto is_whole = [](double x) { return std::abs(x) < 1e15 && std::abs(x - std::round(x)) < 1e-9; };
  return is_whole(a[0]) && is_whole(a[1])
             ? static_cast<double>(std::gcd(std::llround(a[0]), std::llround(a[1])))
             : NAN;
}

struct Computation {
  std::string_view name, parameters;
  double (*run)(Arguments);
};

constexpr auto computations = std::to_array<Computation>({
    {"gcd", "a, b", common_divisor},
    {"lcm", "a, b", [](Arguments a) { return std::abs(a[0] / common_divisor(a) * a[1]); }},
    {"normal_pdf", "x, mean, sd", density<normal>},
    {"normal_cdf", "x, mean, sd", below<normal>},
    {"normal_quantile", "p, mean, sd", inverse<normal>},
    {"t_pdf", "x, df", density<student>},
    {"t_cdf", "x, df", below<student>},
    {"t_quantile", "p, df", inverse<student>},
    {"chi2_pdf", "x, df", density<chi_squared>},
    {"chi2_cdf", "x, df", below<chi_squared>},
    {"chi2_quantile", "p, df", inverse<chi_squared>},
    {"f_pdf", "x, df1, df2", density<fisher>},
    {"f_cdf", "x, df1, df2", below<fisher>},
    {"f_quantile", "p, df1, df2", inverse<fisher>},
    {"binomial_pmf", "k, n, p", of_count<binomial>},
    {"binomial_cdf", "k, n, p", up_to_count<binomial>},
    {"binomial_quantile", "q, n, p", inverse<binomial>},
    {"poisson_pmf", "k, mean", of_count<poisson>},
    {"poisson_cdf", "k, mean", up_to_count<poisson>},
    {"poisson_quantile", "p, mean", inverse<poisson>},
});

const Computation& computation_named(std::string_view name) {
  return *std::ranges::find(computations, name, &Computation::name);
}

}  // namespace

std::vector<Function> computed_functions() {
  std::vector<Function> all;
  for (const Computation& each : computations)
    all.push_back({each.name, Op::Computed, static_cast<int>(std::ranges::count(each.parameters, ',')) + 1});
  return all;
}

std::string_view parameters_of_computed(std::string_view name) { return computation_named(name).parameters; }

Estimate compute(std::string_view name, std::span<const double> args) {
  constexpr double largest_parameter = 1e9;
  Budget::spend(name.ends_with("quantile") ? 1500 : 150);
  // Past that the library's series take longer than any budget counts.
  const bool is_series = contains(name, '_') && !name.starts_with("normal");
  if (std::ranges::any_of(args, [](double x) { return std::isnan(x); }) ||
      (is_series && std::ranges::max(args.subspan(1)) > largest_parameter))
    return {NAN};
  try {
    const double value = computation_named(name).run(args);
    return {value, value == std::round(value) ? 0 : 1e-12 * std::abs(value)};
  } catch (const std::exception&) {
    return {NAN};
  }
}

}  // namespace misstep
