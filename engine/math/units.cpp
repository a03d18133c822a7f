#include "math/units.hpp"

#include <map>

#include "base/data_files.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"
#include "math/formula_parser.hpp"

namespace misstep {
namespace {

class UnitTable {
 public:
  UnitTable() {
    const Budget apart(opening_effort, Budget::Apart);
    for (const auto& row : data_table("prefixes.txt")) {
      const Expr factor = parse_formula(row.at(2));
      for (const auto symbol : split(row[0], ',')) symbol_prefixes_.emplace_back(symbol, factor);
      for (const auto name : split(row[1], ',')) name_prefixes_.emplace_back(name, factor);
    }
    for (const auto& row : data_table("units.txt")) add(row);
  }

  [[nodiscard]] std::optional<Measure> find(std::string_view typed) const {
    Budget::spend(100);
    if (const auto symbol = symbols_.find(typed); symbol != symbols_.end())
      return entries_[symbol->second].unit;
    const std::string name = lower(typed);
    if (auto unit = by_name(name)) return unit;
    if (auto unit = prefixed(typed, symbol_prefixes_, symbols_)) return unit;
    if (name.size() > 3 && name.ends_with('s'))
      return by_name(std::string_view(name).substr(0, name.size() - 1));
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Measure> measure(const Expr& expr) const {
    if (expr.op == Op::Name) return expr.name == "pi" ? Measure{node(Op::Pi), {}} : find(expr.name);
    Measure result{expr.args.empty() ? expr : node(expr.op), {}};
    std::vector<Dimension> dimensions;
    for (const Expr& arg : expr.args) {
      auto operand = measure(arg);
      if (!operand) return std::nullopt;
      dimensions.push_back(operand->dimension);
      result.size.args.push_back(std::move(operand->size));
    }
    if (dimensions.empty()) return result;
    const auto dimension = combine(result.size, dimensions.front(), dimensions.back());
    if (!dimension) return std::nullopt;
    result.dimension = *dimension;
    return result;
  }

 private:
  struct Entry {
    Measure unit;
    double least_prefix = HUGE_VAL;  ///< the smallest factor that may stand before it
  };
  using Index = std::map<std::string_view, std::size_t>;
  using Prefixes = std::vector<std::pair<std::string_view, Expr>>;

  static std::optional<Dimension> combine(const Expr& expr, const Dimension& left, const Dimension& right) {
    using enum Op;
    if (left.none() && right.none()) return left;
    switch (expr.op) {
      case Multiply: return left.times(right);
      case Divide: return left.times(right, -1);
      case Sqrt: return Dimension{}.times(left, 0.5);
      case Cbrt: return Dimension{}.times(left, 1.0 / 3);
      case Power:
        if (!right.none()) return std::nullopt;
        return Dimension{}.times(left, evaluate(expr.args[1]));
      case Negate:
      case Abs:
      case Add:
      case Subtract:
      case Min:
      case Max: return left == right ? std::optional(left) : std::nullopt;
      default:
        return is_trigonometric(expr.op) && left == Dimension::of(Base::Angle) ? std::optional(Dimension{})
                                                                               : std::nullopt;
    }
  }

  void add(const std::vector<std::string_view>& row) {
    Entry entry;
    if (row.at(2) == "base") {
      entry.unit = {literal(1), Dimension::of(static_cast<Base>(bases_++))};
    } else {
      entry.unit = measure(parse_formula(row[2])).value();
    }
    for (const auto note : split(row.size() > 3 ? row[3] : "", ',')) {
      if (note == "prefix") entry.least_prefix = 0;
      if (note == "large prefix") entry.least_prefix = 1000;
      if (note == "difference") entry.unit.difference = true;
      if (note.starts_with("zero")) entry.unit.zero = evaluate(parse_formula(note.substr(4)));
    }
    for (const auto symbol : split(row[0], ',')) symbols_.emplace(symbol, entries_.size());
    for (const auto name : split(row[1], ',')) names_.emplace(name, entries_.size());
    entries_.push_back(std::move(entry));
  }

  [[nodiscard]] std::optional<Measure> by_name(std::string_view name) const {
    if (const auto found = names_.find(name); found != names_.end()) return entries_[found->second].unit;
    return prefixed(name, name_prefixes_, names_);
  }

  [[nodiscard]] std::optional<Measure> prefixed(std::string_view typed, const Prefixes& prefixes,
                                                const Index& index) const {
    for (const auto& [prefix, factor] : prefixes) {
      if (!typed.starts_with(prefix)) continue;
      const auto found = index.find(typed.substr(prefix.size()));
      if (found == index.end() || factor.number.value < entries_[found->second].least_prefix) continue;
      const Measure& unit = entries_[found->second].unit;
      return Measure{node(Op::Multiply, factor, unit.size), unit.dimension};
    }
    return std::nullopt;
  }

  std::vector<Entry> entries_;
  Index symbols_;
  Index names_;
  Prefixes symbol_prefixes_;
  Prefixes name_prefixes_;
  int bases_ = 0;
};

const UnitTable& table() {
  static const UnitTable units;
  return units;
}

}  // namespace

Dimension Dimension::of(Base base) {
  Dimension dimension;
  dimension.powers.at(static_cast<std::size_t>(base)) = 1;
  return dimension;
}

Dimension Dimension::times(const Dimension& other, double power) const {
  Dimension product = *this;
  for (std::size_t i = 0; i < powers.size(); ++i) product.powers[i] += power * other.powers[i];
  return product;
}

Dimension Dimension::without(Base base) const {
  Dimension rest = *this;
  rest.powers.at(static_cast<std::size_t>(base)) = 0;
  return rest;
}

std::optional<Measure> find_unit(std::string_view name) { return table().find(name); }
std::optional<Measure> in_base_units(const Expr& expr) { return table().measure(expr); }

}  // namespace misstep
