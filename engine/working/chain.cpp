#include "working/chain.hpp"

#include "base/strings.hpp"
#include "math/derivative.hpp"
#include "math/real_set.hpp"
#include "working/asides.hpp"
#include "working/cases.hpp"
#include "working/if_decided.hpp"
#include "working/line_text.hpp"
#include "working/mark_sheet.hpp"
#include "working/parameter_cases.hpp"
#include "working/quadratic.hpp"

namespace misstep {
namespace {

std::optional<int> letter_isolated_in(std::span<const Readings> lines) {
  const auto last =
      std::find_if(lines.rbegin(), lines.rend(), [](const Readings& each) { return !each.empty(); });
  return last != lines.rend() ? letter_isolated_by(last->front().formula) : std::nullopt;
}

class ChainJudge {
 public:
  ChainJudge(Following following, const std::optional<Line>& start,
             std::span<const WrittenSteps::Source> sources)
      : following_(std::move(following)),
        cases_(following_),
        parameters_(following_),
        sheet_(sources),
        last_sound_(start),
        above_(start),
        has_start_(start.has_value()),
        order_(start && start->has_derivative ? 1 : 0) {
    if (start) origin_ = start->formula;
  }

  void add(std::string_view text, Readings readings, std::span<const Readings> later) {
    if (trim(text).empty()) return sheet_.add(LineMark::Blank);
    if (above_ && above_->type == Line::Condition && take_as_case_on_parameter(readings, later)) return;
    // A note leaves the answer standing.
    if (readings.empty())
      return !is_mere_note(text) || !last_ ? leave("working.unread") : sheet_.add(LineMark::Unread);
    for (Line& line : readings) line = with_letters_filled(std::move(line));
    if (if_decided([&] { return take_as_no_step(readings[0], later); }) == true) return;
    if (!readings[0].beside.empty()) return leave("working.unread");
    if (if_decided([&] { return rejects_what_was_no_root(readings[0]); }) == true)
      readings[0].formula = readings[0].with_rejected.value();
    if (!above_) other_firsts_.assign(readings.begin() + 1, readings.end());
    bool undecided = false;
    for (Line& line : readings) {
      const std::optional<Follows> follows = if_decided([&] { return follows_above(line); });
      undecided = undecided || !follows;
      if (!follows || follows == Follows::No) continue;
      return accept(std::move(line), follows == Follows::WithMore);
    }
    if (above_ && !other_firsts_.empty() && if_decided([&] { return read_first_anew(readings); }) == true)
      return add(text, std::move(readings), later);
    Line& line = readings[0];
    const std::optional<bool> fits = if_decided([&] { return above_ && fits_otherwise(line, later); });
    if (fits == true) return;
    if (if_decided([&] { return blame_aside_behind(line); }) == true)
      return add(text, std::move(readings), later);
    if (undecided || may_be_sound(line, later) || ((!fits || follows_a_gap()) && may_be_a_case(line)))
      return leave("working.undecided");
    blame(line);
    go_on_from(std::move(line));
  }

  void leave(const char* why) {
    last_.reset();
    sheet_.add_unread(why);
  }

  Chain finish() {
    if (last_) {
      const Expr answer = cases_.answer(origin_, last_->formula);
      // "No solution" may speak of the last case or of them all, so a line is still wanted.
      const bool is_open =
          has_start_ && !last_->with_rejected && last_->formula.op == Op::Number && answer.op != Op::Number;
      last_->formula = answer;
      if (is_open) last_.reset();
    }
    const bool is_final = last_ && has_more_ && !sheet_.has_wrong() && is_solved(last_->formula);
    if (is_final && if_decided([&] { return has_extra_solution(); }) == true) {
      last_sound_ = before_last_;
      mark_wrong(last_index_, origin_, last_->formula, LineSlip{"extra-solution"});
    }
    Chain chain = std::move(sheet_).by_lines();
    chain.last_sound = std::move(last_sound_);
    chain.last = std::move(last_);
    return chain;
  }

 private:
  [[nodiscard]] Line with_letters_filled(Line line) const {
    line = asides_.with_definitions(std::move(line));
    const auto fill = [&] { return with_coefficients_of(above_.value().formula, line.formula, following_); };
    if (const auto filled = above_ ? if_decided(fill).value_or(std::nullopt) : std::nullopt)
      line.formula = *filled;
    return line;
  }

  /// Opens the case that the line supposes, and takes the line if it says no more. Where it is no such case,
  /// a reading that took it for one is dropped.
  bool take_as_case_on_parameter(Readings& readings, std::span<const Readings> later) {
    const auto open_case = [&] {
      const std::optional<Expr> range = parameters_.supposed_by(readings[0], origin_, later);
      if (!range) return false;
      above_ = parameters_.suppose(*range, above_.value());
      if (sheet_.has_wrong()) origin_ = above_->formula;
      return true;
    };
    if (is_system(origin_)) std::ranges::transform(readings, readings.begin(), with_supposed_value_joined);
    if (readings.empty() || if_decided(open_case) != true) {
      std::erase_if(readings, std::mem_fn(&Line::on_parameter));
      return false;
    }
    std::erase_if(readings,
                  [](const Line& line) { return !line.supposed || same_form(*line.supposed, line.formula); });
    for (Line& line : readings) line.supposed.reset();
    if (readings.empty()) sheet_.add(LineMark::Sound);
    return readings.empty();
  }

  /// Takes a line that only names a letter or opens a case, or is several asides in one.
  bool take_as_no_step(const Line& line, std::span<const Readings> later) {
    if (line.type == Line::Definition && line.beside.empty()) {
      asides_.define(line.formula, origin_);
      sheet_.add(LineMark::Sound);
      return true;
    }
    if (!line.beside.empty()) return take_as_aside(line, later);
    if (!above_ || above_->type != Line::Condition) return false;
    const std::optional<Expr> range = cases_.range_supposed_by(line, *above_, later);
    const bool says_no_more = range && same_form(*range, line.formula);
    if (!range) return false;
    // "when x < 3" may be an answer.
    const bool concludes =
        std::ranges::all_of(later, &Readings::empty) && !ends_at_changes_of_sign(line, origin_);
    if (says_no_more && line.supposed && (concludes || follows_above(line) == Follows::Yes)) return false;
    suppose(*range);
    if (says_no_more) sheet_.add(LineMark::Sound);
    return says_no_more;
  }

  void suppose(const Expr& range) {
    const std::optional<Line> divided = cases_.suppose(range, above_.value());
    if (divided) above_ = divided;
    if (divided && sheet_.has_wrong()) origin_ = divided->formula;
  }

  [[nodiscard]] bool rejects_what_was_no_root(const Line& line) const {
    return line.with_rejected && above_ && !following_.implies(*line.with_rejected, above_->formula);
  }

  bool take_as_aside(const Line& line, std::span<const Readings> later) {
    const std::optional<Expr> wanted =
        line.order > 0 ? if_decided([&] { return expression_above({.order = line.order}); }) : std::nullopt;
    const std::optional<LineMark> mark =
        asides_.take(line, {following_, origin_, above_.value(), later, wanted, sheet_.next()});
    if (!mark) return false;
    // A domain holds from here on.
    if (is_range(line) && is_equations(origin_) && letters_of(origin_) == letters_of(line.formula))
      suppose(line.formula);
    mark == LineMark::Wrong ? mark_wrong(sheet_.next(), line.formula, line.formula, LineSlip{"derivative"})
                            : sheet_.add(*mark);
    return true;
  }

  /// Takes a line that is no plain step, if it is an aside, one of several cases, a further equation of a
  /// system, or a condition on a discriminant.
  bool fits_otherwise(Line& line, std::span<const Readings> later) {
    const Line& above = above_.value();
    const auto take = [&](Follows follows) {
      if (follows != Follows::No) accept(std::move(line), follows == Follows::WithMore);
      return follows != Follows::No;
    };
    const auto start_anew = [&](const Expr& formula) {
      line.formula = origin_ = formula;
      return take(Follows::Yes);
    };
    if (line.type == Line::Condition && above.type == Line::Condition) {
      if (cases_.grants(line.formula)) {
        sheet_.add(LineMark::Sound);
        return true;
      }
      if (take(cases_.follows_here(origin_, above.formula, line.formula))) return true;
      if (const auto task =
              has_start_ ? std::nullopt : task_on_discriminant(line.formula, above.formula, following_)) {
        if (has_op(task->proviso, Op::Local)) cases_.suppose(task->proviso, line);
        return start_anew(task->condition);
      }
    }
    if (!cases_.fixes_signs_of(above.formula) && take_as_aside(line, later)) return true;
    const auto has_fewer_letters = [&](const Readings& each) {
      return !each.empty() && letters_of(each[0].formula).size() == 1;
    };
    const bool joins_system =
        !has_start_ && !sheet_.has_wrong() && same_form(origin_, above.formula) &&
        line.formula.op == Op::Equal && letters_of(origin_).size() > operands_of(Op::And, origin_).size() &&
        letters_of(line.formula).size() > 1 && std::ranges::any_of(later, has_fewer_letters);
    return joins_system ? start_anew(node(Op::And, origin_, line.formula))
                        : take(cases_.follows_as_one(origin_, above, line, later));
  }

  /// A line that was left unread may have named a letter, or opened a case.
  [[nodiscard]] bool follows_a_gap() const { return above_ && sheet_.has_unread() && !last_; }

  [[nodiscard]] bool may_be_a_case(const Line& line) const {
    const auto is_impossible = [&] {
      return following_.same_solutions(node(Op::And, origin_, line.formula), literal(0));
    };
    return is_condition(line.formula.op) && is_equations(origin_) && if_decided(is_impossible) != true;
  }

  /// Of a line that does not follow as it was read.
  [[nodiscard]] bool may_be_sound(const Line& line, std::span<const Readings> later) const {
    const auto is_new = [&](int slot) {
      return above_ && !uses(origin_, slot) && !uses(above_->formula, slot);
    };
    const bool rejects_all = line.with_rejected && line.formula.op == Op::Number;
    // What y = 2x + 1 implies where x > 3 is no step in solving it.
    const bool bounds = !following_.assumed.empty() && is_equations(origin_) && !is_equations(line.formula);
    return line.is_rough || rejects_all || bounds ||
           (line.is_bare && !std::ranges::all_of(later, &Readings::empty)) ||
           ((line.type == Line::Condition || follows_a_gap()) &&
            std::ranges::any_of(letters_of(line.formula), is_new));
  }

  bool blame_aside_behind(const Line& line) {
    const std::optional<Asides::Doubt> doubt = asides_.doubt_behind(line, following_);
    if (!doubt) return false;
    sheet_.mark_wrong(doubt->step, doubt->has_false_sum ? "arithmetic" : "",
                      ask_about_coefficients(sheet_.place_of(doubt->step), doubt->has_false_sum));
    go_on_from({Line::Condition, doubt->equation});
    return true;
  }

  /// After a wrong line, later ones are judged from it.
  void go_on_from(Line line) {
    const bool replaces_one = is_system(origin_) && !is_system(line.formula) && line.type == Line::Condition;
    origin_ = replaces_one ? node(Op::And, line.formula, origin_.args[0]) : line.formula;
    has_more_ = false;
    cases_.forget_solutions();
    asides_.forget_doubts();
    other_firsts_.clear();
    last_ = above_ = std::move(line);
  }

  /// Which way the first line was meant, as 1/2x may be in two, shows only in the second.
  bool read_first_anew(const Readings& readings) {
    const Line first = above_.value();
    for (const Line& other : std::exchange(other_firsts_, {})) {
      above_ = other;
      origin_ = other.formula;
      if (std::ranges::any_of(readings, [&](const Line& line) { return follows_above(line) != Follows::No; }))
        return true;
    }
    above_ = first;
    origin_ = first.formula;
    return false;
  }

  /// What an expression must equal: the line above, or its right side, or a derivative of that.
  [[nodiscard]] Expr expression_above(const Line& line) const {
    const Expr& formula = above_.value().formula;
    std::optional<Expr> value = formula.op == Op::Equal ? formula.args[1] : formula;
    if (is_condition(value->op) ||
        (formula.op == Op::Equal && (line.order == 0 || formula.args[0].op != Op::Local)) ||
        (line.order > 0 && line.order < order_))
      throw Undecided{};
    const std::vector<int> letters = letters_of(*value);
    const auto x = std::ranges::find(letters, line.by.empty() ? "x" : line.by,
                                     [&](int slot) { return following_.variables[slot].name; });
    if (x == letters.end() && !line.by.empty() && !letters.empty()) throw Undecided{};
    const int slot = x != letters.end() ? *x : letters.empty() ? 0 : letters[0];
    for (int order = order_; order < line.order && value; ++order) value = derivative_of(*value, slot);
    if (!value) throw Undecided{};
    return *value;
  }

  [[nodiscard]] Follows follows_above(const Line& line) const {
    if (line.type == Line::Condition) {
      if (above_ && above_->type != Line::Condition) {
        // A derivative is set to zero.
        if (order_ > 0 &&
            following_.same_solutions(node(Op::Equal, above_->formula, literal(0)), line.formula))
          return Follows::Yes;
        throw Undecided{};
      }
      return above_ ? following_.of_conditions(origin_, above_->formula, line.formula) : Follows::Yes;
    }
    const auto equals_it = [&](const Expr& side) { return following_.are_equal(side, line.formula); };
    return std::ranges::all_of(line.earlier, equals_it) && (!above_ || equals_it(expression_above(line)))
               ? Follows::Yes
               : Follows::No;
  }

  [[nodiscard]] bool has_extra_solution() const {
    const Expr& last = last_.value().formula;
    if (following_.same_solutions(origin_, last) || (cases_.supposes() && following_.implies(last, origin_)))
      return false;
    const std::vector<int> letters = letters_of(node(Op::And, origin_, last));
    // With other letters in it, a solution may be there for some of their values.
    return letters.size() == 1 && (!has_decimal(last) || solve(last, letters[0]).ends.size() >
                                                             solve(origin_, letters[0]).ends.size());
  }

  void accept(Line line, bool with_more) {
    if (line.runs_on) return leave("working.unread");
    if (!above_ || above_->type != line.type) origin_ = line.formula;
    if (above_) other_firsts_.clear();
    asides_.forget_doubts();
    if (line.type == Line::Condition) cases_.note(origin_, line.formula);
    has_more_ = has_more_ || with_more;
    order_ = std::max({order_, line.order, line.has_derivative ? 1 : 0});
    last_index_ = sheet_.next();
    sheet_.add(LineMark::Sound);
    before_last_ = last_sound_;
    if (!sheet_.has_wrong()) last_sound_ = line;
    if (!parameters_.is_special() || !last_) last_ = line;
    above_ = std::move(line);
  }

  void blame(const Line& line) {
    sheet_.has_wrong() ? sheet_.mark_wrong(sheet_.next()) : explain(line);
    order_ = std::max({order_, line.order, line.has_derivative ? 1 : 0});
  }

  void explain(const Line& line) {
    const bool within_line =
        !above_ ||
        (!line.earlier.empty() &&
         if_decided([&] { return following_.are_equal(expression_above(line), line.earlier[0]); }) == true);
    const auto settled_above = [&] {
      if (line.type != Line::Condition) return expression_above(line);
      const Expr& formula = above_.value().formula;
      return is_system(origin_) && is_system(line.formula) && !is_system(formula) ? origin_
                                                                                  : cases_.settled(formula);
    };
    const Expr above =
        within_line ? line.earlier.at(0)
                    : if_decided(settled_above)
                          .value_or(line.type == Line::Condition ? above_.value().formula : line.formula);
    const bool differentiates =
        (within_line && line.has_derivative) ||
        (line.type == Line::Expression && ((above_ && above_->has_derivative) || line.order > order_));
    const auto find_slip = [&] { return find_line_slip(above, line.formula, following_); };
    mark_wrong(sheet_.next(), above, line.formula,
               differentiates ? LineSlip{"derivative"} : if_decided(find_slip).value_or(std::nullopt));
  }

  void mark_wrong(std::size_t step, const Expr& above, const Expr& below,
                  const std::optional<LineSlip>& slip) {
    sheet_.mark_wrong(step, slip ? slip->kind : "",
                      ask_about(sheet_.place_of(step), above, below, slip, following_.variables));
  }

  Following following_;
  Cases cases_;
  ParameterCases parameters_;
  Asides asides_;
  MarkSheet sheet_;
  std::optional<Line> last_sound_;
  std::optional<Line> last_;
  std::optional<Line> above_;
  bool has_start_;
  int order_;  ///< of the derivative reached, so that f'(x) = … may name what is there already
  std::optional<Line> before_last_;
  std::size_t last_index_ = 0;
  Expr origin_;
  Readings other_firsts_;
  bool has_more_ = false;  ///< solutions have been added since the origin
};

}  // namespace

Chain judge_chain(std::span<const std::string> lines, const std::optional<Line>& start,
                  std::span<const Variable> variables, std::optional<int> unknown) {
  WrittenSteps steps = read_steps(lines, start, variables);
  ChainJudge judge({steps.variables, unknown ? unknown : letter_isolated_in(steps.readings)}, start,
                   steps.sources);
  // A step that has begun is bound by its own budgets, so this one only counts.
  const Budget effort(100 * chain_effort, Budget::Apart);
  for (std::size_t i = 0; i < steps.sources.size(); ++i) {
    if (effort.spent() > chain_effort) {
      judge.leave("working.undecided");
    } else {
      judge.add(steps.sources[i].text, std::move(steps.readings[i]),
                std::span(steps.readings).subspan(i + 1));
    }
  }
  return judge.finish();
}

}  // namespace misstep
