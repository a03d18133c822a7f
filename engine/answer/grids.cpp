#include "answer/grids.hpp"

#include "answer/brackets.hpp"
#include "answer/kinds/components.hpp"
#include "base/strings.hpp"

namespace misstep {
namespace {

std::string_view inside_of(std::string_view group) { return trim(group.substr(1, group.size() - 2)); }

/// A space parts two entries unless an operator stands beside it: [1 -2] has two, and [1 - 2] one.
Items split_at_spaces(std::string_view row) {
  constexpr std::string_view operators = "+-*/^";
  Items entries;
  for (const std::string_view word : split_outside_brackets(row, " ")) {
    if (word.empty()) continue;
    const bool continues =
        !entries.empty() &&
        (contains(operators, entries.back().back()) || entries.back().ends_with("÷") ||
         word.starts_with("÷") ||
         (contains(operators, word[0]) && (word.size() == 1 || !contains(operators.substr(0, 2), word[0]))));
    continues ? void(entries.back() = {entries.back().begin(), word.end()}) : entries.push_back(word);
  }
  return entries;
}

}  // namespace

Scaled split_scaled(std::string_view value) {
  if (value.starts_with('<') && value.ends_with('>')) return {"", inside_of(value), "", true};
  const Items halves = split_outside_brackets(value, value.find("÷") != std::string_view::npos ? "÷" : "/");
  const bool divided = halves.size() == 2 && last_group(halves[0]) == 0 &&
                       halves[0].find_first_of(",;&") != std::string_view::npos;
  const std::string_view rest = divided ? halves[0] : value;
  const std::size_t open = last_group(rest);
  if (open == std::string_view::npos) return {"", value, ""};
  std::string_view factor = trim(rest.substr(0, open));
  const bool is_an_entry = split_outside_brackets(factor, ",").size() > 1 ||
                           split_outside_brackets(factor, ";").size() > 1 || factor.ends_with(']');
  if (is_an_entry || (open > 0 && rest.find_first_of(",;& ", open) == std::string_view::npos))
    return {"", value, ""};
  for (const std::string_view times : {"*", "·"}) {
    if (factor.ends_with(times)) factor = trim(factor.substr(0, factor.size() - times.size()));
  }
  return {factor == "-" ? "-1" : factor, inside_of(rest.substr(open)), divided ? halves[1] : "", true};
}

std::vector<std::string_view> split_row(std::string_view row, std::size_t count) {
  if (contains(row, '&')) return split_outside_brackets(row, "&");
  Items entries = split_items(row, count);
  if (entries.size() == count) return entries;
  Items spaced = split_at_spaces(row);
  return entries.size() == 1 || (spaced.size() == count && row.find(", ") == std::string_view::npos)
             ? spaced
             : entries;
}

std::vector<std::string_view> split_rows(std::string_view inside) {
  Items rows = split_outside_brackets(inside, ";");
  if (rows.size() == 1) {
    Items groups;
    std::string_view rest = inside;
    for (std::size_t open = last_group(rest); open != std::string_view::npos; open = last_group(rest)) {
      groups.insert(groups.begin(), rest.substr(open));
      rest = trim(rest.substr(0, open));
      if (rest.ends_with(',')) rest = trim(rest.substr(0, rest.size() - 1));
    }
    if (rest.empty()) rows = std::move(groups);
  }
  std::erase(rows, "");
  for (std::string_view& row : rows) {
    if (row.ends_with(',')) row = trim(row.substr(0, row.size() - 1));
    if (last_group(row) == 0) row = inside_of(row);
  }
  return rows;
}

}  // namespace misstep
