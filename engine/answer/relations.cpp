#include "answer/relations.hpp"

#include <fmt/format.h>

#include "answer/brackets.hpp"
#include "answer/characters.hpp"
#include "answer/labels.hpp"
#include "answer/latex.hpp"
#include "answer/message.hpp"
#include "answer/relation_line.hpp"
#include "answer/unbounded.hpp"
#include "answer/words.hpp"
#include "answer/wrapping.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"
#include "math/real_set.hpp"

namespace misstep {
namespace {

using Texts = std::vector<std::string_view>;

constexpr std::array<std::pair<std::string_view, Op>, 6> relation_signs{{{"=", Op::Equal},
                                                                         {"<", Op::Less},
                                                                         {">", Op::Greater},
                                                                         {"≤", Op::LessEqual},
                                                                         {"≥", Op::GreaterEqual},
                                                                         {"≠", Op::NotEqual}}};

bool has(std::string_view text, std::string_view piece) { return text.find(piece) != std::string_view::npos; }
bool has_relation(std::string_view text) {
  return has(text, "∈") ||
         std::ranges::any_of(relation_signs, [text](const auto& sign) { return has(text, sign.first); });
}
bool has_letter(std::string_view text) { return std::ranges::any_of(text, is_letter); }

struct Chain {
  Texts sides;
  std::vector<Op> signs{};
};

Chain split_chain(std::string_view text) {
  Chain chain{{text}};
  for (const auto& [sign, op] : relation_signs) {
    for (std::size_t i = 0; i < chain.sides.size(); ++i) {
      const Texts parts = split_outside_brackets(chain.sides[i], sign);
      const auto at = static_cast<std::ptrdiff_t>(i);
      chain.sides.insert(chain.sides.erase(chain.sides.begin() + at), parts.begin(), parts.end());
      chain.signs.insert(chain.signs.begin() + at, parts.size() - 1, op);
      i += parts.size() - 1;
    }
  }
  return chain;
}

/// A comma between two digits may be a decimal mark. It is none `in_braces`, or between two relations.
Texts split_list(std::string_view text, bool in_braces) {
  if (Texts items = split_outside_brackets(text, ";"); items.size() > 1) return items;
  Texts items;
  for (const std::string_view item : split_outside_brackets(text, ",")) {
    const bool in_digits = !items.empty() && !item.empty() && !items.back().empty() &&
                           is_digit(items.back().back()) && is_digit(item[0]) &&
                           item.data() == items.back().data() + items.back().size() + 1;
    if (!in_digits || in_braces ||
        (has_relation(items.back()) && has_relation(item) && std::ranges::count(text, '=') > 1)) {
      items.push_back(item);
      continue;
    }
    const Chain before = split_chain(items.back());
    const std::string_view whole = before.sides.back();
    const bool lists_values =
        before.signs.empty() || (before.signs == std::vector{Op::Equal} &&
                                 count_characters(before.sides[0]) <= 3 && !has_digit(before.sides[0]));
    if (!lists_values || (has_letter(whole) && contains(whole, ',')) || has_letter(item) ||
        has_relation(item)) {
      items.back() = {items.back().begin(), item.end()};
      continue;
    }
    const bool could_be_one = whole.find_first_not_of("-0123456789") == std::string_view::npos &&
                              std::ranges::all_of(item, is_digit);
    if (could_be_one && (std::ranges::count(text, ',') == 1 || has(text, ", ")))
      refuse("ambiguous", {{"typed", fmt::format("{},{}", whole, item)},
                           {"first", fmt::format("{}.{}", whole, item)},
                           {"second", fmt::format("“{}, {}”", whole, item)}});
    items.push_back(item);
  }
  return items;
}

/// The one letter that all the conditions speak of; nothing if they have several.
std::optional<int> only_letter(std::span<const Expr> conditions) {
  std::optional<int> slot;
  bool several = false;
  for (const Expr& condition : conditions) {
    for_each_node(condition, [&](const Expr& part) {
      if (part.op == Op::Local)
        several = std::exchange(slot, part.slot).value_or(part.slot) != part.slot || several;
    });
  }
  return several ? std::nullopt : slot;
}

class RelationReader {
 public:
  explicit RelationReader(RelationDialect dialect)
      : dialect_(std::move(dialect)), of_set_(dialect_.subject.has_value()) {}

  Expr either(std::string_view text, bool in_braces = false) {
    if (++depth_ > max_nesting) refuse("too-deep", {{"limit", std::to_string(max_nesting)}});
    Expr all = joined(
        Op::Or, each(split_outside_brackets(text, "∪"), [&](auto part) { return both(part, in_braces); }), 0);
    --depth_;
    return all;
  }

 private:
  template <class Read>
  static std::vector<Expr> each(const Texts& parts, const Read& read) {
    std::vector<Expr> all;
    for (const std::string_view part : parts) all.push_back(read(part));
    return all;
  }

  static bool are_values(std::span<const Expr> conditions) {
    return only_letter(conditions) &&
           std::ranges::all_of(conditions, [](const Expr& each) { return listed_values(each).has_value(); });
  }

  /// "2 and -3" lists roots, though no number is both.
  Expr both(std::string_view text, bool in_braces) {
    const Texts parts = split_outside_brackets(text, "∧");
    std::vector<Expr> all = each(parts, [&](auto part) { return listed(part, in_braces); });
    const bool lists = are_values(all) && (in_braces || !has(text, brace_mark));
    Expr every = joined(Op::And, all, 1);
    // So do "(0, 1) and (2, 3)" list stretches.
    const bool are_apart = of_set_ && parts.size() > 1 && !has_relation(text) && !has(text, brace_mark) &&
                           solve(every).holds == std::vector{false};
    return lists || are_apart ? joined(Op::Or, std::move(all), 0) : every;
  }

  Expr listed(std::string_view text, bool in_braces) {
    std::vector<Expr> all = each(split_list(text, in_braces), [&](auto part) { return rest(part); });
    if (all.size() == 1 || are_values(all)) return joined(Op::Or, std::move(all), 0);
    const std::optional<int> letter = only_letter(all);
    Expr every = joined(Op::And, all, 1);
    if (!letter) return every;
    // "x < 1, x > 4" is their union, and "x > 1, x < 4" is not: the other reading would say nothing.
    Expr any = joined(Op::Or, std::move(all), 0);
    try {
      if (solve(every, *letter).holds == std::vector{false}) return any;
      if (!of_set_ || solve(any, *letter).holds == std::vector{true}) return every;
    } catch (const Undecided&) {
      if (!of_set_) return every;
    }
    refuse("and-or-or", {{"typed", std::string(text)}});
  }

  Expr rest(std::string_view text) {
    if (const Texts sets = split_outside_brackets(text, "∩"); sets.size() > 1)
      return joined(Op::And, each(sets, [this](auto part) { return rest(part); }), 1);
    const Texts parts = split_outside_brackets(text, "∖");
    Expr kept = piece(parts[0]);
    for (const std::string_view removed : std::span(parts).subspan(1))
      kept = node(Op::And, std::move(kept), opposite(piece(removed)));
    return kept;
  }

  Expr piece(std::string_view text) {
    if (text.empty()) refuse("no-value");
    if (text == "∅") return literal(0);
    if (text == "ℝ" || (text == "R" && dialect_.subject)) return literal(1);
    if (const Texts halves = split_outside_brackets(text, "∈"); halves.size() == 2) {
      dialect_.subject = dialect_.read_side(halves[0]);
      return either(halves[1]);
    }
    if (const WordPlace to = dialect_.margin ? find_word(text, {"to", "에서"}) : WordPlace{})
      return interval("[]", {trim(text.substr(0, to.at)), trim(text.substr(to.end()))});
    for (const std::string_view dash : {"~", "-"}) {
      const Texts ends = split_outside_brackets(text, dash);
      if (dialect_.margin && ends.size() == 2 && has_digit(ends[0]) && !has_relation(text) &&
          !has(text, "±") && !has(text, "+") && !ends[0].ends_with('e'))
        return interval("[]", ends);
    }
    const std::size_t open = last_group(text);
    const std::string_view inside =
        open == std::string_view::npos ? "" : trim(text.substr(open + 1, text.size() - open - 2));
    if (open != std::string_view::npos && word_at(inside, 0, words("twice")) > 0) {
      const Expr once = piece(trim(text.substr(0, open)));
      return node(Op::Or, once, once);
    }
    if (open == 0 && inside.starts_with(brace_mark)) return braces(trim(inside.substr(brace_mark.size())));
    if (open == 0 && (has_relation(inside) || has(inside, "∪"))) return either(inside);
    if (open == 0 && ends_in(inside).size() == 2) return interval(text, ends_in(inside));
    return with_both_signs(text);
  }

  static Texts ends_in(std::string_view inside) {
    for (const std::string_view separator : {";", ", ", ","}) {
      if (Texts ends = split_outside_brackets(inside, separator); ends.size() > 1) return ends;
    }
    return {};
  }

  Expr braces(std::string_view inside) {
    if (inside.empty()) return literal(0);
    const std::size_t bar = inside.find_first_of("|:");
    if (bar == 0 || bar == std::string_view::npos || !has_relation(inside.substr(bar)))
      return either(inside, true);
    dialect_.subject = dialect_.read_side(split_outside_brackets(inside.substr(0, bar), "∈")[0]);
    return either(trim(inside.substr(bar + 1)));
  }

  const Expr& subject(std::string_view text) const {
    if (!dialect_.subject) refuse("no-relation", {{"typed", std::string(text)}});
    return *dialect_.subject;
  }

  Expr side(std::string_view text) {
    if (text.empty()) refuse("side-missing");
    std::optional<Expr> unbounded = read_unbounded(text);
    return unbounded ? std::move(*unbounded) : dialect_.read_side(text);
  }

  static Expr compared(Op sign, const Expr& left, const Expr& right) {
    if (has_op(left, Op::Dne) || has_op(right, Op::Dne)) refuse("no-value");
    if (!has_op(left, Op::Infinity) && !has_op(right, Op::Infinity)) return node(sign, left, right);
    const auto size = [](const Expr& end) { return has_op(end, Op::Infinity) ? evaluate(end) : 0; };
    return literal(holds_in_order(sign, size(left) < size(right) ? -1 : 1) ? 1 : 0);
  }

  /// Without those that say nothing, as x < ∞ does.
  static Expr linked(std::vector<Expr> links) {
    std::erase_if(links, [](const Expr& link) { return same_form(link, literal(1)); });
    return joined(Op::And, std::move(links), 1);
  }

  Expr interval(std::string_view text, const Texts& ends) {
    const Expr letter = subject(text);
    const Expr low = side(ends[0]);
    const Expr high = side(ends[1]);
    if (evaluate(low) > evaluate(high)) refuse("ends-reversed", {{"typed", std::string(text)}});
    return linked({compared(text.front() == '[' ? Op::LessEqual : Op::Less, low, letter),
                   compared(text.back() == ']' ? Op::LessEqual : Op::Less, letter, high)});
  }

  Expr with_both_signs(std::string_view typed) {
    std::string upper(typed);
    // In "2x +- 3 = 5" a negative number is added, but roots are often typed as "x = 1 +- 2".
    if (of_set_ || split_chain(typed).sides[0].size() == 1 || has(typed, "=+-") || has(typed, "= +-"))
      replace_all(upper, "+-", "±");
    if (!has(upper, "±") && !has(upper, "∓")) return chain(typed);
    std::string lower_signs = upper;
    for (const auto& [text, plus, minus] : {std::tuple{&upper, "+", "-"}, {&lower_signs, "-", "+"}}) {
      replace_all(*text, "±", plus);
      replace_all(*text, "∓", minus);
    }
    Expr first = chain(lower_signs);
    Expr second = chain(upper);
    if (dialect_.margin && first.op == Op::Equal && second.op == Op::Equal) {
      first.op = Op::GreaterEqual;
      second.op = Op::LessEqual;
    }
    return node(first.op == Op::Equal ? Op::Or : Op::And, std::move(first), std::move(second));
  }

  Expr chain(std::string_view text) {
    const auto [texts, signs] = split_chain(text);
    if (signs.empty()) return node(last_sign_, subject(text), side(text));
    const bool names_a_set =
        signs == std::vector{Op::Equal} &&
        (texts[1].starts_with("(⦃") || texts[1] == "∅" || texts[1] == "ℝ" ||
         (last_group(texts[1]) == 0 && ends_in(texts[1].substr(1, texts[1].size() - 2)).size() == 2));
    if (names_a_set && is_label(texts[0])) {
      if (!of_set_) dialect_.subject = side(texts[0]);
      return piece(texts[1]);
    }
    std::vector<Expr> sides = each(texts, [this](auto part) { return side(part); });
    const bool is_equality = std::ranges::count(signs, Op::Equal) == std::ssize(signs);
    if (sides[0].op == Op::Local && (is_equality || signs[0] == Op::NotEqual)) {
      dialect_.subject = sides[0];
      last_sign_ = signs[0];
    }
    // x = 1 + √2 = 2.414 ends in its value.
    while (is_equality && sides.size() > 2 && !has_op(sides.back(), Op::Local) &&
           !has_op(sides.end()[-2], Op::Local)) {
      if (std::abs(evaluate(sides.back()) - evaluate(sides.end()[-2])) >
          working_slack * std::abs(evaluate(sides.back())))
        refuse("working-differs",
               {{"working", std::string(texts[sides.size() - 2])}, {"typed", std::string(texts.back())}});
      sides.erase(sides.end() - 2);
    }
    std::vector<Expr> links;
    for (std::size_t i = 0; i + 1 < sides.size(); ++i)
      links.push_back(compared(signs[i], sides[i], sides[i + 1]));
    return linked(std::move(links));
  }

  RelationDialect dialect_;
  bool of_set_;
  Op last_sign_ = Op::Equal;  ///< so that the 3 of "x ≠ 2, 3" is left out too
  int depth_ = 0;
};

}  // namespace

Expr read_relations(std::string_view line, const RelationDialect& dialect) {
  line = split_outside_brackets(line, implies_sign).back();
  if (const Texts halves = split_outside_brackets(line, ":"); halves.size() == 2 && is_label(halves[0]))
    line = halves[1];
  if (const WordPlace verb = find_word(line, words("is")); verb && is_label(line.substr(0, verb.at)))
    line = trim(line.substr(verb.end()));
  try {
    Expr read =
        RelationReader(dialect).either(dialect.margin ? without_leading(line, {"between", "from"}) : line);
    const std::optional<std::vector<Expr>> ends = dialect.margin ? listed_values(read) : std::nullopt;
    if (!ends || ends->size() != 2 || !dialect.subject) return read;
    // An interval is given by its two ends.
    const bool rises = evaluate(ends->front()) < evaluate(ends->back());
    return node(Op::And, node(Op::LessEqual, rises ? ends->front() : ends->back(), *dialect.subject),
                node(Op::LessEqual, *dialect.subject, rises ? ends->back() : ends->front()));
  } catch (const Undecided&) {
    refuse("uncertain");
  }
}

Expr opposite(Expr condition) {
  using enum Op;
  static constexpr std::array<std::pair<Op, Op>, 4> pairs{
      {{And, Or}, {Equal, NotEqual}, {Less, GreaterEqual}, {Greater, LessEqual}}};
  if (!is_condition(condition.op)) return literal(1 - condition.number.value);
  for (Expr& part : condition.args) part = is_comparison(condition.op) ? part : opposite(part);
  const auto* pair = std::ranges::find_if(
      pairs, [&](const auto& each) { return each.first == condition.op || each.second == condition.op; });
  condition.op = pair->first == condition.op ? pair->second : pair->first;
  return condition;
}

std::optional<std::vector<Expr>> listed_values(const Expr& condition) {
  std::vector<Expr> values;
  for (const Expr* each : operands_of(Op::Or, condition)) {
    if (same_form(*each, literal(0))) continue;
    if (each->op != Op::Equal) return std::nullopt;
    const std::size_t letter = each->args[0].op == Op::Local ? 0 : 1;
    if (each->args[letter].op != Op::Local || has_op(each->args[1 - letter], Op::Local)) return std::nullopt;
    values.push_back(each->args[1 - letter]);
  }
  return values;
}

}  // namespace misstep
