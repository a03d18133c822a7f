#include "answer/form.hpp"

#include <algorithm>

namespace misstep {

const std::vector<std::string>& kind_names() {
  static const std::vector<std::string> names{"number",     "quantity", "normal",
                                              "expression", "choice",   "vector"};
  return names;
}

std::optional<Kind> find_kind(std::string_view name) {
  const auto found = std::ranges::find(kind_names(), name);
  if (found == kind_names().end()) return std::nullopt;
  return static_cast<Kind>(found - kind_names().begin());
}

}  // namespace misstep
