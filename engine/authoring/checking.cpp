#include "authoring/checking.hpp"

#include <set>

#include "authoring/latex_check.hpp"
#include "base/strings.hpp"
#include "grading/cost.hpp"
#include "tutor/figure_proof.hpp"
#include "tutor/proof.hpp"
#include "tutor/setup.hpp"

namespace misstep {
namespace {

void check_misconceptions(Library& library, const Problem& problem, std::vector<Fault>& faults) {
  std::vector<std::string> known;
  const auto contents = library.contents();
  for (const auto& [name, misconception] : contents->syllabus.misconceptions) known.push_back(name);
  for (const Mistake& mistake : problem.mistakes) {
    if (mistake.notation || mistake.misconception.empty() || mistake.own_misconception ||
        contains(known, mistake.misconception))
      continue;
    faults.push_back({mistake.place, unknown_name("no-misconception", mistake.misconception, known)});
  }
}

/// The first name in `load` that the bank lacks.
std::optional<Complaint> unknown_in(Library& library, const Figure::Load& load) {
  const auto contents = library.contents();
  if (!contents->places.contains(load.problem))
    return unknown_name("no-problem", load.problem, contents->ids);
  const std::vector<std::string> givens = library.as_listed(load.problem)->scheme->problem.given_names();
  for (const auto& [slider, given] : load.givens) {
    if (!contains(givens, given)) return unknown_name("no-given", given, givens);
  }
  return std::nullopt;
}

void check_loads(Library& library, const Problem& problem, std::vector<Fault>& faults) {
  for (const Figure& figure : problem.figures) {
    for (const Figure::Load& load : figure.loads) {
      if (const auto unknown = unknown_in(library, load))
        faults.push_back(
            {load.place, {fault_text("cannot-load"), join(unknown->cause, unknown->repair, "; ")}});
    }
  }
}

}  // namespace

void check_problem(Library& library, const std::string& id, BankCheck& check) {
  try {
    check_edition(
        library, library.as_listed(id),
        [&](const std::string& name) { return library.bank().image(name).has_value(); }, check);
  } catch (const BankError& error) {
    check.faults.insert(check.faults.end(), error.faults.begin(), error.faults.end());
  }
}

void check_edition(Library& library, const std::shared_ptr<const Edition>& edition, const HasImage& has_image,
                   BankCheck& check) {
  std::vector<Fault> faults;
  try {
    Proof proof = prove(edition->scheme);
    faults = std::move(proof.faults);
    check_misconceptions(library, edition->scheme->problem, faults);
    check_loads(library, edition->scheme->problem, faults);
    for (const SourceFile* file : {&edition->source.problem, &edition->source.rubric}) {
      check_latex(*file, faults);
      check_images(*file, has_image, faults);
    }
    if (std::ranges::all_of(faults, &Fault::warning)) {
      within_budget(edition->scheme->problem, opening_effort,
                    [&] { std::ranges::move(prove_figures(edition->scheme), std::back_inserter(faults)); });
      std::ranges::move(prove_help(edition->scheme), std::back_inserter(faults));
    }
    if (std::ranges::all_of(faults, &Fault::warning))
      check.passed.push_back({edition->source.id, proof.variants, proof.more_variants});
  } catch (const BankError& error) {
    faults = error.faults;
  }
  check.faults.insert(check.faults.end(), faults.begin(), faults.end());
}

void require_proof(const std::shared_ptr<const Scheme>& scheme) {
  std::vector<Fault> faults = prove(scheme).faults;
  if (std::ranges::all_of(faults, &Fault::warning)) faults = prove_help(scheme);
  std::erase_if(faults, std::mem_fn(&Fault::warning));
  if (!faults.empty()) throw BankError(std::move(faults));
}

void check_syllabus(const Bank& bank, BankCheck& check) {
  const std::size_t before = check.faults.size();
  static_cast<void>(bank.syllabus(&check.faults));
  if (check.faults.size() > before) return;
  for (const SourceFile& file : bank.syllabus_files()) check_latex(file, check.faults);
}

std::vector<FaultyProblem> faulty_among(Library& library, const std::vector<std::string>& ids) {
  std::vector<FaultyProblem> faulty;
  for (const std::string& id : std::set(ids.begin(), ids.end())) {
    BankCheck check;
    check_problem(library, id, check);
    if (check.passed.empty()) faulty.push_back({id, check.first_error()});
  }
  return faulty;
}

FaultView fault_view(const Fault& fault, Lang lang) {
  return {fault.place.file,      fault.place.line,    fault.place.column, fault.cause.in(lang),
          fault.repair.in(lang), render(fault, lang), fault.warning};
}

}  // namespace misstep
