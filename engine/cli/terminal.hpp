#pragma once

#include <string>
#include <vector>

#include "cli/commands.hpp"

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
std::string plain_text(const Json& value, std::string_view gap = ", ");

/// The outcome as JSON if that was asked for, or else a text whose blanks are its keys.
ExitStatus print_outcome(const Options& options, const Json& outcome = Json::object(),
                         const std::string& key = "done");

/// The rows as JSON if that was asked for, or else as a table of these columns, or of all.
ExitStatus print_rows(const Options& options, const Json& rows, std::vector<std::string> columns = {});

void print_enrolment(const Options& options, const Enrolment& enrolment);

/// As JSON if that was asked for.
void print_result(const Options& options, const Json& result);

}  // namespace misstep
