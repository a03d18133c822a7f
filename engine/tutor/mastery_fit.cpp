#include "tutor/mastery_fit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>
#include <vector>

namespace misstep {
namespace {

constexpr std::size_t shared = std::tuple_size_v<Features>;
constexpr double prior_strength = 2;

struct Row {
  Features features;
  std::size_t skill;
  double right;
};

/// A skill's own term, with its share of the gradient and of the Hessian.
struct SkillTerm {
  double value = 0;
  double gradient = 0;
  double curvature = 0;
  Features coupling{};
};

using Matrix = std::array<Features, shared>;

/// Solves in place. The matrix is positive definite, so it needs no pivoting.
void solve(Matrix matrix, Features& values) {
  for (std::size_t pivot = 0; pivot < shared; ++pivot) {
    for (std::size_t row = 0; row < shared; ++row) {
      const double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t column = 0; column < shared; ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
      values[row] -= factor * values[pivot];
    }
  }
  for (std::size_t i = 0; i < shared; ++i) values[i] /= matrix[i][i];
}

/// One step of Newton's method; returns its size. No two skills share a row, so their terms are eliminated
/// first, and the cost does not grow with the square of their number.
double improve(const std::vector<Row>& rows, Features& weights, std::vector<SkillTerm>& terms) {
  Matrix hessian{};
  Features step{};
  const Features prior = MasteryModel{}.weights;
  for (std::size_t i = 0; i < shared; ++i) {
    hessian[i][i] = prior_strength;
    step[i] = prior_strength * (prior[i] - weights[i]);
  }
  for (SkillTerm& term : terms) term = {term.value, -prior_strength * term.value, prior_strength};
  for (const Row& row : rows) {
    SkillTerm& term = terms[row.skill];
    const double chance =
        1 /
        (1 + std::exp(-std::inner_product(weights.begin(), weights.end(), row.features.begin(), term.value)));
    const double variance = chance * (1 - chance);
    term.gradient += row.right - chance;
    term.curvature += variance;
    for (std::size_t i = 0; i < shared; ++i) {
      step[i] += (row.right - chance) * row.features[i];
      term.coupling[i] += variance * row.features[i];
      for (std::size_t j = 0; j < shared; ++j) hessian[i][j] += variance * row.features[i] * row.features[j];
    }
  }
  for (const SkillTerm& term : terms) {
    for (std::size_t i = 0; i < shared; ++i) {
      step[i] -= term.coupling[i] * term.gradient / term.curvature;
      for (std::size_t j = 0; j < shared; ++j)
        hessian[i][j] -= term.coupling[i] * term.coupling[j] / term.curvature;
    }
  }
  solve(hessian, step);
  double size = std::max(std::ranges::max(step), -std::ranges::min(step));
  // Far from the optimum a full step overshoots.
  const double damping = 1 / std::max(1.0, 2 * size);
  for (std::size_t i = 0; i < shared; ++i) weights[i] += damping * step[i];
  for (SkillTerm& term : terms) {
    const double change =
        (term.gradient - std::inner_product(term.coupling.begin(), term.coupling.end(), step.begin(), 0.0)) /
        term.curvature;
    term.value += std::clamp(damping * change, -1.0, 1.0);
    size = std::max(size, std::abs(change));
  }
  return size;
}

/// The share of right-wrong pairs that the predictions order rightly, with ties as half.
std::optional<double> area_under_curve(std::vector<std::pair<double, bool>> predictions) {
  std::ranges::sort(predictions);
  double rights = 0;
  double wrongs = 0;
  double ordered = 0;
  for (auto tie = predictions.begin(); tie != predictions.end();) {
    const auto end =
        std::find_if(tie, predictions.end(), [&](const auto& other) { return other.first != tie->first; });
    const auto tied_rights =
        static_cast<double>(std::count_if(tie, end, [](const auto& other) { return other.second; }));
    const double tied_wrongs = static_cast<double>(end - tie) - tied_rights;
    ordered += tied_rights * (wrongs + tied_wrongs / 2);
    rights += tied_rights;
    wrongs += tied_wrongs;
    tie = end;
  }
  return rights > 0 && wrongs > 0 ? std::optional(ordered / (rights * wrongs)) : std::nullopt;
}

}  // namespace

MasteryModel fit_mastery(std::span<const Observation> log) {
  std::unordered_map<std::string, Experience> students;
  std::map<std::string, std::size_t> skills;
  std::vector<Row> rows;
  for (const Observation& observation : log) {
    Experience& experience = students[observation.student];
    const std::size_t skill = skills.try_emplace(observation.skill, skills.size()).first->second;
    rows.push_back({experience.features(observation.skill), skill, observation.right ? 1.0 : 0.0});
    experience.add(observation.skill, observation.right);
  }
  MasteryModel model;
  std::vector<SkillTerm> terms(skills.size());
  for (int round = 0; round < 100 && improve(rows, model.weights, terms) > 1e-6; ++round) {
  }
  for (const auto& [skill, index] : skills) model.skill_terms[skill] = terms[index].value;
  return model;
}

Accuracy measure_mastery(const MasteryModel& model, std::span<const Observation> log) {
  std::unordered_map<std::string, Experience> students;
  std::vector<std::pair<double, bool>> predictions;
  double squares = 0;
  for (const Observation& observation : log) {
    Experience& experience = students[observation.student];
    const double chance = model.chance(experience, observation.skill);
    predictions.emplace_back(chance, observation.right);
    squares += std::pow(chance - (observation.right ? 1 : 0), 2);
    experience.add(observation.skill, observation.right);
  }
  return {area_under_curve(std::move(predictions)), std::sqrt(squares / static_cast<double>(log.size()))};
}

}  // namespace misstep
