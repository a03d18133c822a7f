#pragma once

#include "io/fields.hpp"
#include "store/library.hpp"

namespace misstep {

/// A mistake that is ready for a rubric, with a first hint to reword.
struct FoundMistake {
  std::string id, name;
  std::map<std::string, std::string> instead;
  std::string hint;
  std::string answer;  ///< that it gives on the example's numbers
  MISSTEP_FIELDS(id, name, instead, hint, answer)
};

/// What could have led to the wrong `answer` or `working` in `part`, on the example's numbers, the likeliest
/// first. With neither, up to three mistakes that people often make in such steps. Refuses if it finds
/// nothing.
std::vector<FoundMistake> find_mistakes(const std::shared_ptr<const Edition>& edition, const Fields& request,
                                        Lang lang);

}  // namespace misstep
