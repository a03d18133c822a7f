#include "working/typesetting.hpp"

#include <fmt/format.h>

#include "math/print.hpp"
#include "working/derivation.hpp"
#include "working/line_reader.hpp"
#include "working/sums.hpp"

namespace misstep {
namespace {

Lines typeset_chain(std::span<const std::string> lines, const std::optional<Line>& start,
                    std::span<const Variable> variables) {
  LineReader reader(variables);
  Lines all;
  for (const Readings& readings : reader.read_all(lines, start)) {
    const Line* line = readings.empty() || readings[0].has_derivative ? nullptr : readings.data();
    all.push_back(line == nullptr                  ? ""
                  : line->type == Line::Expression ? "= " + to_latex(line->formula)
                  : line->formula.op == Op::Number
                      ? (line->formula.number.value == 0 ? "\\varnothing" : "\\mathbb{R}")
                      : to_latex(line->formula));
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
