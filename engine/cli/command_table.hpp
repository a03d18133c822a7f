#pragma once

#include <vector>

#include "cli/commands.hpp"

namespace misstep {

/// An argument. Its name, without dashes and with "_" for "-", is its key in the request.
struct Argument {
  enum Form : std::uint8_t {
    Required,  ///< unless there is a batch
    Optional,
    Flag,
    Pairs,  ///< NAME=VALUE, as often as needed
    Rest,   ///< all the remaining words
  };
  const char* name;
  Form form;
  const char* help;
};

struct Command {
  const char* name;  ///< one word, or a group and a word
  ExitStatus (*run)(const Options&);
  const char* help;
  std::vector<Argument> arguments;
  std::vector<const char*> examples;
  bool takes_batch = false;
};

/// A group comes before its commands, and need have nothing to run.
const std::vector<Command>& command_table();

}  // namespace misstep
