#include "working/typesetting.hpp"

#include <fmt/format.h>

#include "math/print.hpp"
#include "working/derivation.hpp"
#include "working/sums.hpp"
#include "working/written_steps.hpp"

namespace misstep {
namespace {

std::string typeset(const Line& line) {
  if (line.type == Line::Expression) return "= " + to_latex(line.formula);
  if (line.formula.op != Op::Number) return to_latex(line.formula);
  return line.formula.number.value == 0 ? "\\varnothing" : "\\mathbb{R}";
}

Lines typeset_chain(const Lines& lines, const Line& start, std::span<const Variable> variables) {
  const WrittenSteps steps = read_steps(lines, start, variables);
  Lines all(lines.size());
  for (std::size_t i = 0; i < steps.sources.size(); ++i) {
    const Readings& readings = steps.readings[i];
    std::string& line = all[steps.sources[i].line];
    if (!readings.empty() && !readings[0].has_derivative)
      line += (line.empty() ? "" : " \\;\\Rightarrow\\; ") + typeset(readings[0]);
  }
  return all;
}

}  // namespace

Lines typeset_working(const Variant& variant, const Question& part, const Lines& working) {
  if (working.size() > max_working_lines) return {};
  if (part.derivation)
    return typeset_chain(working, starting_line(variant, part), part.derivation->variables);
  Lines all;
  try {
    const Budget budget(explaining_effort);
    for (const std::string& line : working) {
      Lines sums;
      for (const Reckoning& sum : read_sums(line).sums) {
        Lines sides;
        for (const Side& side : sum) sides.push_back(to_latex(side.bare));
        sums.push_back(fmt::to_string(fmt::join(sides, " = ")));
      }
      all.push_back(fmt::to_string(fmt::join(sums, ",\\quad ")));
    }
  } catch (const OverBudget&) {
    all.resize(working.size());
  }
  return all;
}

}  // namespace misstep
