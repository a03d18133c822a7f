#include "cli/terminal.hpp"

#include <fmt/format.h>

#include <iostream>

#include "base/catalogue.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace misstep {
namespace {

constexpr std::size_t line_width = 100;

}  // namespace

std::string printable(std::string_view text) {
  std::string safe(text);
  std::ranges::replace_if(
      safe, [](char c) { return is_ascii(c) && c != '\n' && (c < ' ' || c == '\x7F'); }, ' ');
  return safe;
}

void print(std::string_view line) { std::cout << printable(line) << '\n'; }
void print_note(std::string_view line) { std::cerr << printable(line) << '\n'; }

void print_wrapped(std::string_view text, std::string_view indent) {
  for (const std::string_view paragraph : split(text, '\n')) {
    std::string line;
    for (const std::string_view word : split(paragraph, ' ')) {
      if (!line.empty() && indent.size() + display_width(line) + 1 + display_width(word) > line_width) {
        print(std::string(indent) + std::exchange(line, ""));
      }
      line.append(line.empty() ? "" : " ").append(word);
    }
    print(line.empty() ? "" : std::string(indent) + line);
  }
}

void print_table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], display_width(row[i]));
  }
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i)
      line += row[i] + std::string(widths[i] + 2 - display_width(row[i]), ' ');
    print(line.substr(0, line.find_last_not_of(' ') + 1));
  }
}

std::string words(const Options& options, const std::string& key, Message::Values values) {
  return say({"cli." + key, std::move(values)}, options.lang);
}

std::string percent(double share) { return fmt::format("{:.0f}%", 100 * share); }

void print_columns(const std::vector<Message::Values>& rows, const std::vector<std::string>& columns) {
  std::vector<std::vector<std::string>> table(1);
  for (const Message::Values& row : rows) {
    table.emplace_back();
    for (const auto& [name, text] : row) {
      if (!columns.empty() && !contains(columns, name)) continue;
      if (table.size() == 2) table[0].push_back(name);
      table.back().push_back(text);
    }
  }
  print_table(table);
}

void print_enrolment(const Options& options, const Enrolment& enrolment) {
  const Message::Values names{{"class", enrolment.group.code}, {"student", enrolment.student.code}};
  if (enrolment.new_class) print_note(words(options, "new-class", names));
  if (enrolment.new_student) print_note(words(options, "new-student", names));
}

void print_result(const Options& options, const ResultView& result) {
  if (options.json) return print(to_json(result));
  std::vector<std::string> details;
  if (!result.read_as.empty()) details.push_back(words(options, "read-as", {{"answer", result.read_as}}));
  if (result.score > 0 && result.score < 1)
    details.push_back(words(options, "credit", {{"share", percent(result.score)}}));
  print(words(options, std::string(result.verdict)) +
        (details.empty() ? "" : fmt::format(" ({})", fmt::join(details, "; "))));
  print_wrapped(result.verdict == name_of(Verdict::Invalid) ? result.feedback : for_terminal(result.feedback),
                "  ");
  if (!result.mistakes.empty())
    print(words(options, "mistakes", {{"ids", plain_text(result.mistakes, " + ")}}));
  for (const Ids& other : result.alternatives)
    print(words(options, "alternatives", {{"ids", plain_text(other, " + ")}}));
  if (result.slip)
    print(words(options, result.slip->kind ? "line-slip" : "slip",
                {{"step", result.slip->step},
                 {"instead", result.slip->instead},
                 {"kind", result.slip->kind.value_or("")}}));
  if (result.marks)
    print(words(options, "marks", {{"marks", fmt::to_string(fmt::join(*result.marks, ", "))}}));
  if (!result.sure) print(words(options, "unsure"));
}

}  // namespace misstep
