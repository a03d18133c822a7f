#include "bank/problem.hpp"

#include "base/strings.hpp"

namespace misstep {

const Question* Problem::find_part(std::string_view part_id) const {
  const auto found = std::ranges::find(parts, part_id, &Question::id);
  return found == parts.end() ? nullptr : &*found;
}

const Mistake* Problem::find_mistake(std::string_view mistake_id) const {
  const auto found = std::ranges::find(mistakes, mistake_id, &Mistake::id);
  return found == mistakes.end() ? nullptr : &*found;
}

std::vector<std::string> Problem::part_ids() const {
  std::vector<std::string> ids;
  for (const Question& part : parts) ids.push_back(part.id);
  return ids;
}

std::vector<std::string> Problem::given_names() const {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < given.size(); ++i) names.push_back(steps[i].name);
  return names;
}

bool reaches(const std::vector<std::string>& parts, std::string_view part) {
  return parts.empty() || contains(parts, part);
}

}  // namespace misstep
