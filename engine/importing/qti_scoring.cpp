#include "importing/qti_scoring.hpp"

#include <cmath>

#include "importing/skip.hpp"
#include "math/doubles.hpp"

namespace misstep::importing {
namespace {

void collect_values(Element test, std::string_view response, bool wanted, std::vector<std::string>& values) {
  for (const Element each : test) {
    const std::string_view of = each.attribute("respident").value();
    if (name_of(each) == "varequal" && wanted && (response.empty() || of == response))
      values.emplace_back(trim(words_of(each)));
    collect_values(each, response, wanted != (name_of(each) == "not"), values);
  }
}

/// Of comparisons that must all hold. `meant` is the exact answer, where one is named beside them.
Band band_between(Element comparisons, std::optional<double> meant) {
  std::optional<double> low, high;
  Band band{""};
  bool is_closed = true;
  for (const Element each : comparisons) {
    const std::string_view name = name_of(each);
    if (each.type() != pugi::node_element) continue;
    if (!name.starts_with("vargt") && !name.starts_with("varlt")) throw Skip("own-scoring");
    const bool is_low = name.starts_with("vargt");
    const double bound = (is_low ? low : high).emplace(number_in(words_of(each)));
    (is_low ? band.low : band.high) =
        std::string(is_low ? "yours >" : "yours <") + (name.ends_with('e') ? "= " : " ") + numeral(bound);
    is_closed = is_closed && name.ends_with('e');
  }
  if (!low && !high) throw Skip("own-scoring");
  const double middle = low && high ? round_to_digits((*low + *high) / 2, 14) : low ? *low + 1 : *high - 1;
  band.centre = numeral(meant.value_or(middle));
  if (!low || !high || !is_closed || !nearly_equal(meant.value_or(middle), middle, 1e-13)) return band;
  // The difference of two close numbers has fewer sure digits than they have.
  const double half = (*high - *low) / 2;
  const int digits = half > 0 ? 13 - static_cast<int>(std::log10(std::max(std::abs(middle) / half, 1.0))) : 1;
  return {band.centre, round_to_digits(std::max(half, 0.0), std::max(digits, 1))};
}

}  // namespace

std::vector<std::string> QtiRule::values(std::string_view response, bool negated) const {
  std::vector<std::string> found;
  collect_values(test, response, !negated, found);
  return found;
}

std::vector<Band> QtiRule::bands() const {
  const Element either = test.child("or") ? test.child("or") : test;
  std::vector<Band> all;
  std::optional<double> meant;
  for (const Element exact : either.children("varequal"))
    all.push_back({numeral(meant.emplace(number_in(words_of(exact))))});
  for (const Element range : either.children("and")) {
    if (all.size() == 1 && meant) all.clear();
    all.push_back(band_between(range, std::exchange(meant, std::nullopt)));
  }
  if (all.empty() && !test.child("other")) all.push_back(band_between(either, std::nullopt));
  for (Band& band : all) band.credit = score;
  return all;
}

std::vector<QtiRule> rules_of(Element item) {
  std::vector<QtiRule> rules;
  double most = 0;
  for (const Element condition : all_named(item, "respcondition")) {
    QtiRule& rule = rules.emplace_back(QtiRule{condition.child("conditionvar")});
    if (const Element setting = condition.child("setvar")) {
      const std::string action = lower(setting.attribute("action").as_string("set"));
      if (action != "set" && action != "add" && action != "subtract") throw Skip("own-scoring");
      rule.score = number_in(words_of(setting)) * (action == "subtract" ? -1 : 1);
      rule.adds = action != "set";
    }
    most = rule.adds ? most + std::max(rule.score, 0.0) : std::max(most, rule.score);
    for (const Element shown : condition.children("displayfeedback"))
      rule.feedback.emplace_back(shown.attribute("linkrefid").value());
  }
  const std::vector<Element> declared = all_named(item, "decvar");
  const double limit = declared.empty() ? 0 : declared[0].attribute("maxvalue").as_double();
  if (limit > 0) most = std::min(most, limit);
  for (QtiRule& rule : rules) rule.score = most > 0 ? rule.score / most : 0;
  return rules;
}

}  // namespace misstep::importing
