#pragma once

#include <optional>
#include <span>
#include <string>

#include "tutor/mastery.hpp"

namespace misstep {

/// One first try, from a log in time order.
struct Observation {
  std::string student;
  std::string skill;
  bool right = false;
};

/// The likeliest weights, drawn toward the starting ones so that a small class cannot make them wild.
MasteryModel fit_mastery(std::span<const Observation> log);

struct Accuracy {
  std::optional<double> auc;  ///< none if every result is the same
  double rmse = 0;
};

/// Each observation is predicted from that student's earlier ones alone.
Accuracy measure_mastery(const MasteryModel& model, std::span<const Observation> log);

}  // namespace misstep
