#pragma once

#include <functional>
#include <map>
#include <set>

#include "base/wording.hpp"

namespace misstep::importing {

// What every format's reader makes of a question: a problem and its rubric, with texts in Markdown and
// formulas as an author writes them.

struct GivenSketch {
  std::string name;
  std::vector<double> value{0};  ///< several are a list of distinct ones
  double from = 0, to = 0, by = 0;
  std::vector<double> choices{}, except{};
  int decimals = 0;
  ByName<std::vector<std::string>> columns{};  ///< of a table, whose row is drawn
};

struct OptionSketch {
  std::vector<Wording> texts;  ///< a word that is typed may have several spellings
  double credit = 0;
  Wording feedback{};
  std::string right_if{};  ///< where that depends on the numbers
};

struct ConditionSketch {
  std::string holds;
  std::string mistake{};
};

struct PartSketch {
  std::string id;
  std::string kind = "number";
  Wording ask{};
  std::string answer{};
  double points = 1;
  std::string tolerance = "exact";
  std::map<std::string, std::string> keys{};  ///< any others, with their values in YAML
  std::vector<OptionSketch> options{};
  std::vector<ConditionSketch> conditions{};
  Wording if_wrong{}, if_right{}, solution{};
};

struct MistakeSketch {
  std::string id, part;
  std::string step{}, instead{};  ///< empty for one that a condition or the kind names
  std::vector<Wording> hints{};
  double credit = 0;
};

using Numbers = std::map<std::string, double>;

/// Some answers, with the points that they earn in the original.
struct TestSketch {
  /// By part. Throws Skip if they cannot be typed here.
  std::function<ByName<std::string>(const Numbers& given)> answers;
  double points;
  Numbers given{};  ///< if it is a test of these numbers alone
};

struct Sketch {
  std::string title{};
  std::vector<std::string> credits{};  ///< authors and licences
  std::vector<GivenSketch> givens{};
  std::vector<std::string> requirements{};
  ByName<std::string> steps{};
  Wording statement{};
  std::vector<PartSketch> parts{};
  std::vector<MistakeSketch> mistakes{};
  std::vector<TestSketch> tests{};
  std::map<std::string, std::string> images{};
  std::set<std::string> notes{};  ///< what differs from the original, by keys of data/text/import.yaml

  /// Keeps the lines of a comment that name an author or a licence.
  void take_credits(std::string_view comment);

  /// Adds a given: every number between the two that has so many decimals.
  void add_range(std::string name, double least, double most, double decimals);

  /// Returns its id.
  std::string add_mistake(MistakeSketch mistake, const Wording& feedback);
};

/// a, b, … z, aa, bb.
std::string option_id(std::size_t index);

/// With as many digits as it needs.
std::string numeral(double value);

/// Reads 1.5, 1,5 and +2e3. Throws Skip.
double number_in(std::string_view text);

/// A name like `wanted` that a formula can use, and that `taken` did not have. It now has.
std::string free_name(std::string_view wanted, std::set<std::string>& taken);

}  // namespace misstep::importing
