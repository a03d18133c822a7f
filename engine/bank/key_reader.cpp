#include "answer/words.hpp"
#include "bank/loading.hpp"
#include "base/strings.hpp"
#include "math/arrays.hpp"
#include "math/budget.hpp"
#include "math/formula_parser.hpp"

namespace misstep::loading {
namespace {

/// What `formula` comes to on the course's numbers, with its lists expanded.
Expr shape_of(const Expr& formula, const Problem& problem) {
  std::vector<double> given;
  for (const Given& each : problem.given) given.push_back(each.value);
  try {
    const Budget budget(opening_effort);
    return expanded(formula, {problem.steps, given, {}});
  } catch (const OverBudget&) {
    return node(Op::Name);
  }
}

/// Each knows the slot of the step that it is an entry of.
std::vector<Expr> entries_by_place(const Expr& whole, const Expr& shape) {
  if (!is_list(shape)) return {whole};
  std::vector<Expr> entries;
  for (std::size_t i = 0; i < shape.args.size(); ++i) {
    Expr item = node(Op::Item, whole, literal(static_cast<double>(i + 1)));
    item.slot = whole.slot;
    std::ranges::move(entries_by_place(item, shape.args[i]), std::back_inserter(entries));
  }
  return entries;
}

double read_signed_share(Yaml value) {
  if (!value.text().starts_with('-')) return read_share(value);
  value.scalar.erase(0, 1);
  return -read_share(value);
}

class KeyReader {
 public:
  KeyReader(const Yaml& map, Problem& problem, Question& question)
      : map_(map), answer_(map.at("answer")), problem_(problem), question_(question) {}

  void operator()(NumberKind& /*kind*/) { add_component(answer_); }

  void operator()(ExpressionKind& kind) {
    kind.variables = read_variables(map_.at("variables"));
    add_component(answer_);
  }

  void operator()(EquationKind& kind) {
    kind.variables = read_variables(map_.at("variables"));
    add_component(answer_);
  }

  void operator()(SetKind& kind) {
    if (const Yaml* variables = map_.find("variables")) kind.variables = read_variables(*variables);
    if (kind.variables.size() > 1 || kind.variables[0].domain)
      map_.at("variables").fail(complaint("one-letter"));
    // A given may be called x, where the set is only a list.
    const bool is_taken =
        map_.find("variables") == nullptr && std::ranges::count(problem_.steps, "x", &Step::name) > 0;
    question_.answer.push_back(as_step(answer_, is_taken ? Names{} : letters()));
  }

  void operator()(NormalKind& /*kind*/) {
    answer_.allow_keys({"mean", "variance"});
    for (const char* key : {"mean", "variance"}) add_component(answer_.at(key));
  }

  void operator()(VectorKind& kind) {
    if (const Yaml* variables = map_.find("variables")) kind.variables = read_variables(*variables);
    if (answer_.shape == Yaml::List) {
      for (const Yaml& item : answer_.items) add_component(item);
    } else if (is_matrix(add_entries())) {
      answer_.fail(complaint("short-vector"));
    }
    kind.length = question_.answer.size();
    if (kind.length < 2) answer_.fail(complaint("short-vector"));
  }

  void operator()(MatrixKind& kind) {
    if (const Yaml* variables = map_.find("variables")) kind.variables = read_variables(*variables);
    const Expr shape = add_entries();
    if (!is_matrix(shape) || std::max(shape.args.size(), shape.args[0].args.size()) > max_matrix_side)
      answer_.fail(complaint("not-a-matrix", {{"most", std::to_string(max_matrix_side)}}));
    kind.rows = shape.args.size();
    kind.columns = shape.args[0].args.size();
  }

  void operator()(ChemicalKind& kind) {
    if (answer_.shape != Yaml::Map) return read_whole_formula(kind);
    Names known(words("element").begin(), words("element").end());
    for (const auto& [key, count] : answer_.entries()) {
      if (key.scalar == "charge") continue;
      kind.elements.push_back(read_known(key, known, "no-element"));
      add_component(count);
    }
    const Yaml* charge = answer_.find("charge");
    charge != nullptr ? add_component(*charge) : question_.answer.push_back(literal(0));
    question_.answer.push_back(literal(0));
  }

  void operator()(ChoiceKind& kind) {
    Names ids;
    for (const auto& [key, value] : map_.at("options").entries())
      ids.push_back(add_option(kind, read_id(key), value).id);
    if (ids.size() < 2) map_.at("options").fail(complaint("few-options"));
    question_.shuffled = map_.find("shuffle") != nullptr && map_.at("shuffle").flag();
    kind.all_or_nothing = map_.find("all_or_nothing") != nullptr && map_.at("all_or_nothing").flag();
    question_.answer.assign(ids.size(), literal(0));
    const auto condition_of = [&](const Yaml& id) -> Expr& {
      return question_.answer[std::ranges::find(ids, read_known(id, ids, "no-option")) - ids.begin()];
    };
    if (answer_.shape == Yaml::Map) {
      for (const auto& [id, condition] : answer_.entries())
        condition_of(id) = read_formula(condition, problem_);
      return;
    }
    for (const Yaml& id : kind.ticks ? answer_.list() : std::span(&answer_, 1)) condition_of(id) = literal(1);
  }

  void operator()(TextKind& kind) {
    if (const Yaml* match = map_.find("match"))
      kind.match = read_known(*match, {"spelling", "spelling-and-case"}, "no-such-value") == "spelling"
                       ? TextKind::Match::Spelling
                       : TextKind::Match::SpellingAndCase;
    if (map_.find("options") != nullptr) return (*this)(static_cast<ChoiceKind&>(kind));
    add_option(kind, "right", answer_);
    question_.answer = {literal(1)};
  }

  /// They speak of the answer as `yours`, a step that is there only while they are read.
  void read_conditions(const Yaml& conditions) {
    question_.yours = add_hidden_step(problem_, {"yours", letters(), literal(0)}, {});
    problem_.steps.back().name = "yours";
    for (const Yaml& item : conditions.list()) {
      if (item.shape == Yaml::Map) item.allow_keys({"holds", "hint", "mistake"});
      const Yaml& formula = item.shape == Yaml::Map ? item.at("holds") : item;
      Option& condition = question_.conditions.emplace_back(Option{
          .id = "", .text = {}, .place = item.place(), .holds = read_formula(formula, problem_, letters())});
      if (!is_condition(condition.holds.op)) formula.fail(complaint("not-a-condition"));
      if (!any_node(condition.holds,
                    [&](const Expr& part) { return part.op == Op::Step && part.slot == question_.yours; }))
        formula.fail(complaint("condition-without-yours"));
    }
    problem_.steps.back().name = " yours";
    for (std::size_t i = 0; i < question_.conditions.size(); ++i)
      read_reply(conditions.list()[i], question_.conditions[i]);
  }

 private:
  [[nodiscard]] Names letters() const {
    Names names;
    for (const Variable& variable : question_.form.variables()) names.push_back(variable.name);
    return names;
  }

  /// A formula that is more than a step's name becomes a step itself, so that a slip can be found in it.
  Expr as_step(const Yaml& value, const Names& variables) {
    Expr formula = read_formula(value, problem_, variables);
    if (formula.op == Op::Step &&
        std::ranges::count(formula.args, Op::Local, &Expr::op) == std::ssize(formula.args))
      return formula;
    const int step =
        add_hidden_step(problem_, {question_.id, variables, std::move(formula)}, {.place = value.place()});
    return call_of(problem_.steps, step);
  }

  void add_component(const Yaml& value) {
    if (value.shape == Yaml::Map && value.find("mean") != nullptr) value.fail(complaint("needs-normal-kind"));
    if (value.shape == Yaml::List) value.fail(complaint("list-for-one"));
    question_.answer.push_back(as_step(value, letters()));
  }

  Expr add_entries() {
    const Expr whole = as_step(answer_, letters());
    Expr shape = shape_of(whole, problem_);
    question_.answer = entries_by_place(whole, shape);
    return shape;
  }

  void read_whole_formula(ChemicalKind& kind) {
    try {
      kind.fit(answer_.text());
      for (Component& count : kind.read(answer_.text()).components)
        question_.answer.push_back(std::move(count.value));
    } catch (const Unreadable& unreadable) {
      answer_.fail({say(unreadable.why), {}});
    }
  }

  void read_reply(const Yaml& value, Option& option) const {
    option.hint = read_optional_text(value, "hint", problem_);
    if (const Yaml* mistake = value.find("mistake")) {
      option.mistake = read_id(*mistake);
      option.place = mistake->place();
    }
  }

  /// A word that is typed may have a list of spellings, of which the first is shown.
  const Option& add_option(ChoiceKind& kind, const std::string& id, const Yaml& value) {
    const bool annotated =
        value.find("text") != nullptr || value.find("mistake") != nullptr || value.find("hint") != nullptr;
    if (annotated) value.allow_keys({"text", "mistake", "hint", "credit"});
    const Yaml& text = annotated ? value.at("text") : value;
    const std::span<const Yaml> spellings =
        question_.form.offers_options() || text.items.empty() ? std::span(&text, 1) : text.list();
    Option& option = question_.options.emplace_back(
        Option{.id = id, .text = read_text(spellings[0], problem_), .place = value.place()});
    read_reply(value, option);
    std::vector<std::string>& wordings = kind.options.emplace_back(ChoiceKind::Option{id, {}}).wordings;
    if (const Yaml* credit = value.find("credit")) kind.options.back().credit = read_signed_share(*credit);
    for (const Yaml& spelling : spellings) {
      for (const auto& pieces : read_text(spelling, problem_).versions) {
        if (pieces.size() == 1) wordings.push_back(pieces[0].words);
        if (pieces.size() > 1 && !question_.form.offers_options()) spelling.fail(complaint("blank-in-word"));
      }
    }
    return option;
  }

  const Yaml& map_;
  const Yaml& answer_;
  Problem& problem_;
  Question& question_;
};

}  // namespace

std::vector<Variable> read_variables(const Yaml& declared) {
  std::vector<Variable> variables;
  const bool has_ranges = declared.shape == Yaml::Map;
  for (const Yaml& key : has_ranges ? declared.keys : declared.list()) {
    if (!is_formula_name(key.text())) key.fail(complaint("bad-variable", {{"name", key.scalar}}));
    variables.push_back({key.scalar});
    if (!has_ranges) continue;
    const Yaml& range = declared.at(key.scalar);
    range.allow_keys({"from", "to", "whole"});
    const Domain domain{range.at("from").number(), range.at("to").number(),
                        range.find("whole") != nullptr && range.at("whole").flag()};
    if (domain.from >= domain.to) range.fail(complaint("backward-range"));
    variables.back().domain = domain;
  }
  if (variables.empty() || variables.size() > max_parameters)
    declared.fail(complaint("variable-count", {{"most", std::to_string(max_parameters)}}));
  return variables;
}

void read_key(const Yaml& map, Problem& problem, Question& question) {
  KeyReader reader(map, problem, question);
  std::visit(reader, question.form.kind);
  if (const Yaml* conditions = map.find("conditions")) reader.read_conditions(*conditions);
}

void fit_to_list(Question& question, const Problem& problem) {
  if (question.answer.empty() || !question.form.variables().empty()) return;
  const Expr whole = question.answer[0];
  const Expr shape = shape_of(whole, problem);
  if (!is_list(shape)) return;
  const auto reformed = [&](auto kind) {
    kind.unit = question.form.unit();
    question.form.kind = std::move(kind);
  };
  if (has_op(problem.steps[whole.slot].formula, Op::Roots) || shape.args.size() < 2)
    return reformed(SetKind());
  question.answer = entries_by_place(whole, shape);
  is_matrix(shape) ? reformed(MatrixKind{{}, shape.args.size(), shape.args[0].args.size()})
                   : reformed(VectorKind{{}, shape.args.size()});
}

}  // namespace misstep::loading
