#pragma once

#include "importing/stack/maxima.hpp"
#include "importing/xml.hpp"

namespace misstep::importing {

/// How exactly an answer test wants a value, and in what form.
struct Demand {
  std::map<std::string, std::string> keys{};  ///< of a part
  double tolerance = 0;
  bool relative = false;
  bool is_one_fraction = false;  ///< a mixed number will not do

  bool operator==(const Demand&) const = default;

  /// What meets one demand meets all that are looser.
  [[nodiscard]] double looseness() const {
    return tolerance > 0 ? 2 + tolerance : keys.empty() || is_of_slope() ? 1 : 0;
  }
  [[nodiscard]] bool is_of_slope() const { return keys.size() == 1 && keys.contains("up_to"); }
};

/// What one node of a response tree asks of one box.
struct Check {
  std::size_t box;
  std::optional<Value> expected;  ///< nothing for a test of form alone
  Demand demand{};
  std::string letter{};  ///< of integration
  bool as_set = false;   ///< the student's list is taken in any order
};

/// One of STACK's potential response trees.
class Tree {
 public:
  /// `boxes` are the inputs' names. Throws Skip.
  Tree(Element element, Maxima question, const std::vector<std::string>& boxes);

  std::string name;
  double weight;
  std::set<std::size_t> boxes{};
  Maxima maxima;  ///< with its feedback variables

  /// Those that could be understood.
  [[nodiscard]] std::vector<const Check*> checks() const;

  /// Whether an answer passes; nothing if that cannot be told.
  using Passes = std::function<std::optional<bool>(const Check&)>;

  struct Outcome {
    double score = 0;
    std::vector<Element> feedback{};
    bool loses_feedback = false;
  };

  /// Throws Skip if the score hangs on a node that cannot be told.
  [[nodiscard]] Outcome outcome(const Passes& passes) const;

 private:
  struct Node {
    Element element;
    std::optional<Check> check{};
    Message why{};
    std::array<double, 2> scores{};  ///< if it fails, and if it passes
  };

  [[nodiscard]] Outcome outcome_from(const std::string& node_name, Outcome so_far, const Passes& passes,
                                     std::size_t depth) const;

  std::map<std::string, Node> nodes_;
  std::string root_;
};

}  // namespace misstep::importing
