#pragma once

#include "cli/options.hpp"

namespace misstep {

enum ExitStatus : std::uint8_t { Done = 0, FaultInData = 1, WrongCall = 2 };

// bank_commands.cpp
ExitStatus list_command(const Options& options);
ExitStatus show_command(const Options& options);
ExitStatus grade_command(const Options& options);
ExitStatus compare_command(const Options& options);
ExitStatus check_command(const Options& options);

// student_commands.cpp
ExitStatus submit_command(const Options& options);
ExitStatus hint_command(const Options& options);

// report_commands.cpp
ExitStatus report_command(const Options& options);

}  // namespace misstep
