#include "answer/kinds/chemical.hpp"

#include <fmt/format.h>

#include "answer/latex.hpp"
#include "answer/words.hpp"
#include "answer/wrapping.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"

namespace misstep {
namespace {

/// In the order in which they first appear.
struct Atoms {
  std::vector<std::pair<std::string, double>> counts;
  double charge = 0;

  void add(std::string_view element, double count) {
    const auto known =
        std::ranges::find(counts, element, [](const auto& each) { return std::string_view(each.first); });
    (known != counts.end() ? *known : counts.emplace_back(element, 0)).second += count;
  }

  void add(const Atoms& group, double times) {
    for (const auto& [element, count] : group.counts) add(element, count * times);
  }
};

class FormulaReader {
 public:
  explicit FormulaReader(std::string_view typed) : line_(plain_line(typed)) {
    for (const char* state : {"(s)", "(l)", "(g)", "(aq)", " ", "_"}) replace_all(line_, state, "");
    for (const char* dot : {"·", "*"}) replace_all(line_, dot, ".");
  }

  Atoms whole() {
    Atoms atoms;
    atoms.charge = take_charge();
    atoms.add(group(0), 1);
    // The water of CuSO4·5H2O.
    while (take('.')) {
      const double times = count();
      atoms.add(group(0), times);
    }
    if (at_ < line_.size()) fail();
    return atoms;
  }

 private:
  [[noreturn]] void fail() const { refuse("chemical-form", {{"typed", line_}}); }

  bool take(char c) {
    const bool there = at_ < line_.size() && line_[at_] == c;
    at_ += there ? 1 : 0;
    return there;
  }

  double count() {
    const std::size_t begin = at_;
    while (at_ < line_.size() && is_digit(line_[at_])) ++at_;
    // A zero here is a letter O that slipped.
    if (at_ - begin > 4 || (at_ > begin && line_[begin] == '0') ||
        (at_ - begin == 3 && line_[begin + 1] == '0' && line_[begin + 2] != '0'))
      fail();
    return at_ > begin ? std::stod(line_.substr(begin, at_ - begin)) : 1;
  }

  /// In Fe3+ and NH4+ nothing tells a count from a charge, so a charge above 1 needs its ^.
  double take_charge() {
    const std::size_t caret = line_.find('^');
    const std::size_t begin = caret != std::string::npos ? caret : line_.find_last_not_of("+-") + 1;
    std::string charge = line_.substr(begin);
    line_.resize(begin);
    if (line_.empty()) fail();
    const auto signs = std::ranges::count(charge, '+') - std::ranges::count(charge, '-');
    const bool lone_element = std::ranges::count_if(line_, [](char c) { return c >= 'A' && c <= 'Z'; }) == 1;
    const bool two_digits = line_.size() > 2 && is_digit(line_.end()[-2]);
    if (caret == std::string::npos && signs != 0 && has_digit(line_.substr(line_.size() - 1)) &&
        (lone_element || two_digits))
      refuse("charge-or-count", {{"typed", line_ + charge}});
    std::erase_if(charge, [](char c) { return contains(std::string_view("^()+-"), c); });
    if (!std::ranges::all_of(charge, is_digit) || charge.size() > 1 ||
        (signs == 0 && caret != std::string::npos))
      fail();
    return static_cast<double>(signs) * (charge.empty() ? 1 : charge[0] - '0');
  }

  Atoms group(int depth) {
    Atoms atoms;
    while (at_ < line_.size() && !contains(std::string_view(".)]"), line_[at_])) {
      Atoms part;
      if (take('(') || take('[')) {
        if (depth > max_nesting) fail();
        part = group(depth + 1);
        if (!take(')') && !take(']')) fail();
      } else {
        const std::size_t length =
            at_ + 1 < line_.size() && line_[at_ + 1] >= 'a' && line_[at_ + 1] <= 'z' ? 2 : 1;
        const std::string symbol = line_.substr(at_, length);
        if (!contains(words("element"), symbol)) fail();
        at_ += length;
        part.add(symbol, 1);
      }
      atoms.add(part, count());
    }
    if (atoms.counts.empty()) fail();
    return atoms;
  }

  std::string line_;
  std::size_t at_ = 0;
};

std::string formula_of(const Atoms& atoms) {
  std::string text;
  for (const auto& [element, count] : atoms.counts)
    text += count == 0 ? "" : count == 1 ? element : element + format_number(count);
  if (atoms.charge == 0) return text;
  return fmt::format("{}^{}{}", text,
                     std::abs(atoms.charge) == 1 ? "" : format_number(std::abs(atoms.charge)),
                     atoms.charge > 0 ? '+' : '-');
}

Values counts_in(const Reference& reference) {
  Values counts;
  for (const Expr& component : reference.components) counts.push_back(evaluate(component, reference.scope));
  return counts;
}

}  // namespace

void ChemicalKind::fit(std::string_view expected) {
  for (const auto& [element, count] : FormulaReader(expected).whole().counts) elements.push_back(element);
}

Answer ChemicalKind::read(std::string_view typed) const {
  const Atoms atoms = FormulaReader(typed).whole();
  Values counts(elements.size() + 2);
  counts[elements.size()] = atoms.charge;
  for (const auto& [element, count] : atoms.counts) {
    const auto place = static_cast<std::size_t>(std::ranges::find(elements, element) - elements.begin());
    counts[place < elements.size() ? place : place + 1] += count;
  }
  Answer answer{.read_as = formula_of(atoms)};
  for (const double count : counts) answer.components.push_back({literal(count), {}, count});
  return answer;
}

Comparison ChemicalKind::compare(const Answer& answer, const Reference& reference,
                                 const Tolerance& /*tolerance*/) const {
  const Values right = counts_in(reference);
  if (!admits(right)) return {Agreement::NoReferenceValue};
  const auto typed = [&](std::size_t i) { return answer.components[i].nearest; };
  bool same_counts = true;
  bool same_ratios = true;
  for (std::size_t i = 0; i < right.size(); ++i) {
    if (i == elements.size()) continue;
    if ((typed(i) == 0) != (right[i] == 0)) return differs("other-elements");
    same_counts = same_counts && typed(i) == std::round(right[i]);
    for (std::size_t j = 0; j < std::min(i, elements.size()); ++j)
      same_ratios = same_ratios && nearly_equal(typed(i) * right[j], typed(j) * right[i]);
  }
  if (!same_counts) return differs(same_ratios ? "same-ratios" : "other-counts");
  return typed(elements.size()) == right[elements.size()] ? Comparison{} : differs("other-charge");
}

double ChemicalKind::distance(const Values& values, const Values& right, const Tolerance& /*tolerance*/) {
  return std::ranges::equal(values, right, [](double a, double b) { return nearly_equal(a, b); }) ? 0
                                                                                                  : HUGE_VAL;
}

bool ChemicalKind::admits(const Values& values) {
  return std::ranges::all_of(values, [](double count) { return nearly_equal(count, std::round(count)); }) &&
         std::ranges::all_of(std::span(values).first(values.size() - 2),
                             [](double count) { return count >= 0; });
}

std::string ChemicalKind::write(const Reference& reference, const Tolerance& /*tolerance*/) const {
  const Values counts = counts_in(reference);
  Atoms atoms{{}, counts[elements.size()]};
  for (std::size_t i = 0; i < elements.size(); ++i) atoms.add(elements[i], round_to_digits(counts[i], 9));
  return formula_of(atoms);
}

std::string ChemicalKind::show(const Reference& reference, const Tolerance& tolerance) const {
  return "$\\ce{" + write(reference, tolerance) + "}$";
}

}  // namespace misstep
