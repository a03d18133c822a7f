#include "importing/sketch_files.hpp"

#include <fmt/format.h>

#include <cmath>

#include "bank/yaml_writing.hpp"
#include "base/unicode.hpp"

namespace misstep::importing {
namespace {

constexpr std::string_view origin_key = "\nimported: ";

/// Block YAML, a line at a time.
struct Page {
  std::string text{};

  static std::string margin(int depth) { return fmt::format("{:{}}", "", 2 * depth); }

  void raw(int depth, std::string_view key, std::string_view yaml = "") {
    text += fmt::format("{}{}{}{}\n", margin(depth), key, yaml.empty() ? "" : " ", yaml);
  }
  void scalar(int depth, std::string_view key, std::string_view value) {
    if (!value.empty()) raw(depth, key, yaml_text(value, margin(depth)));
  }
  void words(int depth, std::string_view key, const Wording& value) {
    if (value.in(Lang::En) == value.in(Lang::Ko)) return scalar(depth, key, value.in(Lang::En));
    raw(depth, key);
    for (const auto& [code, version] : by_language(value)) scalar(depth + 1, code + ':', version);
  }
};

std::string rounded(double share) { return numeral(round_to_digits(share, 10)); }

std::string numerals(std::span<const double> values) {
  std::vector<std::string> items;
  for (const double value : values) items.push_back(numeral(value));
  return fmt::format("[{}]", fmt::join(items, ", "));
}

void write_table(Page& page, const GivenSketch& given) {
  page.raw(1, given.name + ':');
  page.raw(2, "rows:");
  for (std::size_t row = 0; row < given.columns[0].second.size(); ++row) {
    std::vector<std::string> cells;
    for (const auto& [heading, column] : given.columns) {
      const bool is_number =
          column[row].find_first_not_of("-.0123456789e") == std::string::npos && has_digit(column[row]);
      cells.push_back(heading + ": " + (is_number ? column[row] : yaml_quoted(column[row])));
    }
    page.raw(3, "-", fmt::format("{{{}}}", fmt::join(cells, ", ")));
  }
}

void write_given(Page& page, const GivenSketch& given) {
  if (!given.columns.empty()) return write_table(page, given);
  const bool is_list = given.value.size() > 1;
  const std::string value = is_list              ? numerals(given.value)
                            : given.decimals > 0 ? fmt::format("{:.{}f}", given.value[0], given.decimals)
                                                 : numeral(given.value[0]);
  std::string range;
  if (!given.choices.empty()) range += ", choices: " + numerals(given.choices);
  if (given.by > 0) range += fmt::format(", from: {}, to: {}", numeral(given.from), numeral(given.to));
  if (given.by > 0 &&
      (given.by != 1 || given.from != std::round(given.from) || given.to != std::round(given.to)))
    range += ", by: " + numeral(given.by);
  if (!given.except.empty()) range += ", except: " + numerals(given.except);
  if (is_list) range += ", distinct: true";
  page.raw(1, given.name + ':', range.empty() ? value : fmt::format("{{value: {}{}}}", value, range));
}

std::string spellings_of(const OptionSketch& option) {
  std::vector<std::string> quoted;
  for (const Wording& text : option.texts) quoted.push_back(yaml_quoted(text.in(Lang::En)));
  return fmt::format("[{}]", fmt::join(quoted, ", "));
}

void write_options(Page& page, const PartSketch& part) {
  if (part.kind == TextKind::name && part.options.size() == 1)
    return page.raw(2, "answer:", spellings_of(part.options[0]));
  const bool ticks = part.kind == SeveralKind::name;
  const auto share = 1 / static_cast<double>(std::ranges::count_if(
                             part.options, [](const OptionSketch& option) { return option.credit > 0; }));
  std::vector<std::string> right;
  page.raw(2, "options:");
  for (std::size_t i = 0; i < part.options.size(); ++i) {
    const OptionSketch& option = part.options[i];
    const bool is_right = ticks ? option.credit > 0 : option.credit == 1 && right.empty();
    if (is_right || !option.right_if.empty())
      right.push_back(option_id(i) + (option.right_if.empty() ? "" : ": " + yaml_quoted(option.right_if)));
    const double usual = ticks ? (is_right ? share : -share) : (is_right ? 1 : 0);
    const bool has_credit = std::abs(option.credit - usual) > 1e-4 && !part.keys.contains("all_or_nothing");
    const bool is_plain = !has_credit && option.feedback.empty();
    const std::string key = option_id(i) + ':';
    if (!is_plain) page.raw(3, key);
    option.texts.size() > 1 ? page.raw(is_plain ? 3 : 4, is_plain ? key : "text:", spellings_of(option))
                            : page.words(is_plain ? 3 : 4, is_plain ? key : "text:", option.texts[0]);
    if (has_credit) page.raw(4, "credit:", rounded(option.credit));
    page.words(4, "hint:", option.feedback);
  }
  const std::string all = fmt::to_string(fmt::join(right, ", "));
  page.raw(2, "answer:", contains(all, ':') ? '{' + all + '}' : ticks ? '[' + all + ']' : all);
}

void write_part(Page& page, const PartSketch& part) {
  page.raw(1, part.id + ':');
  if (part.kind != NumberKind::name) page.raw(2, "kind:", part.kind);
  page.words(2, "ask:", part.ask);
  for (const auto& [key, value] : part.keys) page.raw(2, key + ':', value);
  part.options.empty() ? page.scalar(2, "answer:", part.answer) : write_options(page, part);
  if (!part.conditions.empty()) page.raw(2, "conditions:");
  for (const ConditionSketch& condition : part.conditions) {
    page.scalar(3, "- holds:", condition.holds);
    page.scalar(4, "mistake:", condition.mistake);
  }
  page.words(2, "if_wrong:", part.if_wrong);
  // A student who gave up reads the solution too, and must not take praise for their own.
  const Wording praise =
      part.if_right.empty() ? Wording{} : join(say({"import.if-right"}), part.if_right, "\n\n");
  page.words(2, "solution:", join(part.solution, praise, "\n\n"));
}

std::string problem_of(const Sketch& sketch, const std::string& origin, Lang lang) {
  Page page;
  for (const std::string& note : sketch.notes) page.raw(0, "#", say({"import.note-" + note}, lang));
  page.raw(0, "format:", std::to_string(file_format));
  page.scalar(0, "title:", sketch.title);
  page.scalar(0, "source:", fmt::to_string(fmt::join(sketch.credits, "; ")));
  page.raw(0, trim(origin_key), origin);
  if (!sketch.givens.empty()) page.raw(0, "given:");
  for (const GivenSketch& given : sketch.givens) write_given(page, given);
  if (!sketch.requirements.empty()) page.raw(0, "require:");
  for (const std::string& requirement : sketch.requirements) page.scalar(1, "-", requirement);
  if (!sketch.steps.empty()) page.raw(0, "steps:");
  for (const auto& [signature, formula] : sketch.steps) page.scalar(1, signature + ':', formula);
  page.words(0, "statement:", sketch.statement);
  page.raw(0, "parts:");
  for (const PartSketch& part : sketch.parts) write_part(page, part);
  return page.text;
}

/// The start of its feedback, for the teacher's reports.
std::string name_for(const MistakeSketch& mistake) {
  constexpr std::size_t longest = 70;
  std::string words = mistake.hints.empty() ? "" : mistake.hints.back().in(Lang::En);
  for (std::size_t at = find_blank(words, 0); at != std::string::npos; at = find_blank(words, at))
    words.replace(at, std::min(words.find("}}", at), words.size()) + 2 - at, "…");
  words = for_terminal(words);
  return on_one_line(words, longest) + (count_characters(words) > longest ? "…" : "");
}

void write_mistake(Page& page, const MistakeSketch& mistake) {
  page.raw(1, mistake.id + ':');
  page.scalar(2, "name:", name_for(mistake));
  if (!mistake.step.empty()) {
    page.raw(2, "instead:");
    page.scalar(3, mistake.step + ':', mistake.instead);
    page.raw(2, "parts:", '[' + mistake.part + ']');
  }
  if (mistake.credit > 0 || mistake.hints.empty()) page.raw(2, "credit:", rounded(mistake.credit));
  if (!mistake.hints.empty()) page.raw(2, "hints:");
  for (const Wording& hint : mistake.hints) page.words(3, "-", hint);
}

std::string rubric_of(const Sketch& sketch) {
  Page page;
  page.raw(0, "format:", std::to_string(file_format));
  // None of the other systems gives credit for building on a wrong answer.
  if (sketch.parts.size() > 1) page.raw(0, "follow_through:", "0");
  page.raw(0, "parts:");
  for (const PartSketch& part : sketch.parts) {
    const bool is_measured = part.options.empty() && part.kind != written_kind;
    page.raw(1, part.id + ':',
             fmt::format("{{points: {}{}}}", rounded(part.points),
                         is_measured ? ", tolerance: " + part.tolerance : ""));
  }
  if (!sketch.mistakes.empty()) page.raw(0, "mistakes:");
  for (const MistakeSketch& mistake : sketch.mistakes) write_mistake(page, mistake);
  return page.text;
}

}  // namespace

ProblemSource files_of(const Sketch& sketch, const std::string& origin, Lang lang) {
  return {"imported", {"problem", problem_of(sketch, origin, lang)}, {"rubric", rubric_of(sketch)}};
}

std::string origin_of(std::string_view problem_text) {
  const std::size_t key = problem_text.find(origin_key);
  std::string origin;
  if (key == std::string_view::npos) return origin;
  const std::string_view rest = problem_text.substr(key + origin_key.size());
  std::ranges::copy_if(rest.substr(0, rest.find_first_of("#\n")), std::back_inserter(origin),
                       [](char c) { return is_letter(c) || is_digit(c); });
  return origin;
}

}  // namespace misstep::importing
