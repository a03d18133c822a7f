#include "answer/substance.hpp"

#include "answer/words.hpp"
#include "base/strings.hpp"
#include "math/units.hpp"

namespace misstep {
namespace {

bool is_chemical_formula(std::string_view text) {
  static const Words& elements = words("element");
  bool has_element = false;
  while (!text.empty()) {
    const auto element =
        std::ranges::find_if(elements, [text](std::string_view symbol) { return text.starts_with(symbol); });
    const bool mark = text[0] == '(' ||
                      (has_element && (is_digit(text[0]) || contains(std::string_view("_)+-^"), text[0])));
    if (element == elements.end() && !mark) return false;
    has_element = has_element || (element != elements.end() && text[0] != '(');
    text.remove_prefix(element != elements.end() ? element->size() : 1);
  }
  return has_element;
}

/// Whether the amount is a mass, moles, a volume or a concentration, or one of those for each of something.
bool measures_matter(std::string_view amount) {
  const std::size_t unit_begins =
      std::ranges::find_if(amount, [](char c) { return is_letter(c); }) - amount.begin();
  amount = trim(amount.substr(0, amount.find('/', unit_begins)));
  const bool cubed = amount.ends_with('3') || amount.ends_with("3)");
  amount = amount.substr(0, amount.find_last_not_of("^()-23") + 1);
  const auto unit = find_unit(amount.substr(amount.find_last_of("0123456789 ") + 1));
  if (!unit) return false;
  const Dimension rest = unit->dimension.without(Base::Length);
  return rest == Dimension::of(Base::Mass) || rest == Dimension::of(Base::Amount) ||
         (rest.none() && std::abs(unit->dimension[Base::Length]) * (cubed ? 3 : 1) == 3);
}

}  // namespace

std::optional<std::string_view> without_substance(std::string_view value) {
  if (const WordPlace of = find_word(value, {"of"}); of && of.at > 0) {
    const std::string_view amount = trim(value.substr(0, of.at));
    const std::string_view name = trim(value.substr(of.end()));
    const bool in_words =
        !name.empty() && std::ranges::all_of(name, [](char c) { return is_letter(c) || c == ' '; });
    return (in_words || is_chemical_formula(name)) && measures_matter(amount) ? std::optional(amount)
                                                                              : std::nullopt;
  }
  const std::size_t space = value.rfind(' ');
  if (space == std::string_view::npos) return std::nullopt;
  const std::string_view amount = trim(value.substr(0, space));
  const std::string_view name = value.substr(space + 1);
  // In 5 kg K^-1 the power belongs to a unit.
  const bool has_power = name.find('-') < name.size() - 1 && is_digit(name[name.find('-') + 1]);
  return is_chemical_formula(name) && !has_power && measures_matter(amount) ? std::optional(amount)
                                                                            : std::nullopt;
}

}  // namespace misstep
