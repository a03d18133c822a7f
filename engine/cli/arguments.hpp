#pragma once

#include <string>
#include <vector>

namespace misstep {

/// Runs the command line, without the program's name, and returns the exit status.
int run_command(std::vector<std::string> arguments);

}  // namespace misstep
