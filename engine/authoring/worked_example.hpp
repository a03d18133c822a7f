#pragma once

#include "authoring/worked_lines.hpp"
#include "bank/bank.hpp"

namespace misstep {

/// A question and its solution, with ordinary numbers.
struct WorkedExample {
  std::string title, question;
  std::vector<std::string> working;
  Choices choices{};  ///< with "varies:N" as "false" for the Nth number of the question, if it is to stay
};

/// The question, a blank line, and the working.
WorkedExample split_example(const std::string& title, std::string_view text);

struct DoubtOption {
  std::string value, text;
  MISSTEP_FIELDS(value, text)
};

struct DoubtView {
  std::string key, question, chosen;
  std::vector<DoubtOption> options{};
  std::string summary{};  ///< the question with what was chosen
  MISSTEP_FIELDS(key, question, chosen, options, summary)
};

struct ExampleNumber {
  std::string key, shown, name;
  bool varies;
  std::string range{};
  MISSTEP_FIELDS(key, shown, name, varies, range)
};

struct ExampleStep {
  std::string key, line, label, formula;
  bool is_answer;
  MISSTEP_FIELDS(key, line, label, formula, is_answer)
};

/// The files of the problem, and how the example was understood.
struct MadeProblem {
  std::string problem{}, rubric{};
  std::vector<ExampleNumber> numbers{};  ///< those that the working uses
  std::vector<ExampleStep> steps{};
  std::vector<DoubtView> doubts{};
  MISSTEP_FIELDS(problem, rubric, numbers, steps, doubts)
};

/// Makes a random problem of it. Refuses false arithmetic, and working that it cannot follow.
MadeProblem make_problem(const WorkedExample& example, Lang lang);

}  // namespace misstep
