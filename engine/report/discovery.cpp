#include "report/discovery.hpp"

#include <cmath>
#include <deque>

#include "grading/chance.hpp"
#include "grading/grade.hpp"
#include "grading/revision.hpp"

namespace misstep {
namespace {

constexpr std::size_t least_students = 3;

/// How often a class with no shared mistake may be shown one, in one problem.
constexpr double false_alarms = 0.002;

/// Pairs of edits are many, so they are tried on a sample, and only those that fit some of it go on.
constexpr std::size_t sample_for_pairs = 80;

/// An answer that the rubric does not explain. Its members point into one another, so it stays in place.
struct Clue {
  Clue(const Student& who, Id turn, Variant numbers, const Question& question, Answer read)
      : student(who),
        attempt(turn),
        variant(std::move(numbers)),
        part(question),
        answer(std::move(read)),
        replay(variant.scope(), part),
        right(replay.values()),
        evidence(part, answer, replay.values_of(answer), right) {}

  const Student& student;
  Id attempt;
  Variant variant;
  const Question& part;
  Answer answer;
  Replay replay;
  Values right;
  Evidence evidence;
  bool explained = false;

  /// The chance that a made-up answer would fit these edits as well as this one does; nothing if it does not
  /// fit.
  std::optional<double> fit(std::span<const Replacement> edits) {
    const std::size_t last = replay.size() - 1;
    if (explained || !evidence.rounds_from(last, replay.with(edits).value(last))) return std::nullopt;
    const Values values = replay.values();
    if (!evidence.rounds_from(values) || within(values, right, part, part.marking.tolerance))
      return std::nullopt;
    // People give 0 for many reasons, and many edits give it too.
    if (std::ranges::all_of(values, [](double value) { return value == 0; })) return std::nullopt;
    return part.form.is_formula() ? 1e-6 : std::max(evidence.chance_of(values), 1e-6);
  }
};

std::deque<Clue> clues_in(const ClassRecord& all, const Edition& edition) {
  std::deque<Clue> clues;
  for (const Student& student : all.students) {
    for (const Opening& opening : openings_of(all.context, student.id, edition.source.id)) {
      Variant variant;
      try {
        variant = variant_today(all.context, opening, edition);
      } catch (const ChangedQuestion&) {
        continue;
      }
      for (std::size_t i = 0; i < opening.turns.size(); ++i) {
        const Turn& turn = opening.turns[i];
        const Question* part = variant.problem().find_part(turn.action.part);
        if (!turn.is_attempt() || turn.reply.result.verdict != Verdict::Incorrect || part == nullptr ||
            part->form.is_picked())
          continue;
        if (!part->form.admits(Replay(variant.scope(), *part).values())) continue;
        const Result today = opening.version == edition.version
                                 ? turn.reply.result
                                 : grade(variant, *part, turn.action.text,
                                         other_answers(Turns(opening.turns).first(i), part->id));
        if (today.verdict != Verdict::Incorrect || !today.sure_mistakes().empty() || today.imprecise)
          continue;
        Reading reading = part->form.read(turn.action.text);
        if (auto* answer = std::get_if<Answer>(&reading))
          clues.emplace_back(student, turn.id, variant, *part, std::move(*answer));
      }
    }
  }
  return clues;
}

using Candidate = std::vector<const Edit*>;

std::vector<Replacement> replacements_in(const Candidate& candidate) {
  std::vector<Replacement> replaced;
  for (const Edit* edit : candidate) replaced.push_back({edit->step, &edit->formula});
  return replaced;
}

class Search {
 public:
  Search(const ClassRecord& all, std::shared_ptr<const Edition> edition)
      : edition_(std::move(edition)), clues_(clues_in(all, *edition_)) {}

  void run(std::vector<Discovery>& found) {
    std::vector<Candidate> singles;
    std::set<const Edit*> seen;
    for (const Question& part : edition_->scheme->problem.parts) {
      if (open_clues(part).empty()) continue;
      for (const Edit* edit : edition_->scheme->edits_for(part)) {
        if (seen.insert(edit).second) singles.push_back({edit});
      }
    }
    take_all(singles, singles.size(), found);
    std::vector<Candidate> pairs;
    std::size_t tried = 0;
    for (const Question& part : edition_->scheme->problem.parts) add_pairs(part, pairs, tried);
    take_all(pairs, tried, found);
  }

 private:
  struct Backing {
    std::vector<Clue*> clues;
    std::set<std::string> students;
    double by_chance = 1;
  };

  std::vector<Clue*> open_clues(const Question& part) {
    std::vector<Clue*> open;
    for (Clue& clue : clues_) {
      if (!clue.explained && &clue.part == &part) open.push_back(&clue);
    }
    return open;
  }

  /// Answers are independent evidence only if both the student and the value differ.
  Backing backing_for(const Candidate& candidate) {
    Backing backing;
    const std::vector<Replacement> replaced = replacements_in(candidate);
    std::set<Values> values;
    std::set<const Student*> witnesses;
    std::set<const Question*> parts;
    std::vector<double> chances;
    for (Clue& clue : clues_) {
      const std::optional<double> chance = clue.fit(replaced);
      if (!chance) continue;
      backing.clues.push_back(&clue);
      parts.insert(&clue.part);
      backing.students.insert(clue.student.code);
      if (!witnesses.contains(&clue.student) && values.insert(clue.evidence.typed()).second) {
        witnesses.insert(&clue.student);
        chances.push_back(*chance);
      }
    }
    double tries = 0;
    for (const Question* part : parts) tries += static_cast<double>(open_clues(*part).size());
    // The chance that some k of the answers would fit this well, for the k that makes it least.
    std::ranges::sort(chances);
    double chance = 1;
    for (std::size_t k = 0; k < chances.size(); ++k) {
      chance *= chances[k] * (tries - static_cast<double>(k)) / static_cast<double>(k + 1);
      if (k > 0) backing.by_chance = std::min(backing.by_chance, chance);
    }
    return backing;
  }

  /// How many students a candidate would explain in this class if nobody made it. The model of chance errs by
  /// some factor, which a large class turns into a certainty, so this is counted from the answers themselves:
  /// each against the candidate on other students' numbers, and against values just beside it.
  double background_for(const Candidate& candidate) {
    constexpr std::array decoys{0.89, 0.92, 0.95, 0.975, 1.025, 1.05, 1.08, 1.12};
    const std::vector<Replacement> replaced = replacements_in(candidate);
    std::array<double, 2> hits{};
    for (const Question& part : edition_->scheme->problem.parts) {
      const std::vector<Clue*> open = open_clues(part);
      std::vector<Values> values;
      for (Clue* clue : open) values.push_back(clue->replay.with(replaced).values());
      for (std::size_t i = 0; i < open.size(); ++i) {
        const Evidence& evidence = open[i]->evidence;
        if (evidence.rounds_from(values[i]) || same_values(values[i], open[i]->right)) continue;
        for (std::size_t k = 0; k < decoys.size(); ++k) {
          Values beside = values[i];
          beside.back() *= decoys[k];
          hits[0] += evidence.rounds_from(beside) ? 1 : 0;
          hits[1] += evidence.rounds_from(values[(i + k + 1) % open.size()]) ? 1 : 0;
        }
      }
    }
    return std::max(hits[0], hits[1]) / decoys.size();
  }

  bool stands_out(const Candidate& candidate, const Backing& backing, std::size_t tried) {
    if (backing.by_chance * static_cast<double>(tried) > false_alarms) return false;
    const double background = background_for(candidate);
    return static_cast<double>(backing.students.size()) >= 1.5 * background + 5 * std::sqrt(background);
  }

  /// Takes the best candidate with its answers, then the best for those that are left. Edits that are the
  /// same function explain the same answers, so only the likeliest of them is ever taken.
  void take_all(std::vector<Candidate> candidates, std::size_t tried, std::vector<Discovery>& found) {
    const auto weight = [](const Candidate& candidate) {
      return candidate.front()->weight * candidate.back()->weight;
    };
    std::ranges::stable_sort(candidates, std::greater{}, weight);
    while (true) {
      Backing best;
      Candidate chosen;
      std::erase_if(candidates, [&](const Candidate& candidate) {
        Backing backing = backing_for(candidate);
        if (backing.students.size() < least_students) return true;
        const bool better = std::pair(backing.students.size(), backing.clues.size()) >
                            std::pair(best.students.size(), best.clues.size());
        if (better && stands_out(candidate, backing, tried))
          std::tie(best, chosen) = std::pair(std::move(backing), candidate);
        return false;
      });
      if (chosen.empty()) return;
      Discovery& discovery = found.emplace_back(Discovery{edition_, {}, best.students, {}});
      for (const Edit* edit : chosen) discovery.edits.push_back(*edit);
      for (Clue* clue : best.clues) {
        clue->explained = true;
        discovery.attempts.push_back(clue->attempt);
      }
    }
  }

  void add_pairs(const Question& part, std::vector<Candidate>& pairs, std::size_t& tried) {
    std::vector<Clue*> sample = open_clues(part);
    if (sample.size() < least_students) return;
    sample.resize(std::min(sample.size(), sample_for_pairs));
    const auto is_promising = [&](const Candidate& candidate) {
      ++tried;
      const std::vector<Replacement> replaced = replacements_in(candidate);
      return std::ranges::count_if(sample, [&](Clue* clue) { return clue->fit(replaced).has_value(); }) >= 2;
    };
    const std::vector<const Edit*> edits = edition_->scheme->edits_for(part);
    Problem edited = edition_->scheme->problem;
    for (auto first = edits.begin(); first != edits.end(); ++first) {
      for (const Edit* second : std::span(first, edits.end())) {
        if (second->step != (*first)->step && is_promising({*first, second}))
          pairs.push_back({*first, second});
      }
      // Two edits of one step make one formula.
      Expr original = std::exchange(edited.steps[(*first)->step].formula, (*first)->formula);
      for (Edit& twice : edits_of(edited, (*first)->step)) {
        twice.weight = std::sqrt(twice.weight * (*first)->weight);
        if (is_promising({&twice})) pairs.push_back({&double_edits_.emplace_back(std::move(twice))});
      }
      edited.steps[(*first)->step].formula = std::move(original);
    }
  }

  std::shared_ptr<const Edition> edition_;
  std::deque<Clue> clues_;
  std::deque<Edit> double_edits_;
};

}  // namespace

std::vector<Discovery> discover(const ClassRecord& all) {
  const Context& context = all.context;
  const std::vector<std::string> problems = problems_opened_in(context.db, all.group.id);
  std::vector<Discovery> found;
  for (std::size_t done = 0; const std::string& id : problems) {
    if (const auto edition = context.library.if_good(context.db, id))
      Search(all, context.library.for_class(context.db, all.group.id, edition)).run(found);
    context.progress(++done, problems.size());
  }
  std::ranges::stable_sort(found, std::greater{},
                           [](const Discovery& discovery) { return discovery.students.size(); });
  return found;
}

}  // namespace misstep
