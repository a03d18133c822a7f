#include "working/line_reader.hpp"

#include <regex>

#include "answer/brackets.hpp"
#include "answer/grammar.hpp"
#include "answer/labels.hpp"
#include "answer/message.hpp"
#include "answer/relations.hpp"
#include "answer/words.hpp"
#include "base/strings.hpp"
#include "math/derivative.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"
#include "working/line_text.hpp"
#include "working/supposed_text.hpp"

namespace misstep {
namespace {

/// Notes the order and the letter of y', f''(x), dy/dx or d²y/dx². False for any other name.
bool read_derivative_name(std::string name, Line& line) {
  static const std::regex primed(R"([A-Za-z]('+|")([a-z])?)");
  static const std::regex leibniz(R"(d(?:\^(\d))?[A-Za-z]/d([a-z])(?:\^\d)?)");
  std::erase_if(name, [](char c) { return contains(std::string_view("() "), c); });
  std::smatch match;
  if (name.size() > 12 || (!std::regex_match(name, match, primed) && !std::regex_match(name, match, leibniz)))
    return false;
  const std::string mark = match[1];
  line.order = mark.empty()        ? 1
               : is_digit(mark[0]) ? mark[0] - '0'
               : mark == "\""      ? 2
                                   : static_cast<int>(mark.size());
  line.of = name.substr(contains(name, '/') ? name.find('/') - 1 : 0, 1);
  if (match[2].matched) line.by = match[2];
  return true;
}

/// Where the condition has a value and fails.
Expr negated(Expr condition) {
  using enum Op;
  for (const auto& [one, other] :
       {std::pair{Less, GreaterEqual}, {Greater, LessEqual}, {Equal, NotEqual}, {And, Or}}) {
    if (is_one_of(condition.op, {one, other})) condition.op = condition.op == one ? other : one;
  }
  if (is_one_of(condition.op, {And, Or}))
    std::ranges::transform(condition.args, condition.args.begin(), negated);
  return condition;
}

std::size_t end_of_group(std::string_view text, std::size_t open) {
  std::size_t end = open + 1;
  while (end <= text.size() && last_group(text.substr(open, end - open)) != 0) ++end;
  return std::min(end, text.size());
}

}  // namespace

Expr LineReader::read_side(std::string_view side) {
  // The dv/dx of u dv/dx is no fraction.
  static const std::regex rate(R"(d[a-z]\)?/\(?d[a-z])");
  if (has_prose(side) || (contains(side, 'd') && std::regex_search(side.begin(), side.end(), rate)))
    refuse("no-value");
  std::string text(side);
  // A phone capitalises on its own.
  const auto is_known = [&](char letter) {
    return std::ranges::count(variables, std::string(1, letter), &Variable::name) > 0;
  };
  for (char& c : text) c = is_letter(c) && !is_known(c) && is_known(lower(c)) ? lower(c) : c;
  return parse_value(text, {.formula = true, .any_letter = true, .common_log = common_log_}, variables);
}

std::string LineReader::with_derivatives_done(std::string text, bool& found) {
  for (std::size_t at = text.rfind("d/"); at != std::string::npos;
       at = at > 0 ? text.rfind("d/", at - 1) : std::string::npos) {
    // LaTeX's fraction has become (d/(dx)).
    const bool in_brackets = text.compare(at + 2, 2, "(d") == 0;
    const std::size_t letter = at + (in_brackets ? 4 : 3);
    if (letter >= text.size() || text[letter - 1] != 'd' || !is_letter(text[letter])) continue;
    std::size_t begin = at;
    std::size_t after = letter + (in_brackets ? 2 : 1);
    if (at > 0 && text[at - 1] == '(' && after < text.size() && text[after] == ')') {
      --begin;
      ++after;
    }
    after = std::min(text.find_first_not_of(' ', after), text.size());
    const std::string_view rest = std::string_view(text).substr(after);
    std::size_t length = std::min(split_outside_brackets(rest, " + ")[0].size(),
                                  split_outside_brackets(rest, " - ")[0].size());
    if (const std::size_t group = rest.starts_with('(') || rest.starts_with('[') ? end_of_group(rest, 0) : 0;
        group > 0 && !rest.substr(group).starts_with('^'))
      length = group;
    length = std::min(length, rest.find('='));
    const int slot = read_side(text.substr(letter, 1)).slot;
    const std::optional<Expr> rate = derivative_of(read_side(rest.substr(0, length)), slot);
    if (!rate) refuse("uncertain");
    text.replace(begin, after + length - begin, '(' + to_text(written_out(*rate, {})) + ')');
    found = true;
  }
  return text;
}

Line LineReader::read_expressions(std::string_view text) {
  Line line;
  std::vector<std::string_view> sides = split_outside_brackets(text, "=");
  if (const std::string_view name = sides[0];
      sides.size() > 1 && (name.empty() || read_derivative_name(std::string(name), line) ||
                           (is_label(name, variables) && count_characters(name) > 1))) {
    // f'(2) is a value, and no step.
    if (line.order == 0 && contains(name, '\'')) refuse("no-value");
    if (line.order == 0 && contains(name, '/')) line.order = 1;
    sides.erase(sides.begin());
  }
  std::erase(sides, "");
  // dy/dx = 2x - 4 = 0 does two things at once.
  if (line.order > 0 && sides.size() > 1 && sides.back() == "0") refuse("no-value");
  if (sides.empty()) refuse("no-value");
  for (const std::string_view side : sides) line.earlier.push_back(read_side(side));
  line.formula = std::move(line.earlier.back());
  line.earlier.pop_back();
  return line;
}

Line LineReader::read(const std::string& text, const Line* above) {
  bool has_derivative = false;
  const std::string done = with_derivatives_done(text, has_derivative);
  const std::string_view plain =
      without_leading(done, {"⇒", "then", "therefore", "thus", "hence", "따라서", "그러므로", "즉"}, ",");
  const std::string_view bare = without_trailing(without_leading(plain, words("let")), words("let"), ",");
  const std::vector<std::string_view> sides = split_outside_brackets(plain, "=");
  const std::string_view name = sides[0];
  Line derivative;
  const bool is_derivative =
      name.size() < plain.size() && read_derivative_name(std::string(name), derivative);
  // A derivative is set to zero.
  if (above != nullptr && above->order > 0 && derivative.order <= above->order &&
      has_op(above->formula, Op::Local) && sides.size() > 1 && !name.empty() &&
      (sides.back() == "0" || name == "0")) {
    const std::string_view rate = name == "0" ? sides.back() : sides.end()[-2];
    return {Line::Condition,
            node(Op::Equal, is_derivative && rate == name ? above->formula : read_side(rate), literal(0))};
  }
  const bool is_named =
      name.size() < plain.size() &&
      (name.empty() || is_derivative || contains(name, '\'') ||
       (count_characters(name) > 1 && is_label(name) && contains(name, name[0] == 'd' ? '/' : '(') &&
        is_letter(name[0]) && name[0] != 'x'));
  const bool among_expressions =
      above != nullptr ? above->type == Line::Expression : !has_sign(plain) || has_derivative;
  if (bare.size() == plain.size() && (is_named || among_expressions) &&
      !(name.empty() && above != nullptr && above->type == Line::Condition)) {
    // Among expressions, a new letter on the left names what stands on the right.
    const bool is_function = is_named && name.size() == 4 && name[1] == '(' && is_letter(name[2]);
    if (is_function && above == nullptr) function_ = name[0];
    const std::string_view letter = is_function && name[0] != function_ ? name.substr(0, 1) : name;
    const bool names =
        above != nullptr && letter.size() == 1 && is_letter(letter[0]) && name.size() < plain.size() &&
        !any_node(above->formula, [&](const Expr& part) { return part.name == letter; }) && letter != "e";
    Line line = read_expressions(names ? trim(plain.substr(name.size())) : plain);
    if (names) line.name = read_side(letter);
    line.has_derivative = has_derivative;
    return line;
  }
  RelationDialect dialect{[this](auto side) { return read_side(side); }};
  // After 2x = 10, both "5" and "= 5" speak of x.
  const std::vector<int> letters = above != nullptr ? letters_of(above->formula) : std::vector<int>{};
  const std::string_view values = bare.starts_with('=') ? trim(bare.substr(1)) : bare;
  if (bare.starts_with('=') && above != nullptr && above->formula.op == Op::Equal && !has_sign(values) &&
      !is_solved(above->formula))
    return {Line::Condition, node(Op::Equal, above->formula.args[0], read_side(values))};
  if (!letters.empty() && !has_sign(values) &&
      (letters.size() == 1 || (is_solved(above->formula) && above->formula.op != Op::And)))
    dialect.subject = named(Op::Local, variables[letters[0]].name, letters[0]);
  if (bare.starts_with('=') && (above == nullptr || !is_solved(above->formula))) refuse("side-missing");
  const std::size_t known = variables.size();
  Line line{Line::Condition, read_relations(values, dialect)};
  if (dialect.subject && !is_solved(line.formula)) refuse("not-solved");
  line.is_bare = dialect.subject.has_value();
  const Expr& formula = line.formula;
  const bool names_a_letter = formula.op == Op::Equal && formula.args[0].op == Op::Local &&
                              has_op(formula.args[1], Op::Local) &&
                              !uses(formula.args[1], formula.args[0].slot);
  const bool is_new = names_a_letter && above != nullptr && variables.size() == known + 1 &&
                      formula.args[0].slot == static_cast<int>(known);
  if (names_a_letter && (is_new || bare.size() < plain.size())) line.type = Line::Definition;
  return line;
}

void LineReader::add_readings(const std::string& text, const Line* above, int doubts,
                              std::vector<Line>& found) {
  constexpr int most_doubts = 4;
  const std::size_t known = variables.size();
  try {
    found.push_back(read(text, above));
  } catch (const Unreadable& unreadable) {
    variables.resize(known);
    const Message::Values& values = unreadable.why.values;
    if (unreadable.why.key == "answer.working-differs" && doubts < most_doubts) {
      const std::vector<std::string_view> sides = split_outside_brackets(text, "=");
      if (sides.size() < 3 || text.find_first_of(",;") != std::string::npos || find_word(text, {"∪", "∧"}))
        return;
      const std::size_t had = found.size();
      add_readings(std::string(sides.front()).append("=").append(sides.back()), above, most_doubts, found);
      for (Line& line : std::span(found).subspan(had)) line.runs_on = true;
    }
    const std::size_t at =
        unreadable.why.key == "answer.ambiguous" ? text.find(values[0].second) : std::string::npos;
    for (std::size_t sense = 1; sense <= 2 && at != std::string::npos && doubts < most_doubts; ++sense) {
      std::string meant = values[sense].second;
      for (const char* quote : {"“", "”"}) replace_all(meant, quote, "");
      add_readings(std::string(text).replace(at, values[0].second.size(), meant), above, doubts + 1, found);
    }
  }
}

/// The list of roots, in this line or else in the one above, less the last one `before` the word; or the one
/// after it, as in "reject x = -1".
Readings LineReader::without_rejected(std::string_view before, std::string_view after, const Line& above) {
  if (!has_digit(before) && has_digit(after)) {
    const std::size_t reason = std::min(find_word(after, words("if")).at, after.size());
    return without_rejected(without_leading(after.substr(0, reason), {}, ":"), "", above);
  }
  const auto roots_in = [&](std::string_view text) {
    const Readings read = has_digit(text) ? plain_readings(text, &above) : Readings{};
    return read.empty() ? literal(0) : read[0].formula;
  };
  const auto values_of = [](const Expr& roots) { return listed_values(roots).value_or(std::vector<Expr>{}); };
  const Expr roots =
      roots_in(without_trailing(before, {"\\text", "is", "은", "는", "→", "⇒", "->", "=>"}, "({,-:"));
  const std::vector<int> letters = letters_of(roots);
  std::vector<Expr> values = values_of(roots);
  if (values.empty() || letters.size() != 1) return {};
  const double rejected = evaluate(values.back());
  std::ranges::move(values_of(roots_in(without_leading(after, {"or", "and", "또는"}, ")},;"))),
                    std::back_inserter(values));
  if (values.size() == 1 && letters_of(above.formula) == letters)
    values = listed_values(above.formula).value_or(values);
  std::vector<Expr> all;
  std::vector<Expr> kept;
  for (const Expr& value : values) {
    all.push_back(node(Op::Equal, named(Op::Local, variables[letters[0]].name, letters[0]), value));
    if (!nearly_equal(evaluate(value), rejected)) kept.push_back(all.back());
  }
  return {{.type = Line::Condition,
           .formula = joined(Op::Or, std::move(kept), 0),
           .with_rejected = joined(Op::Or, std::move(all), 0)}};
}

Readings LineReader::under_supposition(const Line& supposed, std::string_view rest, const Line& above) {
  if (supposed.type != Line::Condition || supposed.is_bare || letters_of(supposed.formula).size() != 1)
    return {};
  const auto is_within_range = [&](const Line& line) {
    return is_range(supposed) &&
           letters_of(list_of({above.formula, supposed.formula, line.formula})).size() == 1;
  };
  const bool may_be_parameter = variables.size() > 1 && (is_solved(supposed.formula) ||
                                                         same_form(supposed.formula.args.back(), literal(0)));
  Readings found = rest.empty() ? Readings{supposed} : plain_readings(rest, &supposed);
  for (Line& line : found) {
    line.supposed = supposed.formula;
    line.on_parameter = !is_within_range(line);
  }
  std::erase_if(found, [&](const Line& line) {
    return line.type != Line::Condition || (line.on_parameter && !may_be_parameter);
  });
  return found;
}

Readings LineReader::as_case(std::string_view typed, const Line& above) {
  const std::size_t known = variables.size();
  Readings found;
  if (const auto rest = without_leading(typed, words("otherwise"), ",:");
      !ranges_.empty() && rest != trim(typed)) {
    found = under_supposition({Line::Condition, negated(joined(Op::Or, ranges_, 0))}, rest, above);
  } else if (const auto parts = split_supposition(typed)) {
    const Readings supposed = plain_readings(parts->range, &above);
    if (!supposed.empty()) found = under_supposition(supposed[0], parts->rest, above);
  }
  if (found.empty() || (found[0].on_parameter && variables.size() > known)) {
    variables.resize(known);
    return {};
  }
  ranges_.push_back(found[0].supposed.value());
  return found;
}

/// "u = x², v = sin x", under an expression or under y = x² sin x.
std::optional<Line> LineReader::read_side_by_side(std::string_view text, const Line& above) {
  std::string list(without_leading(text, words("let")));
  respell(list, {{" and ", ","}, {"\\quad", ","}, {"\\qquad", ","}});
  const std::vector<std::string_view> pieces = split_outside_brackets(list, ",");
  const bool is_function = above.formula.op == Op::Equal && is_solved(above.formula);
  if ((above.type != Line::Expression && !is_function) || pieces.size() < 2 ||
      !std::ranges::all_of(pieces, has_sign))
    return std::nullopt;
  const std::size_t known = variables.size();
  Readings lines;
  for (const std::string_view piece : pieces) {
    Readings read = plain_readings(piece, &above);
    if (read.empty() || (read[0].order == 0 && !read[0].name && read[0].type != Line::Definition)) {
      variables.resize(known);
      return std::nullopt;
    }
    lines.push_back(std::move(read[0]));
  }
  lines[0].beside.assign(lines.begin() + 1, lines.end());
  return std::move(lines[0]);
}

Readings LineReader::readings(std::string_view typed, const Line* above) {
  if (above == nullptr) return plain_readings(typed, above);
  Readings found = as_case(typed, *above);
  if (!found.empty() && !found[0].on_parameter) return found;
  if (std::optional<Line> line = read_side_by_side(typed, *above)) return {std::move(*line)};
  std::ranges::move(plain_readings(typed, above), std::back_inserter(found));
  return found;
}

Readings LineReader::plain_readings(std::string_view typed, const Line* above) {
  if (const WordPlace word = find_word(typed, words("rejected")); word && above != nullptr)
    return without_rejected(typed.substr(0, word.at), typed.substr(word.end()), *above);
  // 60° has been read as 60.
  if (has_degrees_ && find_word(typed, words("pi"))) return {};
  has_degrees_ = has_degrees_ || find_word(typed, {"°", "circ"});
  const Expr nothing;
  const Expr& before = above != nullptr ? above->formula : nothing;
  common_log_ = common_log_ || has_op(before, Op::Log10);
  const LineSetting setting{letters_of(before).size() == 1, any_node(before, [](const Expr& part) {
                              return is_trigonometric(part.op) || is_inverse_trigonometric(part.op);
                            })};
  std::vector<Line> found;
  for (const std::string& text : spellings_of_line(typed, setting)) add_readings(text, above, 0, found);
  for (Line& line : found)
    line.is_rough = !has_decimal(line.formula) && find_word(typed, {"≈", "\\approx", "≒"});
  return found;
}

}  // namespace misstep
