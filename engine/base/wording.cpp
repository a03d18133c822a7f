#include "base/wording.hpp"

#include "base/strings.hpp"

namespace misstep {

std::optional<Lang> find_language(std::string_view code) {
  for (const Lang lang : languages) {
    if (lower(code) == code_of(lang)) return lang;
  }
  return std::nullopt;
}

Wording join(const Wording& first, const Wording& second, std::string_view gap) {
  if (first.empty() || second.empty()) return first.empty() ? second : first;
  Wording both = first;
  for (const Lang lang : languages) both.in(lang).append(gap).append(second.in(lang));
  return both;
}

}  // namespace misstep
