#include "cli/terminal.hpp"

#include <fmt/format.h>

#include <iostream>

#include "answer/characters.hpp"
#include "bank/catalogue.hpp"
#include "math/strings.hpp"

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

std::string plain_text(const Json& value, std::string_view gap) {
  if (!value.is_array()) return value.is_string() ? value.get<std::string>() : to_line(value);
  std::vector<std::string> items;
  for (const Json& item : value) items.push_back(plain_text(item));
  return fmt::to_string(fmt::join(items, gap));
}

ExitStatus print_outcome(const Options& options, const Json& outcome, const std::string& key) {
  Message::Values values;
  for (const auto& item : outcome.items()) values.emplace_back(item.key(), plain_text(item.value()));
  print(options.json ? to_line(outcome) : words(options, key, std::move(values)));
  return Done;
}

ExitStatus print_rows(const Options& options, const Json& rows, std::vector<std::string> columns) {
  if (options.json || rows.empty()) return print_outcome(options, rows, "none");
  if (columns.empty()) {
    for (const auto& item : rows[0].items()) columns.push_back(item.key());
  }
  std::vector<std::vector<std::string>> table{columns};
  for (const Json& row : rows) {
    auto& cells = table.emplace_back();
    for (const std::string& column : columns) cells.push_back(plain_text(row[column]));
  }
  print_table(table);
  return Done;
}

void print_enrolment(const Options& options, const Enrolment& enrolment) {
  const Message::Values names{{"class", enrolment.group.code}, {"student", enrolment.student.code}};
  if (enrolment.new_class) print_note(words(options, "new-class", names));
  if (enrolment.new_student) print_note(words(options, "new-student", names));
}

void print_result(const Options& options, const Json& result) {
  if (options.json) {
    print(to_line(result));
    return;
  }
  std::vector<std::string> details;
  if (!result.value("read_as", "").empty())
    details.push_back(words(options, "read-as", {{"answer", result["read_as"]}}));
  if (result["score"] > 0 && result["score"] < 1)
    details.push_back(words(options, "credit", {{"share", percent(result["score"])}}));
  print(words(options, result["verdict"]) +
        (details.empty() ? "" : fmt::format(" ({})", fmt::join(details, "; "))));
  const std::string feedback = result["feedback"];
  print_wrapped(result["verdict"] == "invalid" ? feedback : for_terminal(feedback), "  ");
  if (!result["mistakes"].empty())
    print(words(options, "mistakes", {{"ids", plain_text(result["mistakes"], " + ")}}));
  for (const Json& other : result["alternatives"])
    print(words(options, "alternatives", {{"ids", plain_text(other, " + ")}}));
  if (const Json& slip = result["slip"]; !slip.is_null())
    print(words(options, "slip", {{"step", slip["step"]}, {"instead", slip["instead"]}}));
  if (result["sure"] == false) print(words(options, "unsure"));
}

}  // namespace misstep
