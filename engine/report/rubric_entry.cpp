#include "report/rubric_entry.hpp"

#include <fmt/format.h>

#include "base/catalogue.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "math/print.hpp"

namespace misstep {
namespace {

std::string step_name(const Problem& problem, int step) {
  return std::string(trim(problem.steps[step].name));
}

/// Within one rubric entry a replaced step means its former definition, so the other edit is written out in
/// place.
Expr with_edit_inlined(Expr formula, const Edit& other) {
  for_each_node(formula, [&](Expr& call) {
    if (call.op != Op::Step || call.slot != other.step) return;
    Expr body = other.formula;
    for_each_node(body, [&](Expr& local) {
      if (local.op == Op::Local && local.slot < std::ssize(call.args)) local = call.args[local.slot];
    });
    call = std::move(body);
  });
  return formula;
}

RubricEntry entry_for(const Discovery& discovery) {
  const Problem& problem = discovery.edition->scheme->problem;
  const Edit& first = discovery.edits.front();
  RubricEntry entry{fmt::format("{}-{}", step_name(problem, first.step), first.kind),
                    {},
                    {},
                    say({"slip." + std::string(first.kind)})};
  std::ranges::replace(entry.id, '_', '-');
  entry.stem = entry.id;
  for (const Edit& edit : discovery.edits) {
    const Edit& other = &edit == &first ? discovery.edits.back() : first;
    const std::string formula =
        to_formula(&other == &edit ? edit.formula : with_edit_inlined(edit.formula, other));
    entry.instead[step_name(problem, edit.step)] = formula;
    entry.name = join(entry.name, everywhere(step_name(problem, edit.step) + " = " + formula), "; ");
  }
  // A step's name can start the hint unless it holds one variant's numbers.
  const StepNote& note = problem.notes[first.step];
  if (note.described && note.name.versions[0].size() == 1 && note.name.versions[1].size() == 1) {
    entry.hint = join(say({"slip.in-step"}, {{"step", fill(note.name, {})}}), entry.hint);
    // A name in another script gives the step none of its own in formulas.
    if (entry.stem.starts_with("step")) entry.name = join(fill(note.name, {}), entry.name, ": ");
  }
  return entry;
}

}  // namespace

std::string distinct_id(const RubricEntry& entry) {
  std::string formulas;
  for (const auto& [step, formula] : entry.instead) formulas += step + '=' + formula + ';';
  return fmt::format("{}-{:05x}", entry.stem, Random(0, formulas).below(1U << 20U));
}

std::vector<RubricEntry> entries_for(std::span<const Discovery> discoveries) {
  std::vector<RubricEntry> entries;
  for (const Discovery& discovery : discoveries) entries.push_back(entry_for(discovery));
  for (std::size_t i = 0; i < entries.size(); ++i) {
    bool shared = discoveries[i].edition->scheme->problem.find_mistake(entries[i].stem) != nullptr;
    for (std::size_t j = 0; j < entries.size(); ++j)
      shared = shared || (j != i && discoveries[j].edition == discoveries[i].edition &&
                          entries[j].stem == entries[i].stem);
    if (shared) entries[i].id = distinct_id(entries[i]);
  }
  return entries;
}

std::vector<DiscoveryView> discoveries_view(std::span<const Discovery> discoveries, Lang lang) {
  std::vector<DiscoveryView> views;
  const std::vector<RubricEntry> entries = entries_for(discoveries);
  for (const Discovery& discovery : discoveries) {
    const Problem& problem = discovery.edition->scheme->problem;
    const RubricEntry& entry = entries[&discovery - discoveries.data()];
    std::map<std::string, std::string> rightly;
    for (const Edit& edit : discovery.edits)
      rightly[step_name(problem, edit.step)] = to_formula(problem.steps[edit.step].formula);
    views.push_back({problem.id, problem.title.in(lang), entry.id, entry.instead, rightly,
                     discovery.students.size(), discovery.students, discovery.attempts,
                     by_language(entry.hint), to_yaml(entry)});
  }
  return views;
}

}  // namespace misstep
