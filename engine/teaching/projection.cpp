#include "teaching/projection.hpp"

#include "base/strings.hpp"
#include "grading/grade.hpp"
#include "grading/key.hpp"
#include "grading/posing.hpp"
#include "math/print.hpp"
#include "teaching/holders.hpp"
#include "tutor/solution.hpp"
#include "working/derivation.hpp"
#include "working/sums.hpp"
#include "working/typesetting.hpp"

namespace misstep {
namespace {

struct Specimen {
  Variant variant{};
  Turn turn{};
  std::set<Id> students{};

  /// One mistake alone teaches best, and with its working better still.
  [[nodiscard]] auto worth() const {
    return std::tuple(turn.reply.result.mistakes.size() == 1, students.size(),
                      turn.reply.result.wrong_line > 0);
  }
};

/// The answers that came of one mistake in one part.
struct Specimens {
  std::set<Id> students;
  std::map<std::pair<std::vector<double>, std::string>, Specimen> by_numbers_and_value;

  void add(const Opening& opening, const Turn& turn) {
    students.insert(opening.student);
    Specimen& specimen = by_numbers_and_value[{opening.variant.given, turn.reply.result.value}];
    if (specimen.students.empty() || turn.reply.result.wrong_line > specimen.turn.reply.result.wrong_line)
      std::tie(specimen.variant, specimen.turn) = std::tie(opening.variant, turn);
    specimen.students.insert(opening.student);
  }
};

/// By problem, part and mistake.
using Collection = std::map<std::array<std::string, 3>, Specimens>;

void collect(const Record& record, const Idea& idea, Collection& found) {
  for (const Opening& opening : record.openings) {
    const Problem& problem = opening.variant.problem();
    for (const Turn& turn : opening.turns) {
      for (const std::string& id : turn.counted_mistakes()) {
        const Mistake* mistake = problem.find_mistake(id);
        if (mistake != nullptr && idea_of(problem, *mistake) == idea &&
            problem.find_part(turn.action.part) != nullptr)
          found[{problem.id, turn.action.part, id}].add(opening, turn);
      }
    }
  }
}

/// A line's calculations alone: its words could be a name, and a number on its own an id.
std::string calculations_in(const std::string& line) {
  std::string latex;
  for (const Reckoning& sum : read_sums(line).sums) {
    for (const Side& side : std::span(sum).first(sum.front().is_calculation() ? sum.size() : 0))
      latex += (&side != sum.data() ? " = " : latex.empty() ? "" : ",\\quad ") + to_latex(side.bare);
  }
  return latex;
}

std::vector<MarkedLine> working_of(const Specimen& specimen, const Question& part) {
  const Lines& typed = specimen.turn.action.working;
  const Lines algebra = part.derivation ? typeset_working(specimen.variant, part, typed) : Lines();
  const std::vector<LineMark>& marks = specimen.turn.reply.result.marks;
  std::vector<MarkedLine> lines;
  for (std::size_t i = 0; i < std::min(typed.size(), marks.size()); ++i) {
    const std::string latex = i < algebra.size() ? algebra[i] : calculations_in(typed[i]);
    if (!latex.empty() && marks[i] != LineMark::Unread)
      lines.push_back({latex, line_mark_names.of(marks[i])});
  }
  return lines;
}

std::vector<Slide> slides_for(const Specimen& specimen, const Question& part, const Mistake& mistake,
                              const Typesetter& typeset) {
  const Variant& variant = specimen.variant;
  std::vector<Slide> slides;
  for (const Hint* hint : hints_for(mistake, part.id)) {
    slides.push_back({"question", typeset(word_hint(*hint, variant, specimen.turn.reply.result))});
    if (hint->question) slides.push_back({"reply", typeset(show_answer(variant, *hint->question))});
  }
  slides.push_back(
      {"solution", typeset(join(show_answer(variant, part), worked_solution(variant, part), "\n\n"))});
  return slides;
}

}  // namespace

Projection projection_of(const Staff& staff, const Fields& request, const Typesetter& typeset) {
  const Idea idea = idea_named(staff, request).idea;
  const ClassRecord all(staff.context, staff.group, {.problem = idea.problem});
  Collection found;
  for (const Student& student : all.students) collect(all.record_of(student), idea, found);
  if (found.empty()) throw Refusal(Refusal::NotNow, "nobody-holds-it");
  const auto& [key, specimens] =
      *std::ranges::max_element(found, {}, [](const auto& entry) { return entry.second.students.size(); });
  const Specimen& specimen =
      std::ranges::max_element(specimens.by_numbers_and_value, {}, [](const auto& entry) {
        return entry.second.worth();
      })->second;
  const Variant& variant = specimen.variant;
  const Problem& problem = variant.problem();
  const Question& part = part_named(problem, key[1]);
  const auto withholds = [&](const Assignment& assignment) {
    return contains(assignment.problems, problem.id) && staff.context.now < assignment.solutions_for(0);
  };
  return {typeset(problem.title),
          typeset(pose(variant, problem.statement)),
          typeset(pose_part(variant, part)),
          part.form.offers_options() ? turn_view(specimen.turn, variant, {}, typeset).said
                                     : typeset.verbatim(specimen.turn.reply.result.read_as),
          specimens.students.size(),
          std::ranges::any_of(all.assignments, withholds),
          working_of(specimen, part),
          slides_for(specimen, part, *problem.find_mistake(key[2]), typeset)};
}

}  // namespace misstep
