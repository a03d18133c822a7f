#include "grading/revision.hpp"

#include "base/catalogue.hpp"
#include "base/strings.hpp"
#include "grading/key.hpp"
#include "grading/variants.hpp"

namespace misstep {
namespace {

[[noreturn]] void refuse_change(const std::string& key, const std::string& name) {
  throw ChangedQuestion({key, {{"name", name}}});
}

std::vector<int> steps_in_texts(const Problem& problem) {
  std::vector<Expr> blanks;
  const auto add = [&](const Text& text) {
    for (const auto& pieces : text.versions) {
      for (const Text::Piece& piece : pieces) blanks.push_back(piece.formula);
    }
  };
  add(problem.background);
  add(problem.statement);
  for (const Question& part : problem.parts) {
    add(part.ask);
    for (const Option& option : part.options) add(option.text);
  }
  return steps_behind(blanks, {problem.steps, {}, {}});
}

/// Those that are drawn before anything is solved.
std::vector<int> steps_in_figures(const Problem& problem) {
  std::vector<Expr> drawn;
  for (const Figure& figure : problem.figures) {
    for (const Panel& panel : figure.panels) {
      for (const Mark& mark : panel.marks) {
        if (figure.after.empty() && panel.after.empty() && mark.after.empty() && mark.yours.empty())
          drawn.insert(drawn.end(), mark.at.begin(), mark.at.end());
      }
    }
  }
  return steps_behind(drawn, {problem.steps, {}, {}});
}

bool is_typing_error(std::string_view a, std::string_view b) {
  const auto is_long_word = [](std::string_view word) {
    return word.size() >= 4 && std::ranges::all_of(word, is_letter);
  };
  if (!is_long_word(a) || !is_long_word(b) || std::max(a.size(), b.size()) < 5) return false;
  return edit_distance(a, b) <= (std::ranges::is_permutation(a, b) ? 2U : 1U);
}

std::vector<std::string> words_of(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  std::vector<std::string> words;
  for (std::string_view word : split(text, ' ')) {
    word = word.substr(0, word.find_last_not_of(".,?:;") + 1);
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

bool same_words(const Text& old, const Variant& seen, const Text& edited, const Variant& today) {
  const Wording before = fill(old, seen.scope());
  const Wording after = fill(edited, today.scope());
  return std::ranges::all_of(languages, [&](Lang lang) {
    return std::ranges::equal(
        words_of(before.in(lang)), words_of(after.in(lang)),
        [](const std::string& a, const std::string& b) { return a == b || is_typing_error(a, b); });
  });
}

/// A part may rest on what the parts before it say.
bool same_texts(const Question& old, const Variant& seen, const Question& edited, const Variant& today) {
  const auto same = [&](const Text& a, const Text& b) { return same_words(a, seen, b, today); };
  for (const Question* earlier = seen.problem().parts.data(); earlier <= &old; ++earlier) {
    const Question* twin = today.problem().find_part(earlier->id);
    if (twin != nullptr && !same(earlier->ask, twin->ask)) return false;
  }
  return same(seen.problem().background, today.problem().background) &&
         same(seen.problem().statement, today.problem().statement) &&
         std::ranges::all_of(old.options,
                             [&](const Option& option) {
                               const auto twin = std::ranges::find(edited.options, option.id, &Option::id);
                               return twin != edited.options.end() && same(option.text, twin->text);
                             }) &&
         std::ranges::all_of(right_options(today, edited), [&](const Option* right) {
           return std::ranges::count(old.options, right->id, &Option::id) > 0;
         });
}

bool same_unit(const AnswerUnit& a, const AnswerUnit& b) {
  if (!a.measure || !b.measure)
    return std::ranges::find_first_of(a.spellings, b.spellings) != a.spellings.end();
  return a.measure->dimension == b.measure->dimension && a.measure->zero == b.measure->zero &&
         nearly_equal(evaluate(a.measure->size), evaluate(b.measure->size));
}

bool same_key(const std::string& part, const Variant& a, const Variant& b) {
  const Question* first = a.problem().find_part(part);
  const Question* second = b.problem().find_part(part);
  if (first == nullptr) return false;
  if (first->form.is_picked()) return write_answer(a, *first) == write_answer(b, *second);
  return same_values(Replay(a.scope(), *first).values(), Replay(b.scope(), *second).values());
}

}  // namespace

ChangedQuestion::ChangedQuestion(Message reason)
    : std::runtime_error(say(reason, Lang::En)), why(std::move(reason)) {}

Variant carry_over(const Variant& old, const std::shared_ptr<const Scheme>& scheme) {
  const Problem& before = old.problem();
  const Problem& after = scheme->problem;
  const std::vector<std::string> old_names = before.given_names();
  const std::vector<std::string> names = after.given_names();
  Variant carried{scheme, course_numbers(after)};
  for (std::size_t i = 0; i < names.size(); ++i) {
    const int place = static_cast<int>(std::ranges::find(old_names, names[i]) - old_names.begin());
    const bool varies = after.given[i].count > 1;
    if (place == std::ssize(old_names)) {
      if (varies) refuse_change("grade.changed-given", names[i]);
    } else if (old.given[place] != carried.given[i]) {
      if (varies || before.given[place].count > 1 || contains(steps_in_texts(before), place)) {
        carried.given[i] = old.given[place];
      } else if (contains(steps_in_figures(before), place)) {
        refuse_change("grade.changed-figure", names[i]);
      }
    }
  }
  // A number that was drawn for the student and has gone may live on, as a constant, under another name.
  for (std::size_t i = 0; i < old_names.size(); ++i) {
    const bool replaced =
        std::ranges::any_of(names, [&](const std::string& name) { return !contains(old_names, name); });
    if (before.given[i].count > 1 && !contains(names, old_names[i]) && replaced)
      refuse_change("grade.changed-lost", old_names[i]);
  }
  return carried;
}

void require_same_question(const std::string& part, const Variant& seen, const Variant& in_force,
                           const Variant& today) {
  const Question* old = seen.problem().find_part(part);
  const Question* edited = today.problem().find_part(part);
  if (old == nullptr || edited == nullptr) refuse_change("grade.changed-part", part);
  const Form& box = old->form;
  const Form& new_box = edited->form;
  if (box.name() != new_box.name() || box.component_names() != new_box.component_names() ||
      !std::ranges::is_permutation(box.variables(), new_box.variables(), {}, &Variable::name,
                                   &Variable::name))
    refuse_change("grade.changed-kind", part);
  const bool key_stands = same_key(part, in_force, today);
  // A quantity is typed with its unit. Any other number was read in the unit of its box.
  const bool unit_stands =
      box.unit() ? new_box.unit() && same_unit(*box.unit(), *new_box.unit()) : !new_box.unit() || key_stands;
  if (!box.amount_rules().needs_unit && !unit_stands) refuse_change("grade.changed-unit", part);
  if (!key_stands && !same_texts(*old, seen, *edited, today)) refuse_change("grade.changed-words", part);
}

}  // namespace misstep
