#include "tutor/tutor.hpp"

#include <ranges>
#include <set>
#include "answer/digits.hpp"
#include "answer/unbounded.hpp"
#include "base/catalogue.hpp"
#include "base/strings.hpp"
#include "grading/grade.hpp"
#include "grading/key.hpp"
#include "grading/posing.hpp"
#include "math/print.hpp"
#include "tutor/denial.hpp"
#include "tutor/setup.hpp"
#include "tutor/walk.hpp"
#include "working/arithmetic.hpp"
#include "working/derivation.hpp"
#include "working/marking.hpp"

namespace misstep {
namespace {

/// Composes one reply in one part.
class Tutor {
 public:
  Tutor(const Variant& variant, const Question& part, const History& history, HelpRule help)
      : variant_(variant),
        part_(part),
        history_(history),
        help_(help),
        waiting_(find_small_question(variant.problem(), part, waiting_question(history.turns, part.id))) {}

  Reply to_answer(const Action& action) {
    if (is_unfinished(variant_, part_, action.text, action.working)) return to_unfinished(action);
    reply_.result = grade_with_working(variant_, part_, action.text, action.working,
                                       other_answers(history_.turns, part_.id));
    const Result result = reply_.result;
    if (is_one_of(result.verdict, {Verdict::Invalid, Verdict::Pending})) return still_waiting();
    const auto has_this_value = [&](const Turn& turn) {
      return turn.is_answer() && turn.reply.result.value == result.value;
    };
    const Turn* same =
        last_turn([&](const Turn& turn) { return turn.is_answer() && is_repeat(turn, result); });
    if (same != nullptr && result.marks.empty() && same->reply.result.marks.empty()) return repeat_of(*same);
    // Only a new final answer is an attempt, whatever working comes with it.
    reply_.repeated = !is_accepted(result.verdict) &&
                      (same != nullptr || (!result.marks.empty() && last_turn(has_this_value) != nullptr));
    if (is_accepted(result.verdict)) {
      if (part_.form.offers_options() && last_turn(std::mem_fn(&Turn::is_answer)) != nullptr)
        add("tutor.first-pick");
    } else if (!result.sure_mistakes().empty()) {
      to_mistake(result);
    } else if (result.marks.empty() && !part_.form.is_formula() && !part_.form.is_picked() &&
               (result.unexplained() || !result.sure) && result.followed.empty()) {
      add("working.ask-for-it");
    }
    if (help_ != HelpRule::Off && result.unexplained() && result.followed.empty())
      walk_on("tutor.walk-begins");
    return reply_;
  }

  Reply to_unfinished(const Action& action) {
    const bool is_reply = invites_reply(history_.turns, part_.id);
    if (help_ == HelpRule::Off && !is_reply) return {.result = {.feedback = say({"working.finish-first"})}};
    reply_.result = grade_with_working(variant_, part_, action.text, action.working);
    if (is_reply && !part_.derivation) {
      // The working may be that of the answer before.
      Result traced =
          grade_with_working(variant_, part_, last_turn(std::mem_fn(&Turn::is_answer))->action.text,
                             action.working, other_answers(history_.turns, part_.id));
      if (traced.wrong_line > 0)
        reply_.result = {.verdict = Verdict::Incorrect,
                         .mistakes = traced.mistakes,
                         .slip = traced.slip,
                         .feedback = traced.feedback,
                         .marks = traced.marks,
                         .wrong_line = traced.wrong_line};
    }
    if (has_checked_line(reply_.result)) reply_.question = is_reply ? reply_id : check_id;
    return still_waiting();
  }

  Reply to_step_answer(const std::string& text) {
    if (!waiting_ && invites_reply(history_.turns, part_.id) && !part_.derivation && !trim(text).empty())
      return to_unfinished({.working = {text}});
    if (!waiting_) return {.result = {.feedback = say({"tutor.nothing-asked"})}};
    reply_.question = waiting_.question->id;
    reply_.result = grade(variant_, *waiting_.question, text, {}, part_.id);
    const Result result = reply_.result;
    if (result.verdict == Verdict::Invalid) return still_waiting();
    const Turn* missed = last_turn([&](const Turn& turn) {
      return turn.reply.question == reply_.question && turn.reply.result.verdict == Verdict::Incorrect;
    });
    if (is_accepted(result.verdict)) {
      if (waiting_.mistake != nullptr || missed != nullptr) {
        explain(result);
      } else if (!walk_on()) {
        add("tutor.walk-done");
      }
    } else if (missed != nullptr && missed->reply.asks == reply_.question && is_repeat(*missed, result)) {
      return repeat_of(*missed);
    } else if (missed != nullptr) {
      reply_.result.feedback = {};
      reveal(result);
    } else {
      to_first_miss(result);
    }
    return reply_;
  }

  Reply to_help(const Action& action) {
    if (part_.by_hand) return {.result = {.feedback = say({"tutor.no-more-help"})}};
    const Turn* written = last_turn([](const Turn& turn) { return !turn.action.working.empty(); });
    const Lines& working =
        !action.working.empty() || written == nullptr ? action.working : written->action.working;
    if (part_.derivation && !waiting_ && working.size() <= max_working_lines && help_with_lines(working))
      return reply_;
    if (!part_.derivation && working.size() <= max_working_lines)
      reached_ = steps_reached(working, variant_, part_);
    const Turn* last = last_turn(std::mem_fn(&Turn::is_answer));
    const Result result = last != nullptr && last->diagnosis_stands() ? last->reply.result : Result{};
    const Mistake* mistake =
        result.sure_mistakes().empty() ? nullptr : variant_.problem().find_mistake(result.mistakes.front());
    if (waiting_) {
      reply_.question = waiting_.question->id;
      reveal(result);
    } else if (mistake != nullptr && hints_seen(*mistake) < std::ssize(hints_for(*mistake, part_.id))) {
      give_hint(*mistake, hints_seen(*mistake) + 1, result);
    } else if (!walk_on("tutor.walk-begins", result.slip ? "step:" + result.slip->step : "")) {
      part_.form.offers_options() ? rule_out() : part_.form.is_picked() ? begin_word() : set_up();
    }
    return reply_;
  }

 private:
  /// Where attempts count, one mistake with more digits is no new attempt.
  [[nodiscard]] bool is_repeat(const Turn& turn, const Result& result) const {
    const Result& earlier = turn.reply.result;
    const bool same_mistake =
        help_ != HelpRule::Free && !result.sure_mistakes().empty() && earlier.sure && !part_.form.is_picked();
    return (earlier.value == result.value || same_mistake) && earlier.verdict == result.verdict &&
           earlier.mistakes == result.mistakes;
  }

  template <class Predicate>
  const Turn* last_turn(const Predicate& holds) const {
    const auto found = std::find_if(history_.turns.rbegin(), history_.turns.rend(), [&](const Turn& turn) {
      return turn.action.part == part_.id && holds(turn);
    });
    return found != history_.turns.rend() ? &*found : nullptr;
  }

  [[nodiscard]] int hints_seen(const Mistake& mistake) const {
    int seen = 0;
    for (const Turn& turn : history_.turns) {
      if (turn.reply.hinted == mistake.id) seen = std::max(seen, turn.reply.hint_level);
    }
    return seen == 0 && history_.hints_seen ? history_.hints_seen(mistake) : seen;
  }

  void add(const Wording& words) { reply_.result.feedback = join(reply_.result.feedback, words, "\n\n"); }
  void add(const std::string& key) { add(say({key})); }

  void ask(const SmallQuestion& small) {
    add(pose(variant_, small.question->ask, small.question));
    reply_.asks = small.question->id;
  }

  Reply still_waiting() {
    if (waiting_) reply_.asks = waiting_.question->id;
    return reply_;
  }

  Reply repeat_of(const Turn& turn) {
    Reply again = turn.reply;
    again.result.read_as = reply_.result.read_as;
    again.repeated = true;
    return again;
  }

  void give_hint(const Mistake& mistake, int level, const Result& result) {
    const Hint& hint = *hints_for(mistake, part_.id)[level - 1];
    Result made = result;
    if (made.mistakes.empty()) made.mistakes = {mistake.id};
    add(word_hint(hint, variant_, made));
    reply_.hinted = mistake.id;
    reply_.hint_level = level;
    if (hint.question) reply_.asks = hint.question->id;
  }

  void to_mistake(const Result& result) {
    const Mistake& mistake = *variant_.problem().find_mistake(result.mistakes.front());
    if (help_ == HelpRule::Free && ask_which(result)) return;
    const int available = static_cast<int>(hints_for(mistake, part_.id).size());
    const int level = std::min(help_ == HelpRule::Free ? hints_seen(mistake) + 1 : 1, available);
    if (level > 1) {
      reply_.result.feedback = result.wrong_line > 0
                                   ? say({"working.at-line", {{"line", std::to_string(result.wrong_line)}}})
                                   : Wording{};
      give_hint(mistake, level, result);
      return;
    }
    reply_.hinted = mistake.id;
    reply_.hint_level = level;
    if (level == 1 && !part_.form.is_picked()) {
      if (const auto& question = hints_for(mistake, part_.id).front()->question) reply_.asks = question->id;
    }
    if (help_ != HelpRule::Off && history_.reminder && !mistake.misconception.empty())
      add(history_.reminder(mistake));
  }

  /// When two explanations tie and nothing that the student has answered favours the first, asks a question
  /// that will.
  bool ask_which(const Result& result) {
    if (result.alternatives.empty() || result.alternatives.front().front() == result.mistakes.front())
      return false;
    const bool made_before = std::ranges::any_of(history_.turns, [&](const Turn& turn) {
      return turn.reply.result.sure && turn.reply.result.mistakes == result.mistakes &&
             turn.reply.result.alternatives.empty();
    });
    const SmallQuestion small =
        telling_question(variant_, part_, result.mistakes, result.alternatives.front());
    if (made_before || !small || is_settled(small)) return false;
    reply_.result.feedback = say({"tutor.which-of-two"});
    ask(small);
    return true;
  }

  void to_first_miss(const Result& result) {
    reply_.asks = reply_.question;
    if (result.sure_mistakes().empty()) {
      if (result.unexplained() && !waiting_.question->form.is_picked())
        reply_.result.feedback = say({"tutor.step-not-yet"});
    } else if (waiting_.mistake != nullptr && waiting_.mistake->id == result.mistakes.front()) {
      if (!waiting_.question->form.is_picked()) reply_.result.feedback = say({"tutor.same-idea"});
    } else {
      reply_.hinted = result.mistakes.front();
      reply_.hint_level = 1;
    }
  }

  void reveal(const Result& result) {
    add(say({"tutor.reveal"}, {{"answer", show_answer(variant_, *waiting_.question)}}));
    explain(result);
  }

  /// What follows a smaller question once it is settled: its lesson, then the part again.
  void explain(const Result& result) {
    add(fill(waiting_.step != nullptr ? waiting_.step->why : waiting_.question->solution, variant_.scope()));
    if (waiting_.mistake != nullptr &&
        waiting_.hint_level < std::ssize(hints_for(*waiting_.mistake, part_.id))) {
      const Turn* answered = last_turn(std::mem_fn(&Turn::is_answer));
      give_hint(*waiting_.mistake, waiting_.hint_level + 1,
                answered != nullptr ? answered->reply.result : result);
    }
    if (reply_.asks.empty()) add("tutor.try-again");
  }

  [[nodiscard]] bool is_settled(const SmallQuestion& small) const {
    const std::string& id = small.question->id;
    if (id == reply_.question ||
        (small.step != nullptr && contains(reached_, small.step - variant_.problem().notes.data())))
      return true;
    return std::ranges::any_of(history_.turns, [&](const Turn& turn) {
      const bool shown_by_a_part =
          turn.is_answer() && turn.reply.result.verdict == Verdict::Correct && rests_on_step(turn, small);
      return shown_by_a_part || (turn.reply.question == id && turn.reply.asks != id);
    });
  }

  [[nodiscard]] bool rests_on_step(const Turn& turn, const SmallQuestion& small) const {
    const Question* part = variant_.problem().find_part(turn.action.part);
    return part != nullptr &&
           std::ranges::any_of(steps_behind(part->answer, variant_.scope()),
                               [&](int step) { return &variant_.problem().notes[step] == small.step; });
  }

  /// Before the first pick, which is the one that is scored, it tells nothing.
  void rule_out() {
    if (last_turn(std::mem_fn(&Turn::is_answer)) == nullptr) return add("tutor.pick-first");
    const auto is_open = [&](const Option& option) {
      return !contains(right_options(variant_, part_), &option) &&
             last_turn([&](const Turn& turn) {
               return turn.reply.question == "option:" + option.id ||
                      (turn.is_answer() && turn.reply.result.value == option.id);
             }) == nullptr;
    };
    const auto wrong = std::ranges::find_if(part_.options, is_open);
    reply_.question = wrong != part_.options.end() ? "option:" + wrong->id : setup_id;
    if (wrong == part_.options.end())
      return add(right_options(variant_, part_).size() > 1 ? "tutor.rest-apply" : "tutor.one-left");
    add(join(say({"tutor.ruled-out"}, {{"option", fill(wrong->text, variant_.scope())}}),
             fill(wrong->hint, variant_.scope())));
  }

  /// Where a wrong line has gone wrong, and then what to do with the last sound one; each once.
  bool help_with_lines(const Lines& working) {
    const Chain chain = judge_derivation(working, variant_, part_);
    const bool is_marked = last_turn([&](const Turn& turn) {
                             return turn.action.working == working && turn.reply.result.wrong_line > 0;
                           }) != nullptr;
    const Wording next = chain.last_sound ? next_move(*chain.last_sound, part_) : Wording{};
    for (const Wording& words :
         {chain.wrong && !is_marked ? chain.question : Wording{}, chain.closer, next}) {
      const std::string id = "working:" + words.in(Lang::En);
      if (words.empty() || last_turn([&](const Turn& turn) { return turn.reply.question == id; }) != nullptr)
        continue;
      reply_.question = id;
      add(words);
      return true;
    }
    return false;
  }

  void begin_word() {
    Wording start = show_answer(variant_, part_);
    for (std::string& word : start.versions)
      word.erase(std::find_if(word.begin() + (word.empty() ? 0 : 1), word.end(), starts_character),
                 word.end());
    reply_.question = setup_id;
    add(say({"tutor.word-begins"}, {{"start", start}}));
  }

  /// With no step left to ask, lays out the last few that the student has reached, and what to do with them.
  void set_up() {
    constexpr std::size_t most = 3;
    const std::vector<SmallQuestion> walk = walk_to(variant_, part_);
    Wording reached;
    for (const SmallQuestion& small : std::span(walk).last(std::min(most, walk.size()))) {
      if (small.step == nullptr) continue;
      reached = join(reached,
                     say({"tutor.reached-step"}, {{"step", fill(small.step->name, variant_.scope())},
                                                  {"answer", show_answer(variant_, *small.question)}}),
                     "; ");
    }
    if (!reached.empty()) add(say({"tutor.reached"}, {{"steps", reached}}));
    const std::vector<Expr> calculation = last_calculation(variant_, part_);
    if (calculation.empty()) return add("tutor.no-more-help");
    reply_.question = setup_id;
    if (stand_in_for({calculation[0]})) return add("tutor.no-finite-value");
    if (calculation.size() == 1 && written_number(calculation[0])) return add("tutor.nothing-to-work-out");
    std::string lines;
    for (const Expr& component : calculation) lines += "$$" + to_latex(component) + "$$\n";
    const bool is_rewritten = part_.form.amount_rules().written_as != WrittenAs::Anything;
    add(say({calculation.size() > 1                            ? "tutor.last-calculations"
             : is_rewritten || is_condition(calculation[0].op) ? "tutor.last-rewriting"
                                                               : "tutor.last-calculation",
             {{"calculation", lines}}}));
  }

  /// Asks the first question of the walk that is still open, or `preferred` if that is one of them.
  bool walk_on(const std::string& opening_words = "", const std::string& preferred = "") {
    std::vector<SmallQuestion> open = walk_to(variant_, part_);
    std::erase_if(open, [this](const SmallQuestion& small) { return is_settled(small); });
    if (open.empty()) return false;
    std::ranges::stable_partition(
        open, [&](const SmallQuestion& small) { return small.question->id == preferred; });
    if (!opening_words.empty()) add(opening_words);
    ask(open.front());
    return true;
  }

  const Variant& variant_;
  const Question& part_;
  const History& history_;
  HelpRule help_;
  SmallQuestion waiting_;
  std::vector<int> reached_;  ///< the steps that the working shows
  Reply reply_;
};

}  // namespace

std::vector<Turn> take_idle_turns(const Problem& problem, std::vector<Turn>& turns) {
  std::set<std::string> answered;
  std::vector<Turn> kept;
  std::vector<Turn> idle;
  for (Turn& turn : std::views::reverse(turns)) {
    const bool superseded =
        turn.action.move == Move::Answer &&
        (turn.is_answer() ? !answered.insert(turn.action.part).second : answered.contains(turn.action.part));
    const Result& result = turn.reply.result;
    const Question* part = problem.find_part(turn.action.part);
    const bool told = is_accepted(result.verdict) || (part != nullptr && part->form.is_picked()) ||
                      !result.mistakes.empty() || turn.denial != Denial::None || turn.is_for_the_teacher() ||
                      turn.overridden || turn.reply.hint_level > 0 || turn.is_unfinished();
    (superseded && !told ? idle : kept).push_back(std::move(turn));
  }
  turns = std::vector(std::make_move_iterator(kept.rbegin()), std::make_move_iterator(kept.rend()));
  return idle;
}

Reply respond(const Variant& variant, const Action& action, const History& history, HelpRule help) {
  if (action.move == Move::GiveUp) return {.result = {.feedback = say({"tutor.gave-up"})}};
  const Budget budget(opening_effort);
  if (action.move == Move::Reflect)
    return {.result = {.feedback = fill(variant.problem().reflection.value().model_answer, variant.scope())}};
  if (action.move == Move::Deny) {
    const Turn* denied = denied_by(action, history.turns);
    return denied != nullptr ? respond_to_denial(variant, action, *denied, history.turns)
                             : Reply{.result = {.feedback = say({"tutor.nothing-asked"})}};
  }
  Tutor tutor(variant, part_named(variant.problem(), action.part), history, help);
  if (action.move == Move::Answer) return tutor.to_answer(action);
  if (action.move == Move::StepAnswer) return tutor.to_step_answer(action.text);
  if (action.move == Move::Help) return tutor.to_help(action);
  return {.result = {.feedback = say({"tutor.skipped"})}};
}

}  // namespace misstep
