#include "working/worded_line.hpp"

#include "answer/brackets.hpp"
#include "answer/relations.hpp"
#include "answer/words.hpp"
#include "base/strings.hpp"
#include "math/doubles.hpp"
#include "working/line_text.hpp"
#include "working/supposed_text.hpp"

namespace misstep {

Readings WordedLineReader::statement(std::string_view typed, const Line& above) {
  const WordPlace word = find_word(typed, words("rejected"));
  return word ? without_rejected(typed.substr(0, word.at), typed.substr(word.end()), above)
              : plain_->readings(typed, &above);
}

/// In signs, or in such words as "x is a length".
std::optional<Line> WordedLineReader::range_in(std::string_view text, const Line& above) {
  if (const std::vector<int> letters = letters_of(above.formula); letters.size() == 1 && !has_sign(text) &&
                                                                  find_word(text, words("positive")) &&
                                                                  !find_word(text, words("not positive"))) {
    const Expr letter = named(Op::Local, plain_->variables[letters[0]].name, letters[0]);
    return Line{Line::Condition, node(Op::Greater, letter, literal(0))};
  }
  Readings read = plain_->readings(text, &above);
  return read.empty() ? std::nullopt : std::optional(std::move(read[0]));
}

/// The list of roots, in this line or else in the one above, less the last one `before` the word; or the one
/// after it, as in "reject x = -1".
Readings WordedLineReader::without_rejected(std::string_view before, std::string_view after,
                                            const Line& above) {
  if (!has_digit(before) && has_digit(after)) {
    const std::size_t reason = std::min(find_word(after, words("if")).at, after.size());
    return without_rejected(without_leading(after.substr(0, reason), {}, ":"), "", above);
  }
  const auto roots_in = [&](std::string_view text) {
    const Readings read = has_digit(text) ? plain_->readings(text, &above) : Readings{};
    return read.empty() ? literal(0) : read[0].formula;
  };
  const auto values_of = [](const Expr& roots) { return listed_values(roots).value_or(std::vector<Expr>{}); };
  const Expr roots =
      roots_in(without_trailing(before, {"\\text", "is", "은", "는", "→", "⇒", "->", "=>"}, "({,-:"));
  const std::vector<int> letters = letters_of(roots);
  std::vector<Expr> values = values_of(roots);
  // As in "x² = 4 or x² = -1 (impossible)".
  if (values.empty() && roots.op == Op::Or && !has_digit(after))
    return {{.type = Line::Condition, .formula = roots.args[0], .with_rejected = roots}};
  if (values.empty() || letters.size() != 1) return {};
  const double rejected = evaluate(values.back());
  std::ranges::move(values_of(roots_in(without_leading(after, {"or", "and", "또는"}, ")},;"))),
                    std::back_inserter(values));
  if (values.size() == 1 && letters_of(above.formula) == letters)
    values = listed_values(above.formula).value_or(values);
  std::vector<Expr> all;
  std::vector<Expr> kept;
  for (const Expr& value : values) {
    all.push_back(node(Op::Equal, named(Op::Local, plain_->variables[letters[0]].name, letters[0]), value));
    if (!nearly_equal(evaluate(value), rejected)) kept.push_back(all.back());
  }
  return {{.type = Line::Condition,
           .formula = joined(Op::Or, std::move(kept), 0),
           .with_rejected = joined(Op::Or, std::move(all), 0)}};
}

Readings WordedLineReader::under_supposition(const Line& supposed, std::string_view rest, const Line& above) {
  if (supposed.type != Line::Condition || supposed.is_bare || !has_op(supposed.formula, Op::Local)) return {};
  const auto is_within_range = [&](const Line& line) {
    return is_range(supposed) &&
           letters_of(list_of({above.formula, supposed.formula, line.formula})).size() == 1;
  };
  const bool may_be_parameter =
      plain_->variables.size() > 1 &&
      (is_solved(supposed.formula) || same_form(supposed.formula.args.back(), literal(0)));
  Readings found = rest.empty() ? Readings{supposed} : statement(rest, supposed);
  for (Line& line : found) {
    line.supposed = supposed.formula;
    line.on_parameter = !is_within_range(line);
  }
  std::erase_if(found, [&](const Line& line) {
    return line.type != Line::Condition || (line.on_parameter && !may_be_parameter);
  });
  return found;
}

Readings WordedLineReader::as_case(std::string_view typed, const Line& above) {
  const std::size_t known = plain_->variables.size();
  Readings found;
  if (const auto rest = without_leading(typed, words("otherwise"), ",:");
      !ranges_.empty() && rest != trim(typed)) {
    found = under_supposition({Line::Condition, opposite(joined(Op::Or, ranges_, 0))}, rest, above);
  } else if (const auto parts = split_supposition(typed)) {
    if (const auto supposed = range_in(parts->range, above))
      found = under_supposition(*supposed, parts->rest, above);
  }
  if (found.empty() || (found[0].on_parameter && plain_->variables.size() > known)) {
    plain_->variables.resize(known);
    return {};
  }
  ranges_.push_back(found[0].supposed.value());
  return found;
}

/// "u = x², v = sin x", under an expression or under y = x² sin x.
std::optional<Line> WordedLineReader::read_side_by_side(std::string_view text, const Line& above) {
  std::string list(without_leading(text, words("let")));
  respell(list, {{" and ", ","}, {"\\quad", ","}, {"\\qquad", ","}});
  const std::vector<std::string_view> pieces = split_outside_brackets(list, ",");
  const bool is_function = above.formula.op == Op::Equal && is_solved(above.formula);
  if ((above.type != Line::Expression && !is_function) || pieces.size() < 2 ||
      !std::ranges::all_of(pieces, has_sign))
    return std::nullopt;
  const std::size_t known = plain_->variables.size();
  Readings lines;
  for (const std::string_view piece : pieces) {
    Readings read = plain_->readings(piece, &above);
    if (read.empty() || (read[0].order == 0 && !read[0].name && read[0].type != Line::Definition)) {
      plain_->variables.resize(known);
      return std::nullopt;
    }
    lines.push_back(std::move(read[0]));
  }
  lines[0].beside.assign(lines.begin() + 1, lines.end());
  return std::move(lines[0]);
}

Readings WordedLineReader::readings(std::string_view typed, const Line* above) {
  if (above == nullptr) return plain_->readings(typed, above);
  Readings found = as_case(typed, *above);
  if (!found.empty() && !found[0].on_parameter) return found;
  if (std::optional<Line> line = read_side_by_side(typed, *above)) return {std::move(*line)};
  std::ranges::move(statement(typed, *above), std::back_inserter(found));
  return found;
}

}  // namespace misstep
