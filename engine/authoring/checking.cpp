#include "authoring/checking.hpp"

#include <fmt/format.h>
#include <set>

#include "base/strings.hpp"
#include "grading/cost.hpp"
#include "grading/proof.hpp"
#include "grading/variants.hpp"
#include "tutor/figure_proof.hpp"
#include "tutor/setup.hpp"

namespace misstep {
namespace {

void check_misconceptions(Library& library, const Problem& problem, std::vector<Fault>& faults) {
  std::vector<std::string> known;
  const auto contents = library.contents();
  for (const auto& [name, misconception] : contents->syllabus.misconceptions) known.push_back(name);
  for (const Mistake& mistake : problem.mistakes) {
    if (mistake.notation || mistake.misconception.empty() || contains(known, mistake.misconception)) continue;
    faults.push_back({mistake.place,
                      fmt::format("there is no misconception \"{}\" in rubrics/misconceptions.yaml",
                                  mistake.misconception),
                      suggest(mistake.misconception, known)});
  }
}

void check_loads(Library& library, const Problem& problem, std::vector<Fault>& faults) {
  for (const Figure& figure : problem.figures) {
    for (const Figure::Load& load : figure.loads) {
      try {
        const Variant other = draw_variant(library.as_listed(load.problem)->scheme, 0);
        for (const auto& [slider, given] : load.givens) with_numbers(other, {{given, 0}});
      } catch (const NotFound& missing) {
        faults.push_back({load.place, "these numbers cannot be loaded", missing.what()});
      }
    }
  }
}

}  // namespace

void check_problem(Library& library, const std::string& id, BankCheck& check) {
  std::vector<Fault> faults;
  try {
    const auto edition = library.as_listed(id);
    Proof proof = prove(edition->scheme);
    faults = std::move(proof.faults);
    check_misconceptions(library, edition->scheme->problem, faults);
    check_loads(library, edition->scheme->problem, faults);
    if (std::ranges::all_of(faults, &Fault::warning)) {
      within_budget(edition->scheme->problem, opening_effort,
                    [&] { std::ranges::move(prove_figures(edition->scheme), std::back_inserter(faults)); });
      std::ranges::move(prove_help(edition->scheme), std::back_inserter(faults));
    }
    if (std::ranges::all_of(faults, &Fault::warning))
      check.passed.push_back({id, proof.variants, proof.more_variants});
  } catch (const BankError& error) {
    faults = error.faults;
  }
  check.faults.insert(check.faults.end(), faults.begin(), faults.end());
}

std::vector<FaultyProblem> faulty_among(Library& library, const std::vector<std::string>& ids) {
  std::vector<FaultyProblem> faulty;
  for (const std::string& id : std::set(ids.begin(), ids.end())) {
    BankCheck check;
    check_problem(library, id, check);
    const auto first = std::ranges::find(check.faults, false, &Fault::warning);
    if (first != check.faults.end()) faulty.push_back({id, first->cause});
  }
  return faulty;
}

FaultView fault_view(const Fault& fault) {
  return {fault.place.file, fault.place.line, fault.place.column, fault.cause,
          fault.repair,     render(fault),    fault.warning};
}

}  // namespace misstep
