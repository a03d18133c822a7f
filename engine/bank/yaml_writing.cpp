#include "bank/yaml_writing.hpp"

#include <fmt/format.h>

#include <ranges>
#include "bank/problem.hpp"
#include "bank/quoting.hpp"
#include "bank/yaml.hpp"
#include "base/strings.hpp"

namespace misstep {
namespace {

std::string instead_of(const RubricEntry& entry) {
  std::vector<std::string> instead;
  for (const auto& [step, formula] : entry.instead)
    instead.push_back(yaml_quoted(step) + ": " + yaml_quoted(formula));
  return fmt::format("{{{}}}", fmt::join(instead, ", "));
}

std::string on_one_line(const RubricEntry& entry) {
  return fmt::format("{}: {{name: {}, instead: {}, hints: [{}]}}", yaml_quoted(entry.id),
                     yaml_wording(entry.name), instead_of(entry), yaml_wording(entry.hint));
}

std::size_t line_start(std::string_view text, std::size_t at) {
  return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

std::string indent_of(const Yaml& key) {
  std::string indent(key.offset - line_start(key.file->text, key.offset), ' ');
  return indent;
}

bool is_braced(const Yaml& map) { return map.shape == Yaml::Map && map.file->text[map.offset] == '{'; }

/// Adds an item as the last of the {…} or […] that opens at `brace`.
std::string with_braced_item(std::string text, std::size_t brace, const std::string& item) {
  std::size_t last = brace;
  int depth = 1;
  for (std::size_t at = brace + 1; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '#' && (text[at - 1] == ' ' || text[at - 1] == '\n')) at = text.find('\n', at);
    if ((c == '\'' || c == '"') && contains(std::string_view("{[,:"), text[last]))
      at = closing_quote(text, at);
    depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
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

}  // namespace

std::string yaml_quoted(std::string text) {
  replace_all(text, "'", "''");
  std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
  return '\'' + text + '\'';
}

std::string yaml_wording(const Wording& words) {
  return fmt::format("{{en: {}, ko: {}}}", yaml_quoted(words.in(Lang::En)), yaml_quoted(words.in(Lang::Ko)));
}

std::string yaml_text(std::string_view text, std::string_view margin) {
  if (contains(text, '\n')) {
    std::string block = "|-";
    for (const auto piece : std::views::split(trim(text), '\n')) {
      const std::string_view line(piece.begin(), piece.end());
      block += trim(line).empty()
                   ? "\n"
                   : fmt::format("\n{}  {}", margin, line.substr(0, line.find_last_not_of(" \t\r") + 1));
    }
    return block;
  }
  const bool is_plain = !text.empty() && (is_letter(text[0]) || is_digit(text[0]) || !is_ascii(text[0])) &&
                        text.find_first_of(":#\t'\"") == std::string_view::npos && lower(text) != "null";
  return is_plain ? std::string(text) : yaml_quoted(std::string(text));
}

std::string to_yaml(const RubricEntry& entry, std::string_view indent) {
  return fmt::format("{0}{1}:\n{0}  name: {2}\n{0}  instead: {3}\n{0}  hints:\n{0}    - {4}\n", indent,
                     yaml_quoted(entry.id), yaml_wording(entry.name), instead_of(entry),
                     yaml_wording(entry.hint));
}

std::string to_yaml(const std::map<std::string, Misconception>& misconceptions) {
  std::string text = "misconceptions:\n";
  for (const auto& [id, each] : misconceptions)
    text += fmt::format("  {}:\n    name: {}\n    lesson: {}\n", id, yaml_wording(each.name),
                        yaml_wording(each.lesson));
  return text;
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

std::string with_chapter(const SourceFile& chapters, const std::string& title,
                         const std::vector<std::string>& ids) {
  const Yaml file = parse_yaml(chapters);
  std::string text = file.file->text;
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  std::vector<std::string> quoted;
  for (const std::string& id : ids) quoted.push_back(yaml_text(id));
  const std::string listed = fmt::to_string(fmt::join(quoted, ", "));
  const auto chapter = [&](const std::string& margin) {
    return fmt::format("{0}- title: {1}\n{0}  problems: [{2}]\n", margin, yaml_text(title), listed);
  };
  if (file.keys.empty()) return text + fmt::format("format: {}\nchapters:\n", file_format) + chapter("  ");
  if (is_braced(file)) file.fail(complaint("braced-chapters"));
  const auto key = std::ranges::find(file.keys, "chapters", &Yaml::scalar);
  if (key == file.keys.end())
    return text.insert(document_end(text, file.keys.back().offset),
                       indent_of(file.keys[0]) + "chapters:\n" + chapter(indent_of(file.keys[0]) + "  "));
  const Yaml& all = file.at("chapters");
  for (const Yaml& each : all.list()) {
    const Yaml& problems = each.at("problems");
    if (each.at("title").scalar == title && text[problems.offset] == '[')
      return with_braced_item(text, problems.offset, listed);
  }
  if (all.shape == Yaml::List && text[all.offset] == '[')
    return with_braced_item(text, all.offset,
                            fmt::format("{{title: {}, problems: [{}]}}", yaml_quoted(title), listed));
  if (all.items.empty()) {
    const std::size_t after_colon = erase_empty_value(text, *key);
    return text.insert(text.find('\n', after_colon) + 1, chapter(indent_of(*key) + "  "));
  }
  return text.insert(
      key + 1 == file.keys.end() ? document_end(text, key->offset) : line_start(text, (key + 1)->offset),
      chapter(indent_of(all)));
}

ProblemSource with_entry(ProblemSource source, const RubricEntry& entry) {
  if (source.rubric.name.empty()) source.rubric.name = "rubrics/" + source.id + ".yaml";
  source.rubric.text = with_entry(source.rubric.text, entry);
  return source;
}

}  // namespace misstep
