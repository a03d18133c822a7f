#include "working/line_reader.hpp"

#include <fmt/format.h>

#include <regex>

#include "answer/brackets.hpp"
#include "answer/grammar.hpp"
#include "answer/labels.hpp"
#include "answer/message.hpp"
#include "answer/relations.hpp"
#include "answer/words.hpp"
#include "base/strings.hpp"
#include "math/derivative.hpp"
#include "math/print.hpp"
#include "math/rewrite.hpp"
#include "working/following.hpp"
#include "working/line_text.hpp"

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

/// The 2^x = t of "let 2^x = t (t > 0)".
std::string_view without_words_of_naming(std::string_view text) {
  const std::string_view bare = without_trailing(without_leading(text, words("let")), words("let"), ",");
  const std::size_t range = bare.size() < text.size() ? last_group(bare) : std::string_view::npos;
  return range < bare.size() && range > 0 && has_sign(bare.substr(range)) ? trim(bare.substr(0, range))
                                                                          : bare;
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
  for (std::size_t end = text.find(")'"); end != std::string::npos && !variables.empty();
       end = text.find(")'", end + 1)) {
    const std::size_t open = last_group(std::string_view(text).substr(0, end + 1));
    if (open == std::string::npos) continue;
    const bool has_x = std::ranges::count(variables, "x", &Variable::name) > 0;
    text.erase(end + 1, 1).insert(open, " d/d" + (has_x ? "x" : variables.back().name));
  }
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
  const std::string_view plain = without_leading(done, words("lead"), ",:");
  const std::string_view bare = without_words_of_naming(plain);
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
  Expr& formula = line.formula;
  if (bare.size() < plain.size() && formula.op == Op::Equal && formula.args[1].op == Op::Local &&
      formula.args[0].op != Op::Local)
    std::swap(formula.args[0], formula.args[1]);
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

/// In the order in which they were given, or else in the alphabet's. Empty for one letter.
std::string LineReader::tuple_of(std::vector<int> letters) const {
  std::ranges::sort(letters, {}, [&](int slot) {
    return std::pair(std::min<std::size_t>(slot, given_), variables[slot].name);
  });
  std::vector<std::string> names;
  for (const int slot : letters) names.push_back(variables[slot].name);
  return names.size() > 1 ? fmt::format("({})", fmt::join(names, ", ")) : "";
}

Readings LineReader::readings(std::string_view typed, const Line* above) {
  // 60° has been read as 60.
  if (has_degrees_ && find_word(typed, words("pi"))) return {};
  has_degrees_ = has_degrees_ || find_word(typed, {"°", "circ"});
  const Expr nothing;
  const Expr& before = above != nullptr ? above->formula : nothing;
  common_log_ = common_log_ || has_op(before, Op::Log10);
  const auto is_of_angles = [](const Expr& part) {
    return is_trigonometric(part.op) || is_inverse_trigonometric(part.op);
  };
  if (tuple_.empty() && has_op(before, Op::Equal) && is_equations(before))
    tuple_ = tuple_of(letters_of(before));
  const LineSetting setting{letters_of(before).size() == 1, any_node(before, is_of_angles),
                            is_equations(before) ? std::string_view(tuple_) : ""};
  std::vector<Line> found;
  for (const std::string& text : spellings_of_line(typed, setting)) add_readings(text, above, 0, found);
  for (Line& line : found)
    line.is_rough = !has_decimal(line.formula) && find_word(typed, {"≈", "\\approx", "≒"});
  return found;
}

}  // namespace misstep
