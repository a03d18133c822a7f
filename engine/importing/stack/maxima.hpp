#pragma once

#include "importing/stack/value.hpp"

namespace misstep::importing {

/// Runs the part of Maxima that has a meaning here. It does not calculate: it builds formulas, and makes a
/// step of each variable. A copy has variables of its own. Any of these may throw Skip.
class Maxima {
 public:
  Maxima(Workings& into, Sketch& noted_in) : workings(&into), sketch(&noted_in) {}

  Workings* workings;
  Sketch* sketch;
  bool simplifies = true;  ///< Maxima's `simp`

  /// What an assignment cannot do leaves its variable Unknown.
  void run(std::string_view program);

  Value evaluate(const Code& code);
  Value evaluate(std::string_view expression) { return evaluate(parse_expression(expression)); }

  /// `function` is one, or the name of one.
  Value call(const Value& function, std::vector<Value> args);

  void set(const std::string& name, Value value) { variables_[name] = std::move(value); }

  /// With the letters that have since become variables filled in, as ev does.
  Value reevaluated(const Value& value);

  /// Of what must be the same on every draw.
  double fixed_number(const Value& value);
  std::size_t fixed_count(const Value& value);

  /// What is(…) gives.
  Value truth_of(const Value& value);

 private:
  using Variables = std::map<std::string, Value>;
  class Scoped;

  void run_statement(const Code& statement);
  void forget_what_is_set_in(const Code& code, const Message& why, std::set<std::string>& seen);
  Value variable(const std::string& name);
  Value operation(const Code& code);
  Value arithmetic(Op op, const Value& left, const Value& right);
  Value assign(const Code& target, Value value);
  void assign_entry(const Code& target, const Value& value);
  Value stored(const std::string& name, Value value);
  Value indexed(const Code& code);
  std::string cell_name(const Code& code);
  Value conditional(const Code& code);
  Value last_of(std::span<const Code> statements);
  std::vector<Value> each_of(std::span<const Code> codes);
  std::vector<Value> repeated(const Code& body, const std::string& name, const std::vector<Value>& values);
  std::vector<Value> counted(std::span<const Code> range);

  // maxima_forms.cpp: the functions that decide for themselves when their arguments are evaluated.
  std::optional<Value> special_form(const Code& code);
  Value with_settings(std::span<const Code> args);
  Value in_block(std::span<const Code> args);
  Value made_list(std::span<const Code> args);
  Value series(const Code& code);

  Value call_by_name(const std::string& name, std::vector<Value> args);

  Variables variables_, functions_;
  int depth_ = 0;   ///< of evaluation
  int scopes_ = 0;  ///< the loops and functions that are running
  int identities_ = 0;
};

/// Gives variables their former values back when it ends.
class Maxima::Scoped {
 public:
  explicit Scoped(Maxima& maxima) : maxima_(maxima), simplified_(maxima.simplifies) { ++maxima_.scopes_; }
  ~Scoped();
  Scoped(const Scoped&) = delete;
  Scoped& operator=(const Scoped&) = delete;

  /// With no value, it is a letter.
  void bind(const std::string& name, std::optional<Value> value);

 private:
  Maxima& maxima_;
  bool simplified_;
  std::map<std::string, std::optional<Value>> former_;
};

struct Arguments {
  Maxima& maxima;
  Workings& workings;
  std::vector<Value> all;

  const Value& operator[](std::size_t index) const { return all[index]; }
};

using In = const Arguments&;

/// By "name/arity", or by "name/*" for any number of arguments.
using BuiltIns = std::map<std::string, std::function<Value(const Arguments&)>>;

const BuiltIns& algebra_built_ins();
const BuiltIns& list_built_ins();
const BuiltIns& random_built_ins();

/// Nothing unless it is a function of numbers, such as sin, that has a formula here.
std::optional<Value> elementary(const std::string& name, const Arguments& args);

}  // namespace misstep::importing
