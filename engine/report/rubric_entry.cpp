#include "report/rubric_entry.hpp"

#include <fmt/format.h>

#include "bank/quoting.hpp"
#include "bank/yaml.hpp"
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

std::string quoted(std::string text) {
  replace_all(text, "'", "''");
  std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
  return '\'' + text + '\'';
}

std::string in_both(const Wording& words) {
  return fmt::format("{{en: {}, ko: {}}}", quoted(words.in(Lang::En)), quoted(words.in(Lang::Ko)));
}

std::string instead_of(const RubricEntry& entry) {
  std::vector<std::string> instead;
  for (const auto& [step, formula] : entry.instead) instead.push_back(quoted(step) + ": " + quoted(formula));
  return fmt::format("{{{}}}", fmt::join(instead, ", "));
}

std::string on_one_line(const RubricEntry& entry) {
  return fmt::format("{}: {{name: {}, instead: {}, hints: [{}]}}", quoted(entry.id), in_both(entry.name),
                     instead_of(entry), in_both(entry.hint));
}

std::size_t line_start(std::string_view text, std::size_t at) {
  return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

std::string indent_of(const Yaml& key) {
  std::string indent(key.offset - line_start(key.file->text, key.offset), ' ');
  return indent;
}

bool is_braced(const Yaml& map) { return map.shape == Yaml::Map && map.file->text[map.offset] == '{'; }

/// Adds an item as the last of the {…} that opens at `brace`.
std::string with_braced_item(std::string text, std::size_t brace, const std::string& item) {
  std::size_t last = brace;
  int depth = 1;
  for (std::size_t at = brace + 1; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '#' && (text[at - 1] == ' ' || text[at - 1] == '\n')) at = text.find('\n', at);
    if ((c == '\'' || c == '"') && contains(std::string_view("{[,:"), text[last]))
      at = closing_quote(text, at);
    depth += c == '{' ? 1 : c == '}' ? -1 : 0;
    if (depth == 0 || at == std::string::npos) break;
    if (text[at] != ' ' && text[at] != '\n') last = at;
  }
  return text.insert(last + 1, (last == brace ? "" : text[last] == ',' ? " " : ", ") + item);
}

/// Removes the null, ~ or {} after a key, and returns the place just after the key's colon.
std::size_t erase_empty_value(std::string& text, const Yaml& key) {
  const std::size_t after_colon = text.find(':', key.offset) + 1;
  const std::size_t value = std::min(text.find_first_not_of(" \n", after_colon), text.size());
  for (const std::string_view empty : {"null", "Null", "NULL", "~", "{}"}) {
    if (text.compare(value, empty.size(), empty) != 0) continue;
    text.erase(after_colon, value + empty.size() - after_colon);
    break;
  }
  return after_colon;
}

/// Where the top-level keys end, which is at a document marker if there is one.
std::size_t document_end(std::string_view text, std::size_t from) {
  return std::min({text.find("\n...", from), text.find("\n---", from), text.size() - 1}) + 1;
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

std::string to_yaml(const RubricEntry& entry, std::string_view indent) {
  return fmt::format("{0}{1}:\n{0}  name: {2}\n{0}  instead: {3}\n{0}  hints:\n{0}    - {4}\n", indent,
                     quoted(entry.id), in_both(entry.name), instead_of(entry), in_both(entry.hint));
}

std::string with_entry(std::string_view rubric, const RubricEntry& entry) {
  const Yaml parsed = parse_yaml({"rubric", std::string(rubric)});
  std::string text = parsed.file->text;
  if (!text.ends_with('\n')) text += '\n';
  if (parsed.keys.empty()) return text + fmt::format("format: {}\nmistakes:\n", file_format) + to_yaml(entry);
  const std::string margin = indent_of(parsed.keys[0]);
  const auto key = std::ranges::find(parsed.keys, "mistakes", &Yaml::scalar);
  if (key == parsed.keys.end()) {
    if (is_braced(parsed))
      return with_braced_item(text, parsed.offset, "mistakes: {" + on_one_line(entry) + '}');
    return text.insert(document_end(text, parsed.keys.back().offset),
                       margin + "mistakes:\n" + to_yaml(entry, margin + "  "));
  }
  const Yaml& mistakes = parsed.at("mistakes");
  if (is_braced(mistakes) && text[mistakes.offset + 1] != '}')
    return with_braced_item(text, mistakes.offset, on_one_line(entry));
  if (mistakes.keys.empty()) {
    const std::size_t after_colon = erase_empty_value(text, *key);
    if (is_braced(parsed)) return text.insert(after_colon, " {" + on_one_line(entry) + '}');
    return text.insert(text.find('\n', after_colon) + 1, to_yaml(entry, margin + "  "));
  }
  return text.insert(
      key + 1 == parsed.keys.end() ? document_end(text, key->offset) : line_start(text, (key + 1)->offset),
      to_yaml(entry, indent_of(mistakes.keys[0])));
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
