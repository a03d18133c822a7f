#include "importing/stack/scoring.hpp"

#include <cmath>

#include "importing/answers.hpp"
#include "importing/skip.hpp"

namespace misstep::importing {
namespace {

constexpr std::size_t unforeseen = -1;

/// A kind of answer to one box: which value it has, and the strictest demand that it meets.
struct Guess {
  std::size_t answer = unforeseen;
  double meets = 0;
};

using Guesses = std::map<std::size_t, Guess>;

bool is_near(double a, double b) { return std::abs(a - b) < 1e-6; }

class Scorer {
 public:
  Scorer(std::span<Box> all, const std::vector<std::size_t>& boxes, const std::vector<const Tree*>& trees,
         const ReadFeedback& read)
      : all_(all), boxes_(boxes), trees_(trees), read_(read), workings_(*trees[0]->maxima.workings) {}

  bool run() {
    for (const std::size_t box : boxes_) list_answers(box);
    if (boxes_.size() == 1) choose_best_key(boxes_[0]);
    for (const std::size_t box : boxes_) right_[box] = {all_[box].key};
    full_ = score(right_);
    if (full_ <= 0) throw Skip("no-right-answer");
    double sum = 0;
    for (const std::size_t box : boxes_) sum += all_[box].weight = full_ - score(with(box, worst(box)));
    together_ = !is_near(sum, full_);
    for (const std::size_t box : boxes_) {
      if (all_[box].weight <= 0 || (together_ && !is_near(all_[box].weight, full_)))
        throw Skip("joint-marking");
      find_demand(box);
      find_credits(box);
    }
    Guesses guesses;
    confirm(guesses, 0, together_ ? full_ : 0);
    return together_;
  }

 private:
  [[nodiscard]] std::vector<const Check*> checks_on(std::size_t box) const {
    std::vector<const Check*> found;
    for (const Tree* tree : trees_)
      std::ranges::copy_if(tree->checks(), std::back_inserter(found),
                           [box](const Check* check) { return check->box == box; });
    return found;
  }

  double alike(const Box& box, Value a, Value b) {
    for (Value* value : {&a, &b}) {
      if (box.type == "checkbox" && value->type == Value::List) value->type = Value::Set;
      if (!box.letter.empty() && value->type == Value::Formula)
        value->formula =
            called("derivative", {node(Op::Add, value->formula, letter(box.letter)), letter(box.letter)});
    }
    return agreement(a, b, workings_);
  }

  void list_answers(std::size_t index) {
    Box& box = all_[index];
    const std::vector<const Check*> checks = checks_on(index);
    for (const Check* check : checks) {
      if (!check->letter.empty() && (check == checks[0] || !check->demand.is_of_slope()))
        box.letter = check->letter;
      if (check->as_set && box.type != "checkbox") throw Skip("list-as-set");
    }
    const bool is_picked = box.type == "dropdown" || box.type == "radio";
    for (const Value& option : is_picked ? options_of(box) : std::vector<Value>())
      box.answers.push_back({option.items[0]});
    for (const Check* check : checks) {
      if (!check->expected) continue;
      const auto is_it = [&](const Box::Foreseen& each) {
        return alike(box, each.value, *check->expected) == 1;
      };
      const std::size_t place = std::ranges::find_if(box.answers, is_it) - box.answers.begin();
      const auto is_at_times = [&](const Box::Foreseen& each) {
        return alike(box, each.value, *check->expected) > 0;
      };
      if (is_picked && place == box.answers.size() && std::ranges::any_of(box.answers, is_at_times))
        throw Skip("choice-varies");
      if (!is_picked && place == box.answers.size()) box.answers.push_back({*check->expected});
      if (place < box.answers.size()) answer_of_[check] = place;
    }
    if (box.answers.empty()) {
      // Whatever stopped its nodes from being understood is the reason.
      for (const Tree* tree : trees_) static_cast<void>(tree->outcome([](const Check&) { return true; }));
      throw Skip("own-marking");
    }
    const auto is_model = [&](std::size_t place) {
      return is_picked ? workings_.constant(options_of(box)[place].items[1].formula) == 1
                       : alike(box, box.answers[place].value, box.model) == 1;
    };
    for (std::size_t place = box.answers.size(); place-- > 0;) box.key = is_model(place) ? place : box.key;
  }

  /// The tree, and not the model answer, is what marks the students.
  void choose_best_key(std::size_t index) {
    Box& box = all_[index];
    for (std::size_t place = 0; place < box.answers.size(); ++place) {
      if (score({{index, {place}}}) > score({{index, {box.key}}})) box.key = place;
    }
  }

  [[nodiscard]] Tree::Outcome outcome(const Tree& tree, const Guesses& guesses) const {
    return tree.outcome([&](const Check& check) -> std::optional<bool> {
      const Guess& guess = guesses.at(check.box);
      if (!check.expected)
        return guess.answer == all_[check.box].key ? std::optional(guess.meets == 0) : std::nullopt;
      return answer_of_.contains(&check) && answer_of_.at(&check) == guess.answer &&
             check.demand.looseness() >= guess.meets;
    });
  }

  [[nodiscard]] double score(const Guesses& guesses) const {
    double sum = 0;
    for (const Tree* tree : trees_) sum += tree->weight * outcome(*tree, guesses).score;
    return sum;
  }

  [[nodiscard]] Guesses with(std::size_t box, Guess guess) const {
    Guesses guesses = right_;
    guesses[box] = guess;
    return guesses;
  }

  /// A choice can have no answer but its options.
  [[nodiscard]] std::vector<Guess> guesses_for(std::size_t index) const {
    const Box& box = all_[index];
    std::vector<Guess> guesses;
    for (std::size_t place = 0; place < box.answers.size(); ++place) guesses.push_back({place});
    if (!box.is_choice() || box.answers.size() == 1) guesses.emplace_back();
    return guesses;
  }

  [[nodiscard]] Guess worst(std::size_t box) const {
    return all_[box].is_choice()
               ? std::ranges::min(guesses_for(box), {}, [&](Guess guess) { return score(with(box, guess)); })
               : Guess{};
  }

  [[nodiscard]] double credit(std::size_t box, Guess guess) const {
    const double share = 1 - (full_ - score(with(box, guess))) / all_[box].weight;
    if (share < -1e-6 || share > 1 + 1e-6) throw Skip("joint-marking");
    return std::round(share * 1e6) / 1e6;
  }

  /// The loosest of the demands on the key that still earns everything. Less must earn nothing.
  void find_demand(std::size_t index) {
    Box& box = all_[index];
    std::map<double, Demand> demands;
    for (const Check* check : checks_on(index)) {
      if (check->expected && (!answer_of_.contains(check) || answer_of_.at(check) != box.key)) continue;
      if (demands.try_emplace(check->demand.looseness(), check->demand).first->second != check->demand)
        throw Skip("own-form");
    }
    bool is_rounded = false;
    for (const auto& [looseness, demand] : demands) {
      const double earned = credit(index, {box.key, looseness});
      if (earned == 1 && is_rounded) throw Skip("own-form");
      if (earned == 1) box.demand = demand;
      if (earned > 0 && earned < 1 && !box.demand.keys.contains("needs_constant"))
        throw Skip("credit-for-form");
      if (earned < 1) box.without_constant = std::max(box.without_constant, earned);
      if (earned < 1 && !feedback(index, {box.key, looseness}).empty())
        trees_[0]->maxima.sketch->notes.insert("form-feedback");
      is_rounded = demand.keys.contains("decimals") || demand.keys.contains("significant_figures");
    }
    if (box.is_choice() || box.type == "checkbox") box.demand = {};
  }

  Wording feedback(std::size_t index, Guess guess) {
    Wording all;
    for (const Tree* tree : trees_) {
      const Tree::Outcome reached = outcome(*tree, with(index, guess));
      if (reached.loses_feedback) tree->maxima.sketch->notes.insert("feedback");
      Maxima scope = tree->maxima;
      for (const std::size_t other : boxes_) {
        const std::size_t answer = other == index ? guess.answer : all_[other].key;
        if (answer != unforeseen) scope.set(all_[other].name, all_[other].answers[answer].value);
      }
      const bool is_right = guess.answer == all_[index].key && guess.meets == 0;
      for (const Element each : reached.feedback) {
        // What is said of the other boxes being right does not belong to this one.
        if (is_right ? boxes_.size() == 1 : !contains(outcome(*tree, right_).feedback, each))
          all = join(all, unless_verdict(read_(each, scope)), "\n\n");
      }
    }
    return all;
  }

  void find_credits(std::size_t index) {
    Box& box = all_[index];
    for (const Guess guess : guesses_for(index)) {
      const double earned = credit(index, guess);
      if (guess.answer == unforeseen) {
        if (earned != 0) throw Skip("own-marking");
        box.if_wrong = feedback(index, guess);
        continue;
      }
      const auto asks_otherwise = [&](const Check* check) {
        return answer_of_.contains(check) && answer_of_.at(check) == guess.answer &&
               check->demand != box.demand;
      };
      if (earned > 0 && guess.answer != box.key && !box.is_choice() &&
          std::ranges::any_of(checks_on(index), asks_otherwise))
        throw Skip("credit-for-form");
      if (together_ && earned > 0 && guess.answer != box.key) throw Skip("joint-marking");
      box.answers[guess.answer].credit = earned;
      box.answers[guess.answer].feedback = feedback(index, guess);
    }
  }

  /// Tries every mixture of answers, to see that the boxes' own scores give the trees'.
  void confirm(Guesses& guesses, std::size_t next, double expected) const {
    if (next == boxes_.size()) {
      if (std::abs(score(guesses) - expected) > 1e-4) throw Skip("joint-marking");
      return;
    }
    const Box& box = all_[boxes_[next]];
    for (const Guess guess : guesses_for(boxes_[next])) {
      guesses[boxes_[next]] = guess;
      const double earned = guess.answer == unforeseen ? 0 : box.answers[guess.answer].credit;
      confirm(guesses, next + 1, together_ ? expected * earned : expected + box.weight * earned);
    }
  }

  std::span<Box> all_;
  const std::vector<std::size_t>& boxes_;
  const std::vector<const Tree*>& trees_;
  const ReadFeedback& read_;
  Workings& workings_;
  std::map<const Check*, std::size_t> answer_of_;
  Guesses right_;
  double full_ = 0;
  bool together_ = false;
};

}  // namespace

const std::vector<Value>& options_of(const Box& box) {
  for (const Value& option : items_of(box.model)) {
    if (option.items.size() < 2) skip_use_of(option);
  }
  return box.model.items;
}

bool score_boxes(std::span<Box> all, const std::vector<std::size_t>& boxes,
                 const std::vector<const Tree*>& trees, const ReadFeedback& read) {
  return Scorer(all, boxes, trees, read).run();
}

}  // namespace misstep::importing
