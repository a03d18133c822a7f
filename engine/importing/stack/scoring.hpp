#pragma once

#include "importing/stack/trees.hpp"

namespace misstep::importing {

/// One of a STACK question's inputs, with every answer to it that the trees tell apart.
struct Box {
  Element element;
  std::string name, type;
  Value model;  ///< the teacher's answer

  struct Foreseen {
    Value value;
    double credit = 0;  ///< as a share of the box's points
    Wording feedback{};
  };
  std::vector<Foreseen> answers{};  ///< for a choice, its options
  std::size_t key = 0;
  Demand demand{};
  std::string letter{};         ///< of integration, where answers are alike up to a constant
  double without_constant = 0;  ///< the credit
  Wording if_wrong{};
  double weight = 0;

  [[nodiscard]] bool is_choice() const {
    return !answers.empty() && (type == "dropdown" || type == "radio" || type == "boolean");
  }
};

/// Of a box that is ticked or picked from a list: each has a value, whether it is right, and perhaps a label.
const std::vector<Value>& options_of(const Box& box);

using ReadFeedback = std::function<Wording(Element, const Maxima&)>;

/// Finds out, by trying every kind of answer on the trees, what each earns. The boxes are all that these
/// trees look at. Returns whether they earn only together, and then the first has the weight of all. Throws
/// Skip if neither that nor a score for each box says what the trees do.
bool score_boxes(std::span<Box> all, const std::vector<std::size_t>& boxes,
                 const std::vector<const Tree*>& trees, const ReadFeedback& read);

}  // namespace misstep::importing
