#pragma once

#include <string>
#include <vector>

#include "authoring/trial.hpp"
#include "cli/commands.hpp"
#include "io/json.hpp"

namespace misstep {

/// Control characters in what a user typed would drive the terminal.
std::string printable(std::string_view text);

void print(std::string_view line = "");
void print_note(std::string_view line);

/// Wraps at 100 columns, and starts each line with `indent`.
void print_wrapped(std::string_view text, std::string_view indent = "");
void print_table(const std::vector<std::vector<std::string>>& rows);

/// A text of data/text/cli.yaml.
std::string words(const Options& options, const std::string& key,
                  std::vector<std::pair<std::string, std::string>> values = {});

std::string percent(double share);

/// A string without its quotes; a list with `gap` between its items.
template <class Value>
std::string plain_text(const Value& value, std::string_view gap = ", ") {
  if constexpr (std::convertible_to<Value, std::string_view>) {
    return std::string(value);
  } else if constexpr (std::ranges::range<Value> && !Keyed<Value>) {
    std::string text;
    for (const auto& item : value) text.append(text.empty() ? "" : gap).append(plain_text(item));
    return text;
  } else {
    return to_json(value);
  }
}

/// The fields that are present, as text.
template <Shaped Value>
Message::Values texts_of(const Value& value) {
  Message::Values texts;
  for_each_field(value, [&]<class Field>(std::string_view name, const Field& field) {
    if constexpr (Omissible<Field>) {
      if (field) texts.emplace_back(name, plain_text(*field));
    } else {
      texts.emplace_back(name, plain_text(field));
    }
  });
  return texts;
}

inline Message::Values texts_of(Message::Values texts) { return texts; }

/// The outcome as JSON if that was asked for, or else a text whose blanks are its keys.
template <class Outcome = Message::Values>
ExitStatus print_outcome(const Options& options, const Outcome& outcome = {},
                         const std::string& key = "done") {
  print(options.json ? to_json(outcome) : words(options, key, texts_of(outcome)));
  return Done;
}

/// Of these columns, or of all.
void print_columns(const std::vector<Message::Values>& rows, const std::vector<std::string>& columns);

/// As JSON if that was asked for.
template <class Row>
ExitStatus print_rows(const Options& options, const std::vector<Row>& rows,
                      const std::vector<std::string>& columns = {}) {
  std::vector<Message::Values> texts;
  for (const Row& row : rows) texts.push_back(texts_of(row));
  options.json   ? print(to_json(rows))
  : rows.empty() ? print(words(options, "none"))
                 : print_columns(texts, columns);
  return Done;
}

void print_enrolment(const Options& options, const Enrolment& enrolment);

/// As JSON if that was asked for.
void print_result(const Options& options, const ResultView& result);

}  // namespace misstep
