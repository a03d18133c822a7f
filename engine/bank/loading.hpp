#pragma once

#include <functional>
#include <string>
#include <vector>

#include "bank/problem.hpp"
#include "bank/yaml.hpp"

// What the readers of problem and rubric files share. Each function throws BankError.
namespace misstep::loading {

using Names = std::vector<std::string>;

/// Lets loading go on past a fault, so that an author sees all that are independent at once.
class Faults {
 public:
  void collect(const std::function<void()>& read);
  void throw_if_any();

 private:
  std::vector<Fault> found_;
};

void require_format(const Yaml& file);

/// An id of a part, option, mistake or skill: letters, digits, "-" and "_".
const std::string& read_id(const Yaml& value);

/// `fault_key` names the text that says a name is unknown.
const std::string& read_known(const Yaml& value, const Names& known, const std::string& fault_key);
Names read_known_list(std::span<const Yaml> values, const Names& known, const std::string& fault_key);

/// A share from 0 to 1, written as 0.5 or 50%.
double read_share(const Yaml& value);

/// A YAML list is a list, and so is {a, b}.
Expr read_formula(const Yaml& value, const Problem& problem, const Names& locals = {});

/// The name and parameters of `speed(t)`.
Step read_signature(const Yaml& key);

Wording read_wording(const Yaml& value);
Text read_text(const Yaml& value, const Problem& problem);
Text read_optional_text(const Yaml& map, std::string_view key, const Problem& problem);
Text as_text(const Wording& wording);

/// Adds a step that no formula can name, and returns its index.
int add_hidden_step(Problem& problem, Step step, StepNote note);

void refuse_cycle(const Scope& scope, const Yaml& where);

/// The keys that say how a question is marked. They may stand in the problem or in the rubric.
const Names& marking_keys();
void read_marking(const Yaml& map, Question& question);

/// The keys that only some kinds take, and the answer.
void read_key(const Yaml& map, Problem& problem, Question& question);

/// A part of the kind `working`.
Question read_derivation(const std::string& id, const Yaml& map, Problem& problem);

/// Names alone stand for all real numbers.
std::vector<Variable> read_variables(const Yaml& declared);

/// Makes a vector, a matrix or a set of a question on a step that holds a list.
void fit_to_list(Question& question, const Problem& problem);

/// Adds a step, as yet without its formula.
void declare(const Yaml& key, Step step, Problem& problem);
void read_givens(const Yaml& file, Problem& problem);

Question read_question(const std::string& id, const Yaml& map, Problem& problem, const Names& more_keys);
void read_unit(const Yaml& map, Question& question);

void read_problem(const Yaml& file, Problem& problem);
std::map<std::string, Misconception> read_misconception_list(const Yaml& file);
Marking read_default_marking(const Yaml& rubric);
void read_rubric(const Yaml& file, Problem& problem);
Figure read_figure(const Yaml& key, const Yaml& map, Problem& problem);

}  // namespace misstep::loading
