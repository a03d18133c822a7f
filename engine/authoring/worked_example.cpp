#include "authoring/worked_example.hpp"

#include <fmt/format.h>

#include <set>

#include "answer/amounts.hpp"
#include "answer/digits.hpp"
#include "authoring/asked_rounding.hpp"
#include "authoring/proposed_ranges.hpp"
#include "bank/markup.hpp"
#include "bank/yaml_writing.hpp"
#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "math/doubles.hpp"
#include "math/print.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_question_bytes = 10'000;
constexpr std::size_t max_stated_numbers = 100;
constexpr std::size_t longest_title = 60;
/// With a few words on each side, by which a teacher knows it.
std::string in_context(std::string_view question, const StatedNumber& number) {
  const std::size_t space =
      question.substr(0, number.begin).find_last_of(" \n", number.begin < 14 ? 0 : number.begin - 14);
  const std::size_t begin = std::max(space + 1, question.substr(0, number.begin).find_last_of(".?!\n") + 1);
  const std::size_t end =
      std::min(question.find(number.after, number.end) + number.after.size(), question.size());
  return std::string(trim(question.substr(begin, end - begin)));
}

/// A price's sign would open a formula once a blank stands after it.
std::vector<std::size_t> price_signs_in(std::string_view question) {
  std::vector<std::size_t> signs;
  for (const Markup& piece : split_markup(question)) {
    const auto start = static_cast<std::size_t>(piece.text.data() - question.data());
    for (std::size_t at = start; piece.type == Markup::Prose && at < start + piece.text.size(); ++at) {
      if (question[at] == '$' && (at == 0 || question[at - 1] != '\\')) signs.push_back(at);
    }
  }
  return signs;
}

/// Splits off the last sentence, which asks.
std::pair<std::string, std::string> statement_and_ask(const std::string& text, Lang lang) {
  for (std::size_t at = text.size() - 1; at-- > 1;) {
    const bool ends_sentence =
        text[at] == '\n' || (text[at] == ' ' && contains(std::string_view(".!?"), text[at - 1]));
    const std::string rest(trim(text.substr(at)));
    const auto dollars = std::ranges::count(rest, '$') - std::ranges::count(rest, '\\');
    if (ends_sentence && !(rest[0] >= 'a' && rest[0] <= 'z') && rest[0] != '(' &&
        (dollars <= 0 || dollars % 2 == 0) && contains(rest, ' ') &&
        (contains(rest, '?') || !contains(text, '?')) &&
        word_at(rest, 0, {"use", "take", "give", "round", "assume"}) == 0)
      return {std::string(trim(text.substr(0, at))), rest};
  }
  return {text, say({"example.plain-ask"}, std::ranges::any_of(text, begins_hangul) ? Lang::Ko : lang)};
}

/// What it asks if that is short, or else how it starts. A title can have no blank.
std::string title_from(const std::string& statement, const std::string& ask) {
  if (count_characters(ask) <= longest_title && ask.find_first_of("{$") == std::string::npos &&
      contains(ask, '?'))
    return ask;
  std::string title;
  for (const std::string_view word : split(statement, ' ')) {
    if (count_characters(title) > longest_title / 2) break;
    title.append(word.find_first_of("{}$\\\n") == std::string::npos ? word : "…").push_back(' ');
  }
  return std::string(trim(title));
}

/// Money is counted to its last coin, where half a percent would let a wrong sum pass.
std::optional<double> smallest_coin_of(const std::string& unit) {
  const std::optional<Measure> measure = unit.empty() ? std::nullopt : make_unit({unit}).measure;
  for (const auto& [sign, coin] : {std::pair{"₩", 1.0}, {"$", 0.01}, {"€", 0.01}, {"£", 0.01}}) {
    if (measure && measure->dimension == make_unit({sign}).measure.value().dimension &&
        evaluate(measure->size) == 1)
      return coin;
  }
  return std::nullopt;
}

class ProblemMaker {
 public:
  ProblemMaker(const WorkedExample& example, Lang lang)
      : example_(example),
        lang_(lang),
        question_(composed(trim(example.question))),
        numbers_(numbers_stated_in(question_)) {
    if (question_.empty()) throw Refusal(Refusal::BadInput, "example-without-question");
    if (numbers_.size() > max_stated_numbers) throw Refusal(Refusal::TooLarge, "example-too-long");
    std::vector<KnownValue> known;
    for (const StatedNumber& number : numbers_)
      known.push_back({number.name, number.number.value, "“" + in_context(question_, number) + "”",
                       number.is_percent, listed_with(number)});
    read_ = read_worked_lines(example.working, known, example.choices);
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      const auto choice = example.choices.find(key_of(i));
      varies_.push_back(read_.uses[i] > 0 &&
                        (choice == example.choices.end() ? is_safe_to_vary(i) : choice->second != "false"));
    }
    proposed_ = propose_ranges(numbers_, varies_, read_);
  }

  MadeProblem run() && {
    const auto [statement, ask] = statement_and_ask(with_blanks(), lang_);
    const std::string title = title_from(statement, ask);
    std::string& text = made_.problem;
    text =
        fmt::format("format: {}\ntitle: {}\n", file_format,
                    yaml_text(trim(example_.title).empty() ? std::string_view(title) : trim(example_.title)));
    write_givens();
    if (!proposed_.requirements.empty()) text += "require:\n";
    for (const std::string& requirement : proposed_.requirements)
      text += fmt::format("  - {}\n", requirement);
    write_steps();
    const WorkedStep& answer = read_.worked[read_.answer];
    text +=
        fmt::format("statement: {}\nparts:\n  answer:\n    ask: {}\n    answer: {}\n", yaml_text(statement),
                    yaml_text(ask, "    "), read_.steps[numbers_.size() + read_.answer].name);
    if (!answer.unit.empty()) text += fmt::format("    unit: {}\n", yaml_text(answer.unit));
    write_tolerance(answer);
    made_.rubric = fmt::format("format: {}\n", file_format);
    for (const std::size_t step : proposed_.not_round)
      note("not-round", step, {{"line", std::to_string(read_.worked[step].line)}});
    for (const Doubt& doubt : read_.doubts) made_.doubts.push_back(view_of(doubt));
    return std::move(made_);
  }

 private:
  static std::string key_of(std::size_t number) { return "varies:" + std::to_string(number + 1); }

  [[nodiscard]] std::size_t listed_with(const StatedNumber& number) const {
    return std::ranges::count(numbers_, number.list, &StatedNumber::list);
  }

  [[nodiscard]] bool leads_to_answer(std::size_t number) const {
    std::set<std::size_t> needed{numbers_.size() + read_.answer};
    for (std::size_t step = read_.steps.size(); step-- > numbers_.size();) {
      if (!needed.contains(step)) continue;
      for_each_node(read_.steps[step].formula, [&](const Expr& part) {
        if (part.op == Op::Step) needed.insert(part.slot);
      });
    }
    return needed.contains(number);
  }

  /// Working that picks some numbers from a list, has a sum done in the head, or acts on a result that it
  /// does not use (as in halving three times) holds only for these numbers.
  [[nodiscard]] bool is_safe_to_vary(std::size_t index) const {
    for (std::size_t other = 0; other < numbers_.size(); ++other) {
      if (numbers_[other].list == numbers_[index].list && read_.uses[other] == 0 &&
          listed_with(numbers_[index]) > 2)
        return false;
    }
    return !numbers_[index].stays && !read_.has_unsourced && leads_to_answer(index);
  }

  /// A doubt with nothing to choose.
  void note(const std::string& key, std::size_t step, Message::Values values) {
    read_.doubts.push_back(
        {fmt::format("{}:{}", key, step + 1), say({"example." + key, std::move(values)}), {}, ""});
  }

  [[nodiscard]] DoubtView view_of(const Doubt& doubt) const {
    DoubtView view{doubt.key, doubt.question.in(lang_), doubt.chosen, {}, doubt.question.in(lang_)};
    for (const auto& [value, words] : doubt.options) {
      view.options.push_back({value, words.in(lang_)});
      if (value == doubt.chosen && doubt.options.size() > 1)
        view.summary += ' ' + say({"example.taken-as", {{"choice", words.in(lang_)}}}, lang_);
    }
    return view;
  }

  /// A number that the working does not use may be one that it does, said again.
  std::optional<std::size_t> given_behind(std::size_t index) {
    if (read_.uses[index] > 0) return index;
    const StatedNumber& number = numbers_[index];
    for (std::size_t other = 0; other < numbers_.size(); ++other) {
      if (read_.uses[other] == 0 || numbers_[other].number.value != number.number.value) continue;
      const Message::Values both{{"one", in_context(question_, number)},
                                 {"other", in_context(question_, numbers_[other])}};
      const Doubt doubt{"same:" + std::to_string(index + 1),
                        say({"example.same-number", both}),
                        {{"same", say({"example.the-same"})}, {"apart", say({"example.not-the-same"})}},
                        numbers_[other].after == number.after ? "same" : "apart"};
      return settle(doubt, example_.choices, read_.doubts) == "same" ? std::optional(other) : std::nullopt;
    }
    return std::nullopt;
  }

  std::string with_blanks() {
    std::map<std::size_t, std::pair<std::size_t, std::string>, std::greater<>> changes;
    for (const std::size_t sign : price_signs_in(question_)) changes[sign] = {1, "\\$"};
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      const StatedNumber& number = numbers_[i];
      const char* gap = number.begin > 0 && question_[number.begin - 1] == '{' ? " " : "";
      if (const auto given = given_behind(i))
        changes[number.begin] = {number.end - number.begin,
                                 fmt::format("{0}{{{{{1}}}}}{0}", gap, numbers_[*given].name)};
    }
    std::string text = question_;
    for (const auto& [at, change] : changes) text.replace(at, change.first, change.second);
    return text;
  }

  void write_givens() {
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      if (read_.uses[i] == 0) continue;
      if (made_.numbers.empty()) made_.problem += "given:\n";
      const StatedNumber& number = numbers_[i];
      const std::string value = to_text(number.number);
      made_.numbers.push_back({key_of(i), in_context(question_, number), number.name, varies_[i]});
      if (varies_[i] && is_constant_of_nature(number.number.value))
        note("constant-of-nature", i, {{"number", value}});
      const std::optional<NumberRange>& range = proposed_.ranges[i];
      made_.problem += range ? fmt::format("  {}: {{value: {}, from: {}, to: {}, by: {}}}\n", number.name,
                                           value, range->from, range->to, range->by)
                             : fmt::format("  {}: {}\n", number.name, value);
      if (range)
        made_.numbers.back().range =
            fmt::format("{}, {} … {}", range->from, round_to_digits(range->from + range->by, 12), range->to);
    }
  }

  void write_steps() {
    made_.problem += "steps:\n";
    for (std::size_t i = 0; i < read_.worked.size(); ++i) {
      const WorkedStep& worked = read_.worked[i];
      const Step& step = read_.steps[numbers_.size() + i];
      made_.problem +=
          fmt::format("  {}:\n    formula: {}\n", step.name, yaml_text(to_formula(step.formula)));
      if (!worked.label.empty()) made_.problem += fmt::format("    name: {}\n", yaml_text(worked.label));
      if (!worked.unit.empty()) made_.problem += fmt::format("    unit: {}\n", yaml_text(worked.unit));
      made_.steps.push_back({"name:" + std::to_string(i + 1), worked.text, worked.label,
                             to_text(step.formula), i == read_.answer});
      if (i != read_.answer && read_.uses[numbers_.size() + i] == 0)
        note("unused-step", i, {{"line", std::to_string(worked.line)}});
    }
  }

  /// The teacher's own answer must pass, however they rounded on the way.
  void write_tolerance(const WorkedStep& answer) {
    if (const auto asked = rounding_asked_in(question_);
        asked && nearly_equal(asked->applied_to(evaluate(answer.written)), asked->applied_to(answer.value))) {
      made_.problem += fmt::format("    {}: {}\n    tolerance: exact\n",
                                   asked->is_significant ? "significant_figures" : "decimals", asked->digits);
      return;
    }
    const double gap = std::abs(evaluate(answer.written) - answer.value);
    if (const std::optional<double> coin = smallest_coin_of(answer.unit); coin && gap <= *coin / 2) {
      made_.problem += fmt::format("    tolerance: {}\n", *coin / 2);
      return;
    }
    const Precision precision = precision_of(answer.written, 1);
    const bool is_rounded_to_tens = gap > precision.last_place / 2;
    const double half_place =
        precision.last_place * (is_rounded_to_tens ? std::pow(10.0, precision.doubtful_zeros) : 1) / 2;
    const double usual = default_tolerance.amount.value * std::abs(answer.value);
    if (nearly_equal(evaluate(answer.written), answer.value) || std::max(gap, half_place) <= usual) return;
    const std::string tolerance = gap <= half_place
                                      ? format_number(half_place)
                                      : format_number(std::ceil(120 * gap / std::abs(answer.value))) + '%';
    made_.problem += fmt::format("    tolerance: {}\n", tolerance);
    note("wider-tolerance", read_.answer,
         {{"number", to_text(answer.written)},
          {"value", format_number(answer.value, 5)},
          {"tolerance", tolerance}});
  }

  const WorkedExample& example_;
  Lang lang_;
  std::string question_;
  std::vector<StatedNumber> numbers_;
  WorkedLines read_;
  std::vector<bool> varies_;
  ProposedRanges proposed_;
  MadeProblem made_;
};

}  // namespace

WorkedExample split_example(const std::string& title, std::string_view text) {
  if (!is_utf8(text)) throw Refusal(Refusal::BadInput, "example-not-utf8");
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  const std::vector<std::string_view> lines = split(trim(text), contains(text, '\n') ? '\n' : '\r');
  // A question may have paragraphs too, so the working starts after the last blank line before its first sum.
  const auto first_blank = std::ranges::find(lines, "");
  const auto first_sum = std::find_if(first_blank, lines.end(), [](std::string_view line) {
    return (contains(line, '=') || line.find("≈") != std::string_view::npos) && !line.ends_with('?');
  });
  const auto start = std::find(std::make_reverse_iterator(first_sum), lines.rend(), "").base();
  if (start == lines.begin()) throw Refusal(Refusal::BadInput, "example-without-gap");
  return {title, fmt::to_string(fmt::join(lines.begin(), start, "\n")), {start, lines.end()}};
}

MadeProblem make_problem(const WorkedExample& example, Lang lang) {
  if (example.question.size() > max_question_bytes) throw Refusal(Refusal::TooLarge, "example-too-long");
  return ProblemMaker(example, lang).run();
}

}  // namespace misstep
