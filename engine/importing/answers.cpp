#include "importing/answers.hpp"

#include <fmt/format.h>

#include <cmath>

#include "importing/skip.hpp"
#include "math/decimal.hpp"

namespace misstep::importing {
namespace {

/// Thirds add up to 0.99999.
constexpr double nearly_all = 0.9999;

template <class Foreseen>
void settle_credits(std::vector<Foreseen>& answers, Sketch& sketch) {
  for (Foreseen& answer : answers) {
    if (answer.credit < 0) sketch.notes.insert("negative-marks");
    answer.credit = answer.credit > nearly_all ? 1 : std::max(answer.credit, 0.0);
  }
  if (std::ranges::count(answers, 1, &Foreseen::credit) == 0) throw Skip("no-right-answer");
}

std::string tolerance_of(const Band& band) {
  return band.tolerance == 0 ? "exact"
         : band.relative     ? numeral(round_to_digits(100 * band.tolerance, 12)) + '%'
                             : numeral(band.tolerance);
}

std::string bracketed(const std::string& formula) {
  return formula.find_first_of(" -") == std::string::npos ? formula : '(' + formula + ')';
}

std::string within(const Band& band, bool inside) {
  if (band.centre.empty()) return inside ? "yours == yours" : "yours != yours";
  if (!band.low.empty() || !band.high.empty()) {
    const std::string both =
        band.low.empty() || band.high.empty() ? band.low + band.high : band.low + " and " + band.high;
    return inside ? both : fmt::format("if({}, 0, 1) == 1", both);
  }
  return fmt::format("abs(yours - {}) {} {}{}", bracketed(band.centre), inside ? "<=" : ">",
                     numeral(band.tolerance), band.relative ? " * abs(" + band.centre + ')' : "");
}

/// Nothing for a formula.
std::optional<double> fixed_centre(const Band& band) {
  try {
    return number_in(band.centre);
  } catch (const Skip&) {
    return std::nullopt;
  }
}

/// Whether a wrong answer can be a mistake by `instead`, which has the key's tolerance and keeps clear of it.
bool stands_apart(const Band& wrong, const Band& right) {
  if (wrong.centre.empty()) return wrong.credit == 0 && &wrong > &right;
  const auto [here, there] = std::pair(fixed_centre(wrong), fixed_centre(right));
  if (!here || !there) return wrong.credit == 0 && &wrong > &right;
  const double reach = right.tolerance * (right.relative ? std::max(std::abs(*here), std::abs(*there)) : 1);
  return wrong.credit < 1 && wrong.low.empty() && wrong.high.empty() &&
         tolerance_of(wrong) == tolerance_of(right) && std::abs(*here - *there) > 4 * reach;
}

void judge_by_tolerance(const std::vector<Band>& bands, const Band& right, PartSketch& part, Sketch& sketch) {
  part.tolerance = tolerance_of(right);
  const bool is_step =
      std::ranges::count(sketch.steps, right.centre, &ByName<std::string>::value_type::first) > 0;
  for (const Band& band : bands) {
    if (&band == &right || band.centre.empty() || (band.credit == 0 && band.feedback.empty())) continue;
    sketch.add_mistake({"", part.id, is_step ? right.centre : part.id, band.centre, {}, band.credit},
                       band.feedback);
  }
}

void judge_by_conditions(const std::vector<Band>& bands, PartSketch& part, Sketch& sketch) {
  std::vector<std::string> right;
  for (const Band& band : bands) {
    if (band.credit == 1) right.push_back(within(band, true));
    if (band.credit == 1 || (band.centre.empty() && band.credit == 0)) continue;
    std::vector<std::string> escapes = right;
    escapes.push_back(within(band, false));
    const bool is_told = band.credit > 0 || !band.feedback.empty();
    part.conditions.push_back(
        {fmt::to_string(fmt::join(escapes, " or ")),
         is_told ? sketch.add_mistake({.id = "", .part = part.id, .credit = band.credit}, band.feedback)
                 : ""});
  }
  part.conditions.push_back({fmt::to_string(fmt::join(right, " or "))});
  // It sets only the digits of the answer that is shown.
  part.tolerance = "1e-9%";
}

}  // namespace

Wording unless_verdict(Wording feedback) {
  std::string words = lower(feedback.in(Lang::En));
  std::erase_if(words, [](char c) { return c == '.' || c == '!' || c == '*'; });
  if (words.starts_with("your answer is ")) words.erase(0, std::string_view("your answer is ").size());
  return contains(split("correct,incorrect,wrong,partially correct,right,well done", ','), words)
             ? Wording{}
             : std::move(feedback);
}

PartSketch& add_part(std::string kind, Sketch& sketch) {
  return sketch.parts.emplace_back(
      PartSketch{fmt::format("part-{}", sketch.parts.size() + 1), std::move(kind)});
}

PartSketch& add_number_part(std::vector<Band> bands, Sketch& sketch) {
  const auto takes_any = [](const Band& band) { return band.centre.empty(); };
  if (const auto any = std::ranges::find_if(bands, takes_any); any != bands.end())
    bands.erase(any + 1, bands.end());
  settle_credits(bands, sketch);
  const Band& right = *std::ranges::find(bands, 1, &Band::credit);
  PartSketch& part = add_part("number", sketch);
  part.answer = takes_any(right) ? "0" : right.centre;
  part.if_right = right.feedback;
  part.keys["calculation"] = "false";
  if (takes_any(bands.back()) && bands.back().credit == 0) part.if_wrong = bands.back().feedback;
  const auto is_plain = [&](const Band& band) {
    return &band == &right ? band.low.empty() && band.high.empty() && !takes_any(band)
                           : stands_apart(band, right);
  };
  std::ranges::all_of(bands, is_plain) ? judge_by_tolerance(bands, right, part, sketch)
                                       : judge_by_conditions(bands, part, sketch);
  return part;
}

PartSketch& add_choice_part(std::vector<OptionSketch> options, bool ticks, bool shuffled, Sketch& sketch) {
  std::erase_if(options,
                [](const OptionSketch& option) { return option.texts[0].empty() && option.credit <= 0; });
  if (options.size() < 2 ||
      std::ranges::any_of(options, [](const OptionSketch& option) { return option.texts[0].empty(); }))
    throw Skip("few-options");
  if (!ticks) settle_credits(options, sketch);
  double most = 0;
  PartSketch& part = add_part(ticks ? "several" : "choice", sketch);
  for (OptionSketch& option : options) {
    most += std::max(option.credit, 0.0);
    if (option.credit < 1 && (!ticks || option.credit <= 0)) continue;
    if (option.feedback != part.if_right) part.if_right = join(part.if_right, option.feedback, "\n\n");
    option.feedback = {};
  }
  if (most < 0.999) throw Skip("no-right-answer");
  if (shuffled) part.keys["shuffle"] = "true";
  part.options = std::move(options);
  return part;
}

PartSketch& add_text_part(const std::vector<OptionSketch>& options, bool case_counts, Sketch& sketch) {
  PartSketch& part = add_part("text", sketch);
  part.keys["match"] = case_counts ? "spelling-and-case" : "spelling";
  for (const OptionSketch& option : options) {
    if (option.texts[0].empty()) continue;
    if (option.texts[0].in(Lang::En) == "*" && option.credit <= 0) {
      part.if_wrong = option.feedback;
      break;
    }
    const bool joins_last = !part.options.empty() && part.options.back().credit == option.credit &&
                            (option.credit == 1 || part.options.back().feedback == option.feedback);
    joins_last ? part.options.back().texts.push_back(option.texts[0]) : part.options.push_back(option);
  }
  settle_credits(part.options, sketch);
  part.if_right = std::exchange(std::ranges::find(part.options, 1, &OptionSketch::credit)->feedback, {});
  return part;
}

}  // namespace misstep::importing
