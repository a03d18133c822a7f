#include "importing/wildcards.hpp"

#include <fmt/format.h>

#include "importing/dialect.hpp"
#include "importing/skip.hpp"
#include "math/arrays.hpp"

namespace misstep::importing {
namespace {

std::vector<std::string> values_of(Element definition) {
  std::map<double, std::string> by_number;
  for (const Element item : all_named(definition, "dataset_item"))
    by_number[number_field(item, "number", static_cast<double>(by_number.size() + 1))] =
        numeral(number_in(field_of(item, "value")));
  std::vector<std::string> values;
  for (auto& [number, value] : by_number) values.push_back(std::move(value));
  return values;
}

/// Just after the brace that closes the one at the start; 0 if none does.
std::size_t end_of_braces(std::string_view text) {
  constexpr std::size_t longest = 2000;
  int depth = 0;
  for (std::size_t at = 0; at < std::min(text.size(), longest); ++at) {
    depth += text[at] == '{' ? 1 : text[at] == '}' ? -1 : 0;
    if (depth == 0) return at + 1;
  }
  return 0;
}

}  // namespace

Wildcards::Wildcards(Element question, Sketch& sketch) {
  GivenSketch table{.name = "", .value = {1}};
  std::size_t rows = max_list_items;
  for (const Element definition : all_named(question, "dataset_definition")) {
    if (names_.contains(field_of(definition, "name"))) continue;
    const std::string& name = names_[field_of(definition, "name")] = new_name(field_of(definition, "name"));
    if (field_of(definition, "status") == "shared" && flag_field(question, "synchronize", false))
      sketch.notes.insert("shared-numbers");
    if (std::vector<std::string> values = values_of(definition); !values.empty()) {
      rows = std::min(rows, values.size());
      table.columns.emplace_back(name, std::move(values));
    } else {
      sketch.add_range(name, number_field(definition, "minimum", 1), number_field(definition, "maximum", 10),
                       number_field(definition, "decimals", 1));
    }
  }
  if (table.columns.empty()) return;
  for (auto& [name, values] : table.columns) values.resize(rows);
  table.name = new_name("numbers");
  sketch.givens.push_back(std::move(table));
}

std::string Wildcards::formula(std::string php) const {
  if (contains(php, '^')) throw Skip("caret");
  std::map<std::string, std::string> same;
  for (const auto& [theirs, ours] : names_) {
    replace_all(php, '{' + theirs + '}', '(' + ours + ')');
    same[ours] = ours;
  }
  if (contains(php, '{')) throw Skip("no-values", {{"text", php}});
  return translated(php, moodle_dialect(), same);
}

std::string Wildcards::filled(std::string_view text, Prose& prose, std::string_view style) const {
  std::string marked;
  while (!text.empty()) {
    const std::size_t end = text[0] == '{' ? end_of_braces(text) : 0;
    const std::string inner(end > 0 ? text.substr(1, end - 2) : "");
    const bool is_formula = inner.starts_with('=');
    if (!is_formula && (end == 0 || !names_.contains(inner))) {
      marked += text[0];
      text.remove_prefix(1);
      continue;
    }
    marked += prose.mark({blank_for(
        is_formula ? fmt::format(fmt::runtime(style), formula(words_of(parse_html(inner.substr(1)))))
                   : names_.at(inner))});
    text.remove_prefix(end);
  }
  return marked;
}

}  // namespace misstep::importing
