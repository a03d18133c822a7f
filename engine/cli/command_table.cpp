#include "cli/command_table.hpp"

namespace misstep {

const std::vector<Command>& command_table() {
  using enum Argument::Form;
  constexpr Argument problem{"problem", Required, "a problem's id"};
  constexpr Argument part{"part", Required, "a part's id"};
  constexpr Argument answer{"answer", Required, "what the student typed"};
  constexpr Argument seed{"--seed", Optional, "which numbers; 0, the default, is the course's own"};
  constexpr Argument given{"--given", Pairs, "a number of the problem, whatever its range"};
  constexpr Argument student{"--student", Required, "the student's id"};
  constexpr Argument group{"--class", Optional, "the class's id; \"default\" unless given"};
  constexpr Argument assignment{"--assignment", Optional, "only the work in the assignment with this number"};
  // clang-format off
  static const std::vector<Command> commands{
      {"list", list_command, "List the problems", {}, {"list --lang ko"}},
      {"show", show_command, "Show a variant of a problem",
       {problem, seed, given, {"--solution", Flag, "with its answers and their working"}},
       {"show PROBLEM --seed 7 --solution"}},
      {"grade", grade_command, "Grade an answer, and store nothing",
       {problem, part, answer, seed, given, {"--earlier", Pairs, "the answer to another part, for follow-through"}},
       {"grade PROBLEM PART 'N(0, 4)'", "grade PROBLEM PART 0.1 --earlier OTHER-PART=10", "grade --batch answers.jsonl"}, true},
      {"compare", compare_command, "Compare an answer with a value, with no problem file",
       {{"expected", Required, "the right answer"}, answer,
        {"--kind", Optional, "number (the default), quantity, normal, expression, vector or choice"},
        {"--tolerance", Optional, "such as 1%, 0.01 or exact"}, {"--variable", Pairs, "a variable's range, as t=0..2"}},
       {"compare '13.33 km/L' '31.4 mpg' --kind quantity", "compare 'sqrt(x^2)' x --kind expression --variable x=0..5",
        "compare --batch pairs.jsonl"}, true},
      {"submit", submit_command, "Grade a student's answer and log it",
       {student, group, problem, part, answer, seed, {"--step", Flag, "the answer is to the tutor's smaller question"}},
       {"submit --student 20270001 --class stats PROBLEM PART 15", "submit --batch answers.jsonl"}, true},
      {"hint", hint_command, "Give a student the next hint for a part, and log it",
       {student, group, problem, part, seed}, {"hint --student 20270001 PROBLEM PART"}},
      {"report", report_command, "Show a class's scores and mistakes", {group, assignment}, {"report --class stats"}},
      {"check", check_command, "Test the bank, or one problem",
       {{"problem", Optional, "a problem's id"}}, {"check", "check PROBLEM --bank my-course"}},
  };
  // clang-format on
  return commands;
}

}  // namespace misstep
