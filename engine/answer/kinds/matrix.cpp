#include "answer/kinds/matrix.hpp"

#include <fmt/format.h>

#include "answer/brackets.hpp"
#include "answer/kinds/components.hpp"
#include "answer/wrapping.hpp"
#include "base/strings.hpp"
#include "math/arrays.hpp"
#include "math/print.hpp"

namespace misstep {
namespace {

/// The matrix on one line, without a name such as "A^-1 =" before it.
std::string matrix_line(std::string_view typed) {
  std::string text(trim(typed));
  if (text.find("\\\\") == std::string::npos) std::ranges::replace(text, '\n', ';');
  const std::string line = plain_line(text);
  const Items sides = split_outside_brackets(line, "=");
  if (sides.size() > 2 || (sides.size() == 2 && sides[0].find_first_of("[;") != std::string_view::npos))
    refuse("several", {{"typed", line}});
  return std::string(sides.back());
}

}  // namespace

void MatrixKind::fit(std::string_view expected) {
  const std::string line = matrix_line(expected);
  const Items lines = split_rows(split_scaled(line).inside);
  rows = lines.size();
  columns = lines.empty() ? 0 : split_row(lines[0], 0).size();
  fit_letters(*this, expected);
}

Answer MatrixKind::read(std::string_view typed) const {
  const std::string line = matrix_line(typed);
  const Scaled scaled = split_scaled(line);
  const Items lines = split_rows(scaled.inside);
  bool fits = lines.size() == rows && rows > 0;
  Items entries;
  for (const std::string_view row : lines) {
    const Items cells = split_row(row, columns);
    fits = fits && cells.size() == columns && !contains(cells, "");
    entries.insert(entries.end(), cells.begin(), cells.end());
  }
  if (!fits) refuse("matrix-form", {{"rows", std::to_string(rows)}, {"columns", std::to_string(columns)}});
  Answer answer = read_entries(entries, scaled, columns);
  answer.read_as = '[' + answer.read_as + ']';
  return answer;
}

Comparison MatrixKind::compare(const Answer& answer, const Reference& reference,
                               const Tolerance& tolerance) const {
  Comparison whole = EntriesKind::compare(answer, reference, tolerance);
  if (whole.agreement != Agreement::Different || up_to != UpTo::Nothing) return whole;
  const auto is_right = [&](std::size_t typed, std::size_t key) {
    const Answer entry{.components = {answer.components[typed]}, .variables = answer.variables};
    return EntriesKind::compare(entry, {reference.components.subspan(key, 1), reference.scope}, tolerance)
               .agreement == Agreement::Same;
  };
  std::size_t wrong = 0;
  bool transposed = rows == columns;
  for (std::size_t at = 0; at < rows * columns; ++at) {
    wrong += is_right(at, at) ? 0 : 1;
    transposed = transposed && is_right(at, at % columns * columns + at / columns);
  }
  if (transposed) return differs("transposed");
  MatrixKind scaled = *this;
  scaled.up_to = UpTo::Multiple;
  if (wrong > 1 && scaled.compare(answer, reference, tolerance).agreement == Agreement::Same)
    return differs("off-by-a-factor");
  return differs(wrong == 1 ? "one-entry-differs" : "entries-differ", {{"count", std::to_string(wrong)}});
}

std::string MatrixKind::write(const Reference& reference, const Tolerance& tolerance) const {
  return to_text(array_of(written(reference, tolerance, written_digits), columns));
}

std::string MatrixKind::show(const Reference& reference, const Tolerance& tolerance) const {
  return as_math(array_of(written(reference, tolerance, shown_digits), columns));
}

std::vector<std::string> MatrixKind::component_names() const {
  std::vector<std::string> names;
  for (std::size_t at = 0; at < rows * columns; ++at)
    names.push_back(fmt::format("yours{}{}", at / columns + 1, at % columns + 1));
  return names;
}

}  // namespace misstep
